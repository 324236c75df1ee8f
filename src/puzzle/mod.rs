//! What a puzzle is, and what an answer to one is made of.

mod bulk;
pub mod limits;
mod pins;
mod placement;
mod reason;
mod square;
mod square_set;

use serde::{Deserialize, Serialize};

use crate::words::grouped;

pub use pins::Pins;
pub use placement::Placement;
pub use reason::Reason;
pub use square::{Axis, Line, Square};
pub use square_set::SquareSet;

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    /// Attacks along its row, its column and both diagonals.
    #[default]
    Queen,
    /// Attacks along its row and its column.
    Rook,
}

impl Piece {
    pub(crate) const BOTH: [Self; 2] = [Self::Queen, Self::Rook];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
        }
    }

    /// Blocked squares play no part: attacks pass through them.
    pub(crate) fn attacks(self, from: Square, to: Square) -> bool {
        let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        from != to && (rows == 0 || columns == 0 || (self == Self::Queen && rows == columns))
    }
}

/// A piece, a board, its blocked squares and its pinned pieces. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    piece: Piece,
    blocked: SquareSet,
    pins: Pins,
}

/// Why some squares and a size make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("N must be from 1 to {}", grouped(limits::MAX_SIZE))]
    Size,
    #[error("a puzzle may list at most {} squares", grouped(limits::MAX_LISTED))]
    TooManySquares,
    #[error("{square} is off the {size}×{size} board")]
    OffBoard { square: Square, size: u32 },
    #[error("{0} is both pinned and blocked")]
    PinBlocked(Square),
}

impl Puzzle {
    /// A square listed twice counts once. Pins that attack each other are valid, and impossible.
    pub(crate) fn new(
        piece: Piece,
        size: u32,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        if !(1..=limits::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::Size);
        }
        check_on_board(blocked, size)?;
        check_on_board(pins, size)?;
        Self::of_sets(piece, SquareSet::new(size, blocked), Pins::new(size, pins.to_vec()))
    }

    /// A puzzle on the board that `blocked` and `pins` belong to.
    pub(crate) fn of_sets(
        piece: Piece,
        blocked: SquareSet,
        pins: Pins,
    ) -> Result<Self, PuzzleError> {
        if blocked.len() + pins.len() > limits::MAX_LISTED as usize {
            return Err(PuzzleError::TooManySquares);
        }
        let both = if pins.len() <= blocked.len() {
            pins.iter().find(|&pin| blocked.contains(pin))
        } else {
            blocked.iter().find(|&square| pins.contains(square))
        };
        match both {
            Some(square) => Err(PuzzleError::PinBlocked(square)),
            None => Ok(Self { piece, blocked, pins }),
        }
    }

    /// The puzzle with other blocked squares and pins, on the board that they belong to.
    pub(crate) fn with_squares(&self, blocked: SquareSet, pins: Pins) -> Result<Self, PuzzleError> {
        Self::of_sets(self.piece, blocked, pins)
    }

    pub(crate) fn with_piece(&self, piece: Piece) -> Self {
        Self { piece, ..self.clone() }
    }

    /// The kind of piece to place.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// N: the number of rows, of columns and of pieces.
    pub fn size(&self) -> u32 {
        self.blocked.size()
    }

    pub(crate) fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    pub(crate) fn pins(&self) -> &Pins {
        &self.pins
    }

    pub(crate) fn is_pinned(&self, square: Square) -> bool {
        self.pins.contains(square)
    }

    /// How many squares are blocked or pinned.
    pub(crate) fn listed(&self) -> usize {
        self.blocked.len() + self.pins.len()
    }

    /// The puzzle with more pins, on squares that are neither blocked nor pinned.
    pub(crate) fn with_pinned(&self, squares: impl Iterator<Item = Square>) -> Self {
        let pins = Pins::new(self.size(), self.pins.iter().chain(squares).collect());
        Self { pins, ..self.clone() }
    }

    pub(crate) fn without_pins(&self) -> Self {
        Self { pins: Pins::default(), ..self.clone() }
    }

    /// The puzzle with some of its blocked squares open.
    pub(crate) fn with_opened(&self, is_opened: impl Fn(Square) -> bool) -> Self {
        Self { blocked: self.blocked.filtered(|square| !is_opened(square)), ..self.clone() }
    }

    /// The puzzle with more blocked squares, none of them pinned.
    pub(crate) fn with_closed(&self, squares: &[Square]) -> Self {
        Self { blocked: self.blocked.edited(squares, &[]), ..self.clone() }
    }

    /// Queens fit on no 2×2 or 3×3 board.
    pub(crate) fn is_too_small(&self) -> bool {
        self.piece == Piece::Queen && matches!(self.size(), 2 | 3)
    }

    /// The puzzle mirrored in the main diagonal: its rows are this one's columns.
    pub(crate) fn transposed(&self) -> Self {
        let pins = Pins::new(self.size(), self.pins.iter().map(Square::transposed).collect());
        Self { piece: self.piece, blocked: self.blocked.transposed(), pins }
    }
}

fn check_on_board(squares: &[Square], size: u32) -> Result<(), PuzzleError> {
    match squares.iter().find(|square| !square.is_within(size)) {
        Some(&square) => Err(PuzzleError::OffBoard { square, size }),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_listed_twice_counts_once() {
        let (a, b) = (Square::new(0, 1), Square::new(2, 2));
        let twice = Puzzle::new(Piece::Queen, 4, &[a, a], &[b, b]);
        assert_eq!(twice, Puzzle::new(Piece::Queen, 4, &[a], &[b]));
    }

    #[test]
    fn bad_puzzles_are_refused_with_their_cause() {
        let refusal = |size, blocked: &[Square], pins: &[Square]| {
            Puzzle::new(Piece::Rook, size, blocked, pins).unwrap_err().to_string()
        };
        let square = [Square::new(2, 4)];
        assert_eq!(refusal(0, &[], &[]), "N must be from 1 to 10,000,000");
        assert_eq!(refusal(10_000_001, &[], &[]), "N must be from 1 to 10,000,000");
        assert_eq!(refusal(4, &square, &[]), "row 3, column 5 is off the 4×4 board");
        assert_eq!(refusal(4, &[], &square), "row 3, column 5 is off the 4×4 board");
        assert_eq!(refusal(5, &square, &square), "row 3, column 5 is both pinned and blocked");
    }
}
