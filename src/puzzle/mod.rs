//! What a puzzle is, and what an answer to one is made of.

mod bulk;
mod classic;
mod explanation;
pub mod limits;
mod piece;
mod pins;
mod placement;
mod reason;
mod shape;
mod square;
mod square_set;
mod witness;

use serde::{Deserialize, Serialize};

use crate::words::grouped;

pub use classic::Classic;
pub use explanation::{Claim, Explanation, Most, Unblock, Why};
pub use piece::Piece;
pub use pins::Pins;
pub use placement::Placement;
pub use reason::{LineList, Reason};
pub use shape::Shape;
pub use square::{Axis, Line, Square};
pub use square_set::SquareSet;
pub use witness::{LineNumbers, Slope, Sums, Tolls};

/// A piece, a board, its blocked squares and its pinned pieces. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    piece: Piece,
    blocked: SquareSet,
    pins: Pins,
}

/// Which family of searches and notations can take a puzzle. Whoever needs more than [`Puzzle`]
/// tells matches on this, so the compiler finds every such place when a family is added.
pub enum Rules {
    Classic(Classic),
}

/// Why some squares and a size make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("N must be from 1 to {}", grouped(limits::MAX_SIZE))]
    Size,
    #[error("a puzzle may list at most {} squares", grouped(limits::MAX_LISTED))]
    TooManySquares,
    #[error("{square} is off the {shape} board")]
    OffBoard { square: Square, shape: Shape },
    #[error("{0} is both pinned and blocked")]
    PinBlocked(Square),
}

impl Puzzle {
    pub fn rules(&self) -> Rules {
        Rules::Classic(Classic(self.clone()))
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.blocked.shape()
    }

    /// How many pieces a solution has, the pins among them.
    pub fn piece_count(&self) -> usize {
        self.shape().rows.min(self.shape().columns) as usize
    }

    /// The one statement of the rule. Blocked squares play no part: attacks pass through them.
    pub fn attacks(&self, from: Square, to: Square) -> bool {
        let [rows, columns] = [from.row.abs_diff(to.row), from.column.abs_diff(to.column)];
        let is_diagonal = rows == columns && self.piece.has_diagonals();
        from != to && (rows == 0 || columns == 0 || is_diagonal)
    }

    pub fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    pub fn pins(&self) -> &Pins {
        &self.pins
    }

    pub fn is_pinned(&self, square: Square) -> bool {
        self.pins.contains(square)
    }

    /// How many squares are blocked or pinned.
    pub fn listed(&self) -> usize {
        self.blocked.len() + self.pins.len()
    }

    /// The puzzle with other blocked squares and pins, on the board that they belong to.
    pub fn with_squares(&self, blocked: SquareSet, pins: Pins) -> Result<Self, PuzzleError> {
        Self { blocked, pins, ..*self }.checked()
    }

    pub fn with_piece(&self, piece: Piece) -> Self {
        Self { piece, ..self.clone() }
    }

    pub fn without_pins(&self) -> Self {
        Self { pins: Pins::default(), ..self.clone() }
    }

    /// The puzzle with some of its blocked squares open.
    pub fn with_opened(&self, is_opened: impl Fn(Square) -> bool) -> Self {
        Self { blocked: self.blocked.filtered(|square| !is_opened(square)), ..self.clone() }
    }

    fn checked(self) -> Result<Self, PuzzleError> {
        if self.listed() > limits::MAX_LISTED as usize {
            return Err(PuzzleError::TooManySquares);
        }
        let both = if self.pins.len() <= self.blocked.len() {
            self.pins.iter().find(|&pin| self.blocked.contains(pin))
        } else {
            self.blocked.iter().find(|&square| self.pins.contains(square))
        };
        both.map_or(Ok(self), |square| Err(PuzzleError::PinBlocked(square)))
    }
}
