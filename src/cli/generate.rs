//! The `generate` verb.

use serde_json::json;

use super::arguments::{Arguments, Format};
use super::convert::print_as;
use super::output::{print, write_json};
use super::run::run;
use super::status::{Error, Status, tell};
use crate::job::{Answer, Recipe, Request};
use crate::notation::{command, grid};
use crate::puzzle::Piece;

pub fn generate(words: &[String], arguments: &Arguments) -> Result<Status, Error> {
    let recipe = read_recipe(words, arguments).map_err(Error::Input)?;
    let request = Request::Generate { recipe, seed: arguments.seed };
    let puzzle = match run(&request, arguments) {
        Some(Answer::Puzzle(puzzle)) => Some(puzzle),
        _ => None,
    };
    if arguments.json {
        let status = if puzzle.is_some() { "generated" } else { "undecided" };
        let text = puzzle.as_ref().map(command::write);
        print(|out| write_json(out, &json!({ "status": status, "command": text })))?;
    } else if let Some(puzzle) = &puzzle {
        let is_grid = arguments.format == Some(Format::Grid) || puzzle.regions().is_some();
        let notation = if is_grid { &grid::NOTATION } else { &command::NOTATION };
        print_as(notation, puzzle, None, arguments)?;
    }
    if puzzle.is_none() {
        tell("Undecided: the time limit came before a puzzle.");
        return Ok(Status::Undecided);
    }
    Ok(Status::Answered)
}

/// Reads `nqueen N`, `nrook N` or `nstar N`. The command of an open board, which ends in `0`, will do too.
fn read_recipe(words: &[String], arguments: &Arguments) -> Result<Recipe, String> {
    let text = words.join(" ");
    let is_bare = arguments.file.is_none() && arguments.pins.is_empty();
    let level = arguments.level.unwrap_or_default();
    let recipe = |piece, size| {
        Recipe::new(piece, size, level)
            .map_err(|error| format!("cannot generate this puzzle: {error}"))
    };
    let board = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [piece, size] if is_bare && piece.eq_ignore_ascii_case("nstar") => {
            if arguments.per.is_some_and(|it| it > 1)
                || arguments.walls
                || arguments.pieces.is_some()
            {
                return Err("generate makes only one star to a line, with no other rules".into());
            }
            return recipe(Piece::Star, size.parse().unwrap_or(0));
        }
        [piece, size] | [piece, size, "0"] if is_bare => format!("{piece} {size} 0"),
        _ => return Err("generate takes only a piece and N, such as: generate nqueen 8".into()),
    };
    let board =
        command::parse_with(&board, &arguments.options()).map_err(|error| error.to_string())?;
    if !board.is_plain() {
        return Err("generate makes only puzzles of N pieces on N×N, with no walls".into());
    }
    recipe(board.piece(), board.shape().longest())
}
