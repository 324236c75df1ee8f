//! The `check` verb.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::arguments::Arguments;
use super::input::Input;
use super::output::{from_one, print, write_json};
use super::status::{Error, Status, tell};
use crate::job::Conclusion;
use crate::notation::{MarkedAnswer, ReadOptions, Reading, claims_no_solution, read_answer};
use crate::puzzle::{Goal, Piece, Puzzle, Sign};
use crate::verify::Mistake;
use crate::words::counted;

/// How an answer is said to be read, if it only claims that.
const NO_SOLUTION: &str = "No solution";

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
    // With two files, the flags that settle a meaning are for the puzzle's.
    let options = match arguments.options() {
        ReadOptions { is_column_first, .. } if arguments.file.is_some() => {
            ReadOptions { is_column_first, ..ReadOptions::default() }
        }
        options => options,
    };
    let input = Input::load(path).map_err(Error::Input)?;
    if claims_no_solution(&input.bytes, &puzzle) {
        return check_no_solution(&puzzle, arguments);
    }
    let picture = input.as_picture(&options).transpose().map_err(Error::Input)?;
    let read = |puzzle| match &picture {
        Some(picture) => pictured_answer(picture, puzzle),
        None => read_answer(&input.bytes, puzzle, &options)
            .map_err(|it| Error::Input(input.describe(it))),
    };
    let is_for_most = puzzle.goal() == Goal::Most;
    if is_for_most {
        // An answer that cannot be read is not worth a search.
        read(&puzzle)?;
    }
    let Some(counted_puzzle) = with_known_count(&puzzle, arguments) else {
        return undecided("the most pieces were proven", arguments);
    };
    let MarkedAnswer { notation, marking, .. } = read(&counted_puzzle)?;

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
            let pieces = counted(counted_puzzle.piece_count().unwrap_or(0), piece.name());
            let most = if is_for_most { ", and no more fit" } else { "" };
            return writeln!(out, "Right: a solution with {pieces}{most}.");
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

/// The pieces of a picture, which must not show other regions than the puzzle's.
fn pictured_answer(picture: &Reading, puzzle: &Puzzle) -> Result<MarkedAnswer, Error> {
    if let Some((own, shown)) = puzzle.regions().zip(picture.puzzle.regions())
        && own.renumbered().squares() != shown.renumbered().squares()
    {
        return Err(Error::Input(
            "the answer's picture shows other regions than the puzzle's".into(),
        ));
    }
    let pieces = Sign::Piece.squares_among(&picture.moves).into_iter().collect();
    Ok(MarkedAnswer::new("Picture", puzzle, picture.puzzle.shape(), pieces))
}

/// Marks the claim that the puzzle is impossible, by solving it.
fn check_no_solution(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let (status, faults, sentence) = match Conclusion::of(puzzle, arguments).0 {
        Conclusion::Impossible { reason, .. } => (
            "right",
            Vec::new(),
            format!("Right: there is no solution. {}", reason.sentence(puzzle)),
        ),
        Conclusion::Solved { placement, .. } | Conclusion::BestFound { placement, .. } => {
            let text = "The answer says that there is no solution, but there is one.";
            let squares = placement.squares().map(from_one).collect();
            (
                "wrong",
                vec![JsonFault { kind: "has-solution", squares, text: text.into() }],
                format!("Wrong: 1 fault. Read as: {NO_SOLUTION}.\n{text}"),
            )
        }
        Conclusion::Undecided | Conclusion::GaveUp => {
            return undecided("the puzzle was decided", arguments);
        }
    };
    let is_right = faults.is_empty();
    print(|out| match arguments.json {
        true => write_json(out, &Json { status, notation: NO_SOLUTION, faults, complete: true }),
        false => writeln!(out, "{sentence}"),
    })?;
    Ok(if is_right { Status::Answered } else { Status::Impossible })
}

fn undecided(what: &str, arguments: &Arguments) -> Result<Status, Error> {
    tell(format_args!("Undecided: the time limit came before {what}."));
    if arguments.json {
        print(|out| write_json(out, &json!({ "status": "undecided" })))?;
    }
    Ok(Status::Undecided)
}

/// The puzzle with a number in the place of "the most". None if the time limit comes first.
fn with_known_count(puzzle: &Puzzle, arguments: &Arguments) -> Option<Puzzle> {
    if puzzle.goal() != Goal::Most {
        return Some(puzzle.clone());
    }
    match Conclusion::of(puzzle, arguments).0 {
        Conclusion::Solved { placement, .. } => Some(puzzle.with_as_many_as(&placement)),
        // Pins that attack each other are a fault already.
        Conclusion::Impossible { .. } => Some(puzzle.clone()),
        Conclusion::BestFound { .. } | Conclusion::Undecided | Conclusion::GaveUp => None,
    }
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
        Mistake::House { .. } => "wrong-number",
    };
    let squares = mistake.squares().iter().copied().map(from_one).collect();
    JsonFault { kind, squares, text: mistake.sentence(piece) }
}
