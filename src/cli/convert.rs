//! The `convert` verb.

use std::io::Write;

use super::arguments::Arguments;
use super::output::print;
use super::run::run;
use super::status::{Error, Status, tell};
use crate::format::{self, Notation, WriteError, Written, grid};
use crate::job::{Answer, Request};
use crate::puzzle::{Placement, Puzzle};

pub fn convert(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let notation = read_notation(arguments).map_err(|cause| Error::Input(cause.into()))?;
    notation.check_size(puzzle.shape()).map_err(refuse)?;

    let request =
        Request { method: arguments.method, seed: arguments.seed, ..Request::new(puzzle.clone()) };
    let answer = match arguments.solved.then(|| run(&request, arguments)) {
        None => None,
        Some(Some(Answer::Solved { placement, .. })) => Some(placement),
        Some(Some(Answer::Impossible { reason, .. })) => {
            tell(format_args!("No solution. {}", reason.sentence(puzzle)));
            return Ok(Status::Impossible);
        }
        Some(_) => {
            tell("Undecided: the time limit came first. There may still be a solution.");
            return Ok(Status::Undecided);
        }
    };
    print_as(notation, puzzle, answer.as_ref(), arguments)?;
    Ok(Status::Answered)
}

/// Prints the puzzle, with a note on what the notation could not keep.
pub fn print_as(
    notation: Notation,
    puzzle: &Puzzle,
    answer: Option<&Placement>,
    arguments: &Arguments,
) -> Result<(), Error> {
    let Written { mut text, caveat } = format::write(notation, puzzle, answer).map_err(refuse)?;
    if notation == Notation::Grid && arguments.queen_letter != grid::QUEEN_LETTER {
        text = text.replace(grid::QUEEN_LETTER, &arguments.queen_letter.to_string());
    }
    // The address may have been copied with another board's fragment on it.
    let page = arguments.base.as_deref().and_then(|address| address.split('#').next());
    print(|out| write!(out, "{}{text}", page.unwrap_or_default()))?;
    if let Some(caveat) = caveat {
        tell(format_args!("note: {caveat}"));
    }
    Ok(())
}

fn refuse(error: WriteError) -> Error {
    Error::Input(format!("{error}; use --to command"))
}

fn read_notation(arguments: &Arguments) -> Result<Notation, &'static str> {
    match arguments.to {
        None => Err("convert needs --to command, grid, link, essence, json, dimacs or svg"),
        Some(_) if arguments.json => Err("convert takes --to json, not --json"),
        Some(to) if arguments.base.is_some() && to != Notation::Link => {
            Err("--base goes only with --to link")
        }
        Some(to) if arguments.solved && !to.shows_answer() => {
            Err("--solved goes only with --to grid, link or svg")
        }
        Some(to) => Ok(to),
    }
}
