//! The field of a compact link that holds all but the squares: `q8` in version 1, and
//! `q6x7-max-walls` in version 2.
//!
//! Every rule is a word of this field. It comes before the squares, so a link that is cut short
//! cannot lose one, and a word that is unknown is refused.

use super::LinkError;
use crate::format::rules::{check_shape, sides, write_goal, write_shape};
use crate::format::text::whole_number;
use crate::puzzle::{Goal, Piece, Puzzle, Shape};

const DAMAGED: LinkError = LinkError::Damaged("piece and size");

pub struct Board {
    pub piece: Piece,
    pub shape: Shape,
    pub goal: Goal,
    pub has_walls: bool,
}

pub fn parse_v1(field: &str) -> Result<Board, LinkError> {
    let (piece, size) = split_piece(field).ok_or(DAMAGED)?;
    let shape = check_shape(Shape::square(whole_number(size).ok_or(DAMAGED)?))?;
    Ok(Board { piece, shape, goal: Goal::Full, has_walls: false })
}

/// `is_last` says that nothing follows the field, so an unknown word may be one that was cut.
pub fn parse_v2(field: &str, is_last: bool) -> Result<Board, LinkError> {
    let (piece, rest) = match split_piece(field) {
        Some(parts) => parts,
        None if field.is_empty() => return Err(DAMAGED),
        None => return Err(LinkError::Version),
    };
    let mut words = rest.split('-');
    let size = words.next().unwrap_or_default();
    let shape = check_shape(sides(size).or(whole_number(size).map(Shape::square)).ok_or(DAMAGED)?)?;
    let mut board = Board { piece, shape, goal: Goal::Full, has_walls: false };
    for word in words {
        let has_goal = board.goal != Goal::Full;
        match (word, whole_number(word)) {
            ("walls", _) => board.has_walls = true,
            ("max", _) if !has_goal => board.goal = Goal::Most,
            (_, Some(count)) if !has_goal => board.goal = Goal::Exactly(count),
            _ if is_last => return Err(LinkError::Damaged("rules")),
            _ => return Err(LinkError::Version),
        }
    }
    Ok(board)
}

fn split_piece(field: &str) -> Option<(Piece, &str)> {
    Piece::SLIDING.into_iter().find_map(|piece| Some((piece, field.strip_prefix(initial(piece))?)))
}

fn initial(piece: Piece) -> &'static str {
    &piece.name()[..1]
}

/// Walls need version 2 even with no square blocked, or the page would lose that choice.
pub fn fits_v1(puzzle: &Puzzle) -> bool {
    puzzle.is_classic() && !puzzle.has_walls()
}

/// The version and the field.
pub fn write(puzzle: &Puzzle) -> String {
    let version = if fits_v1(puzzle) { 1 } else { 2 };
    let mut text = format!("v{version}.{}{}", initial(puzzle.piece()), write_shape(puzzle.shape()));
    if let Some(goal) = write_goal(puzzle.goal()) {
        text += &format!("-{goal}");
    }
    if puzzle.has_walls() {
        text += "-walls";
    }
    text
}
