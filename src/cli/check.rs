//! The `check` verb.

use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::input::read_with;
use super::output::{print, write_json};
use super::status::{Error, Status};
use crate::format::{Answer, ReadOptions, read_answer};
use crate::puzzle::{Piece, Puzzle};
use crate::verify::Mistake;
use crate::words::counted;

#[derive(Serialize)]
struct Json {
    status: &'static str,
    notation: &'static str,
    faults: Vec<JsonFault>,
    complete: bool,
}

#[derive(Serialize)]
struct JsonFault {
    kind: &'static str,
    squares: Vec<[u32; 2]>,
    text: String,
}

/// The puzzle is read only once the flags are known to be good, since it may wait for input.
pub fn check(
    puzzle: impl FnOnce() -> Result<Puzzle, Error>,
    arguments: &Arguments,
) -> Result<Status, Error> {
    let Some(path) = &arguments.answer else {
        return Err(Error::Input("check needs --answer PATH; - is standard input".into()));
    };
    if path == "-" && arguments.file.as_ref() == Some(path) {
        return Err(Error::Input("--file and --answer cannot both be standard input".into()));
    }
    let puzzle = puzzle()?;
    let options =
        if arguments.file.is_some() { ReadOptions::default() } else { arguments.options() };
    let Answer { notation, marking, .. } =
        read_with(path, |bytes| read_answer(bytes, &puzzle, &options)).map_err(Error::Input)?;

    let piece = puzzle.piece();
    print(|out| {
        if arguments.json {
            let status = if marking.is_right() { "right" } else { "wrong" };
            let faults = marking.mistakes.iter().map(|&it| json_fault(it, piece)).collect();
            return write_json(
                out,
                &Json { status, notation, faults, complete: !marking.is_cut_short },
            );
        }
        if marking.is_right() {
            return writeln!(
                out,
                "Right: a solution with {}.",
                counted(puzzle.piece_count().unwrap_or_else(|| todo!()), piece.name())
            );
        }
        let more = if marking.is_cut_short { "more than " } else { "" };
        writeln!(
            out,
            "Wrong: {more}{}. Read as: {notation}.",
            counted(marking.mistakes.len(), "fault")
        )?;
        marking.mistakes.iter().try_for_each(|it| writeln!(out, "{}", it.sentence(piece)))
    })?;
    Ok(if marking.is_right() { Status::Answered } else { Status::Impossible })
}

fn json_fault(mistake: Mistake, piece: Piece) -> JsonFault {
    let kind = match mistake {
        Mistake::Size { .. } => "wrong-size",
        Mistake::Count { found, wanted } if found < wanted => "missing-pieces",
        Mistake::Count { .. } => "extra-pieces",
        Mistake::OffBoard(_) => "off-board",
        Mistake::Blocked(_) => "blocked",
        Mistake::PinMissing(_) => "missing-pin",
        Mistake::Attack(..) => "attack",
    };
    let squares = mistake.squares().iter().map(|it| [it.row + 1, it.column + 1]).collect();
    JsonFault { kind, squares, text: mistake.sentence(piece) }
}
