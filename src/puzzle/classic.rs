//! The puzzles that have searches of their own: N queens or N rooks on an N×N board.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Piece, Pins, Puzzle, PuzzleError, Rules, Shape, Square, SquareSet};

/// A puzzle whose solutions have one piece in each row and each column, with attacks that pass
/// through blocked squares. Only [`Puzzle::family`] and the constructors here make one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic(pub(super) Puzzle);

impl Deref for Classic {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.0
    }
}

impl From<Classic> for Puzzle {
    fn from(classic: Classic) -> Self {
        classic.0
    }
}

impl Classic {
    pub fn new(
        piece: Piece,
        size: u32,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        Puzzle::new(Rules::plain(piece), Shape::square(size), blocked, pins).map(Self)
    }

    /// A puzzle on the square board that `blocked` and `pins` belong to.
    pub fn of_sets(piece: Piece, blocked: SquareSet, pins: Pins) -> Result<Self, PuzzleError> {
        Puzzle { rules: Rules::plain(piece), blocked, pins }.checked().map(Self)
    }

    /// N: the number of rows, of columns and of pieces.
    pub fn size(&self) -> u32 {
        self.shape().rows
    }

    pub fn piece_count(&self) -> usize {
        self.size() as usize
    }

    /// Queens fit on no 2×2 or 3×3 board.
    pub fn is_too_small(&self) -> bool {
        self.piece().has_diagonals() && matches!(self.size(), 2 | 3)
    }

    /// The puzzle with more pins, on squares that are neither blocked nor pinned.
    pub fn with_pinned(&self, squares: impl Iterator<Item = Square>) -> Self {
        let pins = Pins::new(self.shape(), self.pins.iter().chain(squares).collect());
        Self(Puzzle { pins, ..self.0.clone() })
    }

    pub fn without_pins(&self) -> Self {
        Self(self.0.without_pins())
    }

    /// The puzzle with some of its blocked squares open.
    pub fn with_opened(&self, is_opened: impl Fn(Square) -> bool) -> Self {
        Self(self.0.with_opened(is_opened))
    }

    /// The puzzle with more blocked squares, none of them pinned.
    pub fn with_closed(&self, squares: &[Square]) -> Self {
        Self(Puzzle { blocked: self.blocked.edited(squares, &[]), ..self.0.clone() })
    }

    /// The puzzle mirrored in the main diagonal: its rows are this one's columns.
    pub fn transposed(&self) -> Self {
        let pins = Pins::new(self.shape(), self.pins.iter().map(Square::transposed).collect());
        Self(Puzzle { blocked: self.blocked.transposed(), pins, rules: self.rules.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_listed_twice_counts_once() {
        let (a, b) = (Square::new(0, 1), Square::new(2, 2));
        let twice = Classic::new(Piece::Queen, 4, &[a, a], &[b, b]);
        assert_eq!(twice, Classic::new(Piece::Queen, 4, &[a], &[b]));
    }

    #[test]
    fn bad_puzzles_are_refused_with_their_cause() {
        let refusal = |size, blocked: &[Square], pins: &[Square]| {
            Classic::new(Piece::Rook, size, blocked, pins).unwrap_err().to_string()
        };
        let square = [Square::new(2, 4)];
        assert_eq!(refusal(0, &[], &[]), "N must be from 1 to 10,000,000");
        assert_eq!(refusal(10_000_001, &[], &[]), "N must be from 1 to 10,000,000");
        assert_eq!(refusal(4, &square, &[]), "row 3, column 5 is off the 4×4 board");
        assert_eq!(refusal(4, &[], &square), "row 3, column 5 is off the 4×4 board");
        assert_eq!(refusal(5, &square, &square), "row 3, column 5 is both pinned and blocked");
    }
}
