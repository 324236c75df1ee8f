//! The fragment of a link, without its `#`. Whatever was once written here must be read for ever.
//!
//! | Form | Example | Written for |
//! | --- | --- | --- |
//! | A command | `nqueen+7+2+1+1+7+7` | The plain rules, with no pins, no fields and at most 12 blocked squares |
//! | `v1.BOARD.PINS.BLOCKED` | `v1.q8.2gbF.0g` | Any other board of the plain rules |
//! | `v2.BOARD.PINS.BLOCKED` | `v2.q8-9-walls.0g.1gT` | Another piece, a rectangle, another number of pieces, or walls |
//!
//! [`board`] describes the first field, and [`squares`] the two sets. Any number of `.NAME=VALUE` may follow.
//! A reader skips those that it does not know, so a new one needs no new version, and none may change the
//! puzzle. `solution=` is the set of squares of a solution that the visitor chose, and is verified when the
//! link opens. docs/formats.md lists the fields of Watch and Play.

mod address;
mod board;
mod error;
mod fields;
mod regions;
mod squares;

pub use address::tidied;
use board::Board;
pub use error::LinkError;
pub use fields::{Fields, append, ends_within, field};
use squares::Field;

use super::board::{Found, ReadOptions};
use super::command;
use super::definition::{Notation, Reader, Subject, WriteError, Writer};
use super::text::{Span, TextError};
use crate::puzzle::limits::{MAX_GENERAL_SIDE, MAX_LISTED};
use crate::puzzle::{Placement, Puzzle, PuzzleError, SquareSet};
use crate::verify::check_placement;
use crate::words::grouped;

pub static NOTATION: Notation = Notation {
    id: "link",
    name: "Link",
    reader: Some(Reader::Board(read)),
    writer: Some(Writer { shows_answer: true, check, ..Writer::of(write_line) }),
};

/// The longest fragment that is written. Longer ones are read, but address bars cut them short.
pub const MAX_LENGTH: usize = 32_000;

/// Up to this many blocked squares, the command is short enough to be the link.
const MOST_SPELLED_OUT: usize = 12;

const SOLUTION: &str = "solution";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board needs a link of more than {} characters", grouped(MAX_LENGTH))]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solution in its link is cut short or wrong")]
pub struct FalseSolution;

fn read(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    Ok(address::find(*text).map(|(span, fragment)| {
        *text = text.from(span.end());
        Found::Link { start: span.start, fragment }
    }))
}

fn check(Subject { puzzle, answer, .. }: Subject) -> Result<Option<&'static str>, WriteError> {
    let loses_answer = answer.is_some_and(|answer| write_solved(puzzle, answer).is_err());
    Ok(loses_answer
        .then_some("The solution is too large for a link, so this holds only the board."))
}

/// `#` and the fragment.
fn write_line(Subject { puzzle, answer, .. }: Subject) -> Result<String, WriteError> {
    let solved = answer.and_then(|answer| write_solved(puzzle, answer).ok());
    let fragment = solved
        .map_or_else(|| write(puzzle), Ok)
        .map_err(|TooLong| WriteError::TooLong(MAX_LENGTH))?;
    Ok(format!("#{fragment}\n"))
}

pub fn parse(fragment: &str) -> Result<Puzzle, LinkError> {
    let versioned = fragment.strip_prefix('v').and_then(|rest| rest.split_once('.'));
    match versioned {
        Some(("1", fields)) => parse_squares(board::parse_v1(first_field(fields))?, fields),
        Some(("2", fields)) => {
            parse_squares(board::parse_v2(first_field(fields), !fields.contains('.'))?, fields)
        }
        Some((version, _)) if version.parse::<u32>().is_ok_and(|it| it > 2) => {
            Err(LinkError::Version)
        }
        _ => Ok(command::parse(&fragment.replace('+', " "))?),
    }
}

fn first_field(fields: &str) -> &str {
    fields::split(fields).next().unwrap_or_default()
}

