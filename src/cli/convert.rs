//! The `convert` verb.

use std::io::Write;

use super::arguments::Arguments;
use super::outcome::Outcome;
use super::output::print;
use super::status::{Error, Status, tell};
use crate::format::{self, Notation, WriteError, Written, grid};
use crate::puzzle::{Piece, Placement, Puzzle};

pub fn convert(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let notation = read_notation(arguments).map_err(|cause| Error::Input(cause.into()))?;
    notation.check(puzzle, arguments.solved).map_err(refuse)?;
    if !arguments.solved {
        print_as(notation, puzzle, None, arguments)?;
        return Ok(Status::Answered);
    }
    let (outcome, _) = Outcome::of(puzzle, arguments);
    if let Some(remark) = outcome.remark(puzzle) {
        tell(remark);
    }
    if let Some(placement) = outcome.placement() {
        print_as(notation, puzzle, Some(placement), arguments)?;
    }
    Ok(outcome.status())
}

/// Prints the puzzle, with a note on what the notation could not keep.
pub fn print_as(
    notation: Notation,
    puzzle: &Puzzle,
    answer: Option<&Placement>,
    arguments: &Arguments,
) -> Result<(), Error> {
    let Written { mut text, caveat } = format::write(notation, puzzle, answer).map_err(refuse)?;
    if notation == Notation::Grid && puzzle.piece() == Piece::Queen {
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
    let advice = if error == WriteError::NeedsCount { "--pieces K" } else { "--to command" };
    Error::Input(format!("{error}; use {advice}"))
}

fn read_notation(arguments: &Arguments) -> Result<Notation, &'static str> {
    match arguments.to {
        None => {
            Err("convert needs --to command, grid, link, essence, json, dimacs, svg or puzzlink")
        }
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
