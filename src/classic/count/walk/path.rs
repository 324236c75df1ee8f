//! Pieces on the first few unpinned rows, and the columns that the next row has yet to try.
//!
//! The free columns form a linked list in the order of the walk. So a step costs what is left of
//! the board, not N, and nothing else needs to know which way the walk goes.

use crate::classic::solve::Board;
use crate::puzzle::{Axis, Placement, Square};
use crate::search::Order;

pub struct Path {
    board: Board,
    rows: Vec<u32>,
    pieces: Vec<Square>,
    /// The ring of free columns, closed by column N. A column that leaves it keeps its own links.
    next: Vec<u32>,
    previous: Vec<u32>,
    /// The last column that the next row has tried, or N.
    tried: u32,
    /// Whether the path is a solution that has been seen.
    is_spent: bool,
    pub work: u64,
}

impl Path {
    pub fn new(board: Board, order: Order) -> Self {
        let size = board.size();
        let mut ring = Vec::from_iter(board.free_lines(Axis::Column).chain([size]));
        if order == Order::Descending {
            ring.reverse();
        }
        let [mut next, mut previous] = [(); 2].map(|()| vec![0; size as usize + 1]);
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            (next[from as usize], previous[to as usize]) = (to, from);
        }
        let rows = board.free_lines(Axis::Row).collect();
        let pieces = Vec::new();
        let work = size.into();
        Self { board, rows, pieces, next, previous, tried: size, is_spent: false, work }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pieces(&self) -> &[Square] {
        &self.pieces
    }

    /// The row to fill next, unless the path is a solution.
    fn row(&self) -> Option<u32> {
        self.rows.get(self.pieces.len()).copied()
    }

    /// Whether the path is a solution that has not been left yet.
    pub fn is_solution(&self) -> bool {
        self.row().is_none() && !self.is_spent
    }

    /// Makes a dead end of the solution.
    pub fn leave(&mut self) {
        self.is_spent = true;
    }

    pub fn placement(&mut self) -> Placement {
        self.work += 10 + u64::from(self.board.size());
        self.board.placement(self.pieces.iter().copied())
    }

    /// The first open and untried square of the next row whose column is wanted.
    pub fn find(&mut self, is_wanted: impl Fn(u32) -> bool) -> Option<Square> {
        let mut square = Square::new(self.row()?, self.tried);
        loop {
            self.work += 1;
            square.column = self.next[square.column as usize];
            if square.column == self.board.size() {
                return None;
            }
            if self.board.is_open(square) && is_wanted(square.column) {
                return Some(square);
            }
        }
    }

    pub fn push(&mut self, square: Square) {
        let column = square.column as usize;
        let (before, after) = (self.previous[column], self.next[column]);
        (self.next[before as usize], self.previous[after as usize]) = (after, before);
        self.board.toggle(square);
        self.pieces.push(square);
        self.tried = self.board.size();
    }

    /// Fills the rest of the rows as a solution does.
    pub fn follow(&mut self, solution: &Placement) {
        while let Some(row) = self.row() {
            self.push(solution.in_row(row).next().expect("a solution has a piece in each row"));
        }
    }

    /// Lifts the last piece. If there is none, returns false and is ready to start again.
    pub fn pop(&mut self) -> bool {
        self.work += 1;
        self.is_spent = false;
        let Some(square @ Square { column, .. }) = self.pieces.pop() else {
            self.tried = self.board.size();
            return false;
        };
        let (before, after) = (self.previous[column as usize], self.next[column as usize]);
        (self.next[before as usize], self.previous[after as usize]) = (column, column);
        self.board.toggle(square);
        self.tried = column;
        true
    }
}
