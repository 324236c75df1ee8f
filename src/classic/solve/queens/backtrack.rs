//! The textbook depth-first search: rows from the top, columns from the left, and back up at a
//! dead end.
//!
//! The queens placed so far never attack each other or a pin, and the first solution found is the
//! lexicographically first. Memory is linear in N; time can be exponential.

use crate::classic::solve::board::Board;
use crate::puzzle::{Axis, Reason, Square};
use crate::search::{Event, Observer, Search, Silent, Verdict};

#[derive(Clone)]
pub struct Backtrack {
    board: Board,
    /// The rows without a pin. The first of them hold `queens`.
    rows: Vec<u32>,
    queens: Vec<Square>,
    next_column: u32,
    steps: u64,
}

impl Backtrack {
    pub fn new(board: Board) -> Self {
        let rows = board.free_lines(Axis::Row).collect();
        Self { board, rows, queens: Vec::new(), next_column: 0, steps: 0 }
    }

    /// Tries one square, or backs up one row.
    #[inline]
    pub fn step_observed(&mut self, observer: &mut impl Observer) -> Option<Verdict> {
        self.steps += 1;
        let Some(&row) = self.rows.get(self.queens.len()) else {
            return Some(Verdict::Solved(self.board.placement(self.queens.iter().copied())));
        };
        let square = Square::new(row, self.next_column);
        if square.column == self.board.size() {
            observer.see(|| Event::DeadEnd(Axis::Row.line(row)));
            let Some(queen) = self.queens.pop() else {
                return Some(Verdict::Impossible(Reason::Exhausted));
            };
            observer.see(|| Event::Retreat { keep: self.queens.len() });
            self.board.toggle(queen);
            self.next_column = queen.column + 1;
        } else if self.board.is_open(square) {
            observer.see(|| Event::Place(square));
            self.board.toggle(square);
            self.queens.push(square);
            self.next_column = 0;
        } else {
            observer.see(|| Event::Refuse(square));
            self.next_column += 1;
        }
        None
    }
}

impl Search for Backtrack {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.steps
    }

    fn step(&mut self) -> Option<Verdict> {
        self.step_observed(&mut Silent)
    }
}
