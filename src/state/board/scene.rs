//! What the board shows: a puzzle, the pieces on it, and the marks over them.

use std::rc::Rc;

use super::marks::Marks;
use crate::puzzle::{Move, Placement, Puzzle, Sign, Square};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Blocked,
    Wall,
    Piece,
    Pinned,
    Pencilled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub puzzle: Puzzle,
    /// A solution, or as much of one as there is to show.
    pub pieces: Placement,
    /// What a player has put on the board. Play draws these itself.
    pub moves: Rc<[Move]>,
    pub marks: Rc<Marks>,
}

impl Scene {
    pub fn new(puzzle: Puzzle, pieces: Placement) -> Self {
        Self { puzzle, pieces, moves: Rc::default(), marks: Rc::default() }
    }

    pub fn cell(&self, square: Square) -> Cell {
        if self.puzzle.blocked().contains(square) {
            if self.puzzle.has_walls() { Cell::Wall } else { Cell::Blocked }
        } else if self.puzzle.is_pinned(square) {
            Cell::Pinned
        } else if self.pieces.contains(square) {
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
        self.puzzle.shape().contains(square)
            && matches!(self.cell(square), Cell::Piece | Cell::Pinned)
    }
}
