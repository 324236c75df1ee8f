//! What the board shows: a puzzle, the pieces on it, and the marks over them.

use std::rc::Rc;
use std::sync::Arc;

use super::marks::Marks;
use crate::generate::{Move, Sign};
use crate::puzzle::{Placement, Puzzle, Square};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Blocked,
    Piece,
    Pinned,
    Pencilled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub puzzle: Puzzle,
    pub placement: Option<Placement>,
    /// The pieces to show where there is no solution: in row order, and at most one to a row.
    pub partial: Arc<[Square]>,
    /// What a player has put on the board. Play draws these itself.
    pub moves: Rc<[Move]>,
    pub marks: Rc<Marks>,
}

impl Scene {
    pub fn new(puzzle: Puzzle, placement: Option<Placement>) -> Self {
        Self {
            puzzle,
            placement,
            partial: Arc::default(),
            moves: Rc::default(),
            marks: Rc::default(),
        }
    }

    pub fn cell(&self, square: Square) -> Cell {
        if self.puzzle.blocked().contains(square) {
            Cell::Blocked
        } else if self.puzzle.is_pinned(square) {
            Cell::Pinned
        } else if self.piece_in(square.row) == Some(square) {
            Cell::Piece
        } else {
            match self.sign(square) {
                Some(Sign::Piece) => Cell::Piece,
                Some(Sign::Pencil) => Cell::Pencilled,
                None => Cell::Empty,
            }
        }
    }

    pub fn sign(&self, square: Square) -> Option<Sign> {
        Move::sign_on(&self.moves, square)
    }

    pub fn has_piece(&self, square: Square) -> bool {
        square.is_within(self.puzzle.size())
            && matches!(self.cell(square), Cell::Piece | Cell::Pinned)
    }

    /// Where the piece of a row stands.
    pub fn piece_in(&self, row: u32) -> Option<Square> {
        match &self.placement {
            Some(placement) => Some(Square::new(row, *placement.columns().get(row as usize)?)),
            None => Some(self.partial[self.partial.binary_search_by_key(&row, |it| it.row).ok()?]),
        }
    }
}