/// Fields after the third are optional, and are skipped by a release that does not know them.
fn parse_squares(board: Board, fields: &str) -> Result<Puzzle, LinkError> {
    const PINS: LinkError = LinkError::Damaged("pins");
    const BLOCKED: LinkError = LinkError::Damaged("blocked squares");

    let Board { rules, shape } = board;
    let mut fields = fields::split(fields).skip(1);
    let pins = fields.next().and_then(Field::split).ok_or(PINS)?;
    let blocked = fields.next().and_then(Field::split).ok_or(BLOCKED)?;
    if pins.count.saturating_add(blocked.count) > MAX_LISTED.into() {
        return Err(PuzzleError::TooManySquares.into());
    }
    let open = Puzzle::new(rules, shape, &[], &[])?;
    if open.has_walls() && blocked.count > 0 && shape.longest() > MAX_GENERAL_SIDE {
        return Err(PuzzleError::TooLarge(shape).into());
    }
    let pins = pins.read(shape).ok_or(PINS)?;
    let blocked = blocked.read(shape).ok_or(BLOCKED)?;
    Ok(open.with_squares(blocked, pins.into())?)
}

/// About how many rows and squares a link has, without reading them.
pub fn weight(fragment: &str) -> u64 {
    let first_number = |field: &str| {
        let digits = field.split(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty());
        digits.and_then(|it| it.parse().ok()).unwrap_or(0)
    };
    fragment.split('.').take(4).map(first_number).fold(fragment.len() as u64, u64::saturating_add)
}

/// The solution that a link of `puzzle` puts on show, if it has one. It is verified, not trusted.
/// Where the goal is the most pieces, that does not show that no more fit.
pub fn parse_solution(fragment: &str, puzzle: &Puzzle) -> Result<Option<Placement>, FalseSolution> {
    let read = |value| {
        let is_counted = |field: &Field| match puzzle.piece_count() {
            Some(count) => field.count == count as u64,
            None => field.count <= puzzle.shape().area(),
        };
        let field = Field::split(value).filter(is_counted)?;
        let solution = Placement::from_iter(field.read(puzzle.shape())?.iter());
        check_placement(puzzle, &solution).is_ok().then_some(solution)
    };
    field(fragment, SOLUTION).map(|value| read(value).ok_or(FalseSolution)).transpose()
}

/// A board that is far too large is refused without a look at its squares.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    let is_short = puzzle.pins().is_empty() && puzzle.blocked().len() <= MOST_SPELLED_OUT;
    // A page that knows no rules would pass over their flags, and show another puzzle.
    if is_short && puzzle.is_plain() {
        return Ok(command::write(puzzle).replace(' ', "+"));
    }
    fitting(write_compact(puzzle)?)
}

/// A link that opens with `solution` on show.
pub fn write_solved(puzzle: &Puzzle, solution: &Placement) -> Result<String, TooLong> {
    if solution.len() > MAX_LENGTH {
        return Err(TooLong);
    }
    let squares = SquareSet::new(puzzle.shape(), &Vec::from_iter(solution.squares()));
    fitting(format!("{}.{SOLUTION}={}", write_compact(puzzle)?, write_set(&squares)?))
}

/// A compact link with optional fields.
pub fn write_with(puzzle: &Puzzle, fields: &Fields) -> Result<String, TooLong> {
    fitting(append(write_compact(puzzle)?, fields))
}

/// A link of any length, for storage and not for an address bar.
pub fn write_unlimited(puzzle: &Puzzle) -> String {
    let pins = squares::write_unlimited(&puzzle.pins().to_set(puzzle.shape()));
    let blocked = squares::write_unlimited(puzzle.blocked());
    join(puzzle, &pins, &blocked)
}

fn write_compact(puzzle: &Puzzle) -> Result<String, TooLong> {
    let blocked = write_set(puzzle.blocked())?;
    let pins = write_set(&puzzle.pins().to_set(puzzle.shape()))?;
    Ok(join(puzzle, &pins, &blocked))
}

fn join(puzzle: &Puzzle, pins: &str, blocked: &str) -> String {
    format!("{}.{pins}.{blocked}", board::write(puzzle))
}

fn write_set(set: &SquareSet) -> Result<String, TooLong> {
    squares::write(set, MAX_LENGTH).ok_or(TooLong)
}

fn fitting(fragment: String) -> Result<String, TooLong> {
    if fragment.len() <= MAX_LENGTH { Ok(fragment) } else { Err(TooLong) }
}

#[cfg(test)]
mod tests;
