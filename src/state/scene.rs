//! What the board shows: a puzzle, and its solution if one is known.

use crate::puzzle::{Placement, Puzzle, Square};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Blocked,
    Piece,
    Pinned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub puzzle: Puzzle,
    pub placement: Option<Placement>,
}

impl Scene {
    pub fn cell(&self, square: Square) -> Cell {
        if self.puzzle.blocked().contains(square) {
            Cell::Blocked
        } else if self.puzzle.is_pinned(square) {
            Cell::Pinned
        } else if self.placement.as_ref().is_some_and(|placement| placement.contains(square)) {
            Cell::Piece
        } else {
            Cell::Empty
        }
    }

    pub fn has_piece(&self, square: Square) -> bool {
        square.is_within(self.puzzle.size())
            && matches!(self.cell(square), Cell::Piece | Cell::Pinned)
    }

    /// Where the solution puts the piece of a row.
    pub fn piece_in(&self, row: u32) -> Option<Square> {
        let column = self.placement.as_ref()?.columns().get(row as usize)?;
        Some(Square::new(row, *column))
    }
}
