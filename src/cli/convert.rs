//! The `convert` verb.

use std::io::Write;

use super::arguments::Arguments;
use super::output::print;
use super::status::{Error, Status, tell};
use crate::job::Conclusion;
use crate::job::subject;
use crate::notation::{NOTATIONS, Notation, Subject, WriteError, grid, link};
use crate::puzzle::{Piece, Placement, Puzzle};

pub fn convert(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let notation = read_notation(arguments).map_err(Error::Input)?;
    // No search is spent on a board that cannot be written, whatever its answer.
    let no_pieces = Placement::default();
    match notation.check(Subject::new(puzzle, arguments.solved.then_some(&no_pieces))) {
        Err(WriteError::NeedsColumns(_)) if arguments.solved => {}
        checked => _ = checked.map_err(refuse)?,
    }
    if !arguments.solved {
        print_as(notation, puzzle, None, arguments)?;
        return Ok(Status::Answered);
    }
    let (conclusion, _) = Conclusion::of(puzzle, arguments);
    if let Some(remark) = conclusion.remark(puzzle) {
        tell(remark);
    }
    if let Some(placement) = conclusion.placement() {
        print_as(notation, puzzle, Some(placement), arguments)?;
    }
    Ok(conclusion.status())
}

/// Prints the puzzle, with a note on what the notation could not keep.
pub fn print_as(
    notation: &Notation,
    puzzle: &Puzzle,
    answer: Option<&Placement>,
    arguments: &Arguments,
) -> Result<(), Error> {
    let subject = subject(puzzle, answer);
    let caveat = notation.check(subject).map_err(refuse)?;
    let mut text = notation.write(subject).map_err(refuse)?;
    if *notation == grid::NOTATION && puzzle.piece() == Piece::Queen {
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
    let advice = match error {
        WriteError::NeedsCount(_) => "--pieces K",
        WriteError::NeedsColumns(_) => "--solved, or --to grid",
        _ => "--to command",
    };
    Error::Input(format!("{error}; use {advice}"))
}

fn read_notation(arguments: &Arguments) -> Result<&'static Notation, String> {
    let ids = |must_show_answer: bool| {
        let offered = NOTATIONS
            .iter()
            .filter(|it| it.writer.as_ref().is_some_and(|it| it.shows_answer || !must_show_answer));
        Vec::from_iter(offered.map(|it| it.id)).join(", ")
    };
    match arguments.to {
        None => Err(format!("convert needs --to, with one of: {}", ids(false))),
        Some(_) if arguments.json => Err("convert takes --to json, not --json".into()),
        Some(to) if arguments.base.is_some() && *to != link::NOTATION => {
            Err("--base goes only with --to link".into())
        }
        Some(to) if arguments.solved && !to.writer().shows_answer => {
            Err(format!("--solved goes only with --to {}", ids(true)))
        }
        Some(to) => Ok(to),
    }
}
