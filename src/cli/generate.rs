//! The `generate` verb.

use std::io::Write;

use serde_json::json;

use super::arguments::{Arguments, Format};
use super::convert::print_as;
use super::output::{print, print_json};
use super::run::Clock;
use super::status::{Error, Status, tell};
use crate::job::{Answer, Recipe, Series};
use crate::notation::{command, grid};
use crate::puzzle::{Feature, Piece, Puzzle};

pub fn generate(words: &[String], arguments: &Arguments) -> Result<Status, Error> {
    let recipe = read_recipe(words, arguments).map_err(Error::Input)?;
    let mut series = Series::new(recipe, arguments.seed, arguments.count.unwrap_or(1) as usize);
    let mut clock = Clock::start(arguments.time_limit);
    while let Some(request) = series.request() {
        let Ok(Answer::Puzzle(puzzle)) = clock.run(&request, Some(1)) else {
            if arguments.json {
                print_json(&json!({ "status": "undecided", "command": null }), arguments)?;
            }
            tell("Undecided: the time limit came before a puzzle.");
            return Ok(Status::Undecided);
        };
        if series.add(puzzle.clone()) {
            print_puzzle(&puzzle, series.puzzles.len(), arguments)?;
        }
    }
    if series.puzzles.len() < series.wanted {
        tell(format_args!(
            "Undecided: only {} different puzzles of this kind were found.",
            series.puzzles.len()
        ));
        return Ok(Status::Undecided);
    }
    Ok(Status::Answered)
}

fn print_puzzle(puzzle: &Puzzle, number: usize, arguments: &Arguments) -> Result<(), Error> {
    if arguments.json {
        let json = json!({ "status": "generated", "command": command::write(puzzle) });
        return Ok(print_json(&json, arguments)?);
    }
    let is_grid = arguments.format == Some(Format::Grid) || puzzle.regions().is_some();
    if is_grid && number > 1 {
        print(|out| writeln!(out))?;
    }
    print_as(if is_grid { &grid::NOTATION } else { &command::NOTATION }, puzzle, None, arguments)
}

/// Reads `nqueen N`, `nrook N` or `nstar N`. The command of an open board, which ends in `0`, will do too.
fn read_recipe(words: &[String], arguments: &Arguments) -> Result<Recipe, String> {
    let text = words.join(" ");
    let is_bare = arguments.file.is_none() && arguments.pins.is_empty();
    let level = arguments.level.unwrap_or_default();
    let recipe = |piece, size| {
        Recipe { piece, per: arguments.per.unwrap_or(1), size, level }
            .checked()
            .map_err(|error| format!("cannot generate this puzzle: {error}"))
    };
    let board = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [piece, size] if is_bare && piece.eq_ignore_ascii_case("nstar") => {
            if arguments.walls || arguments.pieces.is_some() {
                return Err("generate makes stars with no other rules".into());
            }
            return recipe(Piece::Star, size.parse().unwrap_or(0));
        }
        [piece, size] | [piece, size, "0"] if is_bare => format!("{piece} {size} 0"),
        _ => return Err("generate takes only a piece and N, such as: generate nqueen 8".into()),
    };
    let board =
        command::parse_with(&board, &arguments.options()).map_err(|error| error.to_string())?;
    if board.supports(Feature::NewPuzzles) && !board.is_plain() {
        return Err("generate makes only puzzles of N pieces on N×N, with no walls".into());
    }
    recipe(board.piece(), board.shape().longest())
}
