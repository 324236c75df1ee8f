//! The fragment of a link, without its `#`: a command joined by `+`, or the compact `v1.` form.
//! docs/formats.md specifies both. Whatever was once written here must be read for ever.

mod address;
mod fields;
mod squares;

pub(super) use address::find;
pub use address::{starts, tidied};
pub use fields::{Fields, ends_within, field};
use squares::Field;

use super::{TextError, command};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE};
use crate::puzzle::{Classic, Piece, Placement, Puzzle, PuzzleError, Rules, Shape, SquareSet};
use crate::verify::check_placement;
use crate::words::grouped;

/// The longest fragment that is written. Longer ones are read, but address bars cut them short.
pub const MAX_LENGTH: usize = 32_000;

/// Up to this many blocked squares, the command is short enough to be the link.
const MOST_SPELLED_OUT: usize = 12;

const SOLUTION: &str = "solution";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Command(#[from] TextError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("it was made by a newer version of N-Pieces")]
    Version,
    #[error("its {0} are cut short or damaged")]
    Damaged(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board needs a link of more than {} characters", grouped(MAX_LENGTH))]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solution in its link is cut short or wrong")]
pub struct FalseSolution;

pub fn parse(fragment: &str) -> Result<Puzzle, LinkError> {
    let versioned = fragment.strip_prefix('v').and_then(|rest| rest.split_once('.'));
    match versioned {
        Some(("1", fields)) => parse_v1(fields),
        Some((version, _)) if version.parse::<u32>().is_ok_and(|it| it > 1) => {
            Err(LinkError::Version)
        }
        _ => Ok(command::parse(&fragment.replace('+', " "))?),
    }
}

/// Fields after the third are optional, and are skipped by a release that does not know them.
fn parse_v1(fields: &str) -> Result<Puzzle, LinkError> {
    const PINS: LinkError = LinkError::Damaged("pins");
    const BLOCKED: LinkError = LinkError::Damaged("blocked squares");

    let mut fields = fields::split(fields);
    let (piece, size) =
        fields.next().and_then(parse_board).ok_or(LinkError::Damaged("piece and size"))?;
    if !(1..=u64::from(MAX_SIZE)).contains(&size) {
        return Err(PuzzleError::Size.into());
    }
    let pins = fields.next().and_then(Field::split).ok_or(PINS)?;
    let blocked = fields.next().and_then(Field::split).ok_or(BLOCKED)?;
    if pins.count.saturating_add(blocked.count) > MAX_LISTED.into() {
        return Err(PuzzleError::TooManySquares.into());
    }
    let shape = Shape::square(size as u32);
    let pins = pins.read(shape).ok_or(PINS)?;
    let blocked = blocked.read(shape).ok_or(BLOCKED)?;
    Ok(Classic::of_sets(piece, blocked, pins.into())?.into())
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
pub fn parse_solution(fragment: &str, puzzle: &Puzzle) -> Result<Option<Placement>, FalseSolution> {
    let read = |value| {
        let field = Field::split(value).filter(|field| {
            field.count == puzzle.piece_count().unwrap_or_else(|| todo!()) as u64
        })?;
        let solution = Placement::from_iter(field.read(puzzle.shape())?.iter());
        check_placement(puzzle, &solution).is_ok().then_some(solution)
    };
    field(fragment, SOLUTION).map(|value| read(value).ok_or(FalseSolution)).transpose()
}

fn parse_board(field: &str) -> Option<(Piece, u64)> {
    let (letter, size) = field.split_at_checked(1)?;
    let piece = Piece::BOTH.into_iter().find(|&piece| initial(piece) == letter)?;
    Some((piece, size.parse().ok()?))
}

fn initial(piece: Piece) -> &'static str {
    &piece.name()[..1]
}

/// A board that is far too large is refused without a look at its squares.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    if puzzle.pins().is_empty() && puzzle.blocked().len() <= MOST_SPELLED_OUT {
        return Ok(command::write(puzzle).replace(' ', "+"));
    }
    fitting(write_v1(puzzle)?)
}

/// A link that opens with `solution` on show.
pub fn write_solved(puzzle: &Puzzle, solution: &Placement) -> Result<String, TooLong> {
    if solution.len() > MAX_LENGTH {
        return Err(TooLong);
    }
    let squares = SquareSet::new(puzzle.shape(), &Vec::from_iter(solution.squares()));
    fitting(format!("{}.{SOLUTION}={}", write_v1(puzzle)?, write_set(&squares)?))
}

/// A compact link with optional fields.
pub fn write_with(puzzle: &Puzzle, fields: &Fields) -> Result<String, TooLong> {
    fitting(fields::append(write_v1(puzzle)?, fields))
}

/// A link of any length, for storage and not for an address bar.
pub fn write_unlimited(puzzle: &Puzzle, fields: &Fields) -> String {
    let pins = squares::write_unlimited(&puzzle.pins().to_set(puzzle.shape()));
    let blocked = squares::write_unlimited(puzzle.blocked());
    fields::append(join_v1(puzzle, &pins, &blocked), fields)
}

fn write_v1(puzzle: &Puzzle) -> Result<String, TooLong> {
    let blocked = write_set(puzzle.blocked())?;
    let pins = write_set(&puzzle.pins().to_set(puzzle.shape()))?;
    Ok(join_v1(puzzle, &pins, &blocked))
}

fn join_v1(puzzle: &Puzzle, pins: &str, blocked: &str) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules() else { todo!() };
    format!("v1.{}{}.{pins}.{blocked}", initial(puzzle.piece()), puzzle.size())
}

fn write_set(set: &SquareSet) -> Result<String, TooLong> {
    squares::write(set, MAX_LENGTH).ok_or(TooLong)
}

fn fitting(fragment: String) -> Result<String, TooLong> {
    if fragment.len() <= MAX_LENGTH { Ok(fragment) } else { Err(TooLong) }
}

#[cfg(test)]
mod tests;
