//! The shape of a board and its number of pieces, as every notation and flag spells them.

use super::text::{Quoted, Span, TextError, is_space, whole_number};
use crate::puzzle::limits::{MAX_PER_HOUSE, MAX_SIZE};
use crate::puzzle::{Goal, Piece, PuzzleError, Shape};
use crate::words::{grouped, listed};

/// The rows and the columns of `6x7`, however many they are.
pub fn sides(text: &str) -> Option<Shape> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    let side = |text: &str| whole_number(text.trim_matches(is_space));
    Some(Shape { rows: side(rows)?, columns: side(columns)? })
}

/// Reads `8` or `6x7`.
pub fn parse_shape(text: &str) -> Result<Shape, String> {
    let found = Quoted(text);
    match sides(text).or(whole_number(text).map(Shape::square)) {
        None => Err(format!("a size is N, or rows and columns such as 6x7, not {found}")),
        Some(shape) if shape.area() == 0 => {
            Err(format!("a board has 1 row and 1 column at least, not {found}"))
        }
        Some(shape) => shape.checked().map_err(|error| error.to_string()),
    }
}

pub fn read_size(word: Span) -> Result<u32, TextError> {
    match word.number() {
        Some(size @ 1..=MAX_SIZE) => Ok(size),
        _ => word.unexpected(&format!("N, a whole number from 1 to {}", grouped(MAX_SIZE))),
    }
}

pub fn write_shape(Shape { rows, columns }: Shape) -> String {
    if rows == columns { rows.to_string() } else { format!("{rows}x{columns}") }
}

/// Reads the `K` or `max` of `--pieces`.
pub fn parse_goal(text: &str) -> Result<Goal, String> {
    match whole_number(text) {
        Some(count @ 1..=MAX_SIZE) => Ok(Goal::Exactly(count)),
        Some(0) => Err(PuzzleError::NoPieces.to_string()),
        Some(_) => Err(format!(
            "{} pieces are too many: no board takes more than {}",
            Quoted(text),
            grouped(MAX_SIZE)
        )),
        None if text.eq_ignore_ascii_case("max") => Ok(Goal::Most),
        None if text.is_empty() => Err("the number of pieces is missing".into()),
        None => Err(format!(
            "the number of pieces is a whole number, 1 at least, or max, not {}",
            Quoted(text)
        )),
    }
}

/// Reads how many stars each row, column and region holds.
pub fn parse_per(text: &str) -> Result<u32, String> {
    let count = whole_number(text).filter(|it| (1..=MAX_PER_HOUSE).contains(it));
    count.ok_or_else(|| format!("{}, not {}", PuzzleError::PerHouse, Quoted(text)))
}

/// None for the goal that goes without saying.
pub fn write_goal(goal: Goal) -> Option<String> {
    match goal {
        Goal::Full => None,
        Goal::Exactly(count) => Some(count.to_string()),
        Goal::Most => Some("max".into()),
    }
}

/// The refusal of a second kind of piece: `the grid holds both queens and rooks`.
pub fn two_pieces(holder: &str, first: Option<Piece>, second: Piece) -> String {
    let both = Piece::ALL.into_iter().filter(|&it| first == Some(it) || it == second);
    format!("{holder} both {}", listed(both.map(|it| format!("{}s", it.name())), "and"))
}
