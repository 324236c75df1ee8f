//! Plain backtracking on bit sets: rows from the top, columns from the left, and back up at a dead end.
//!
//! The queens placed so far never attack each other or a pin, and the first solution found is the
//! lexicographically first. Memory is linear in N; time can be exponential.

use crate::classic::solve::board::Board;
use crate::puzzle::{Axis, Reason, Square};
use crate::search::{Search, Stats, Verdict};

#[derive(Clone)]
pub struct Backtrack {
    board: Board,
    /// The rows without a pin. The first of them hold `queens`.
    rows: Vec<u32>,
    queens: Vec<Square>,
    next_column: u32,
    placements: u64,
    steps: u64,
}

impl Backtrack {
    pub fn new(board: Board) -> Self {
        let rows = board.free_lines(Axis::Row).collect();
        Self { board, rows, queens: Vec::new(), next_column: 0, placements: 0, steps: 0 }
    }

    pub fn stats(&self) -> Stats {
        Stats::depth_first(self.placements, self.queens.len())
    }
}

impl Search for Backtrack {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.steps
    }

    /// Tries one square, or backs up one row.
    #[inline]
    fn step(&mut self) -> Option<Verdict> {
        self.steps += 1;
        let Some(&row) = self.rows.get(self.queens.len()) else {
            return Some(Verdict::Solved(self.board.placement(self.queens.iter().copied())));
        };
        let square = Square::new(row, self.next_column);
        if square.column == self.board.size() {
            let Some(queen) = self.queens.pop() else {
                return Some(Verdict::Impossible(Reason::Exhausted));
            };
            self.board.toggle(queen);
            self.next_column = queen.column + 1;
        } else if self.board.is_open(square) {
            self.board.toggle(square);
            self.queens.push(square);
            self.placements += 1;
            self.next_column = 0;
        } else {
            self.next_column += 1;
        }
        None
    }
}
