//! Backtracking: rows from the top, columns from the left, and back up at a dead end.
//!
//! The pieces placed so far never attack each other, and solutions come in lexicographic order.
//! Memory is linear in the rows; time can be exponential.

use super::{Conflicts, Settings, exhausted, unpinned_rows};
use crate::puzzle::{Axis, Puzzle, Square};
use crate::search::{Ending, Event, Observer, Verdict};

#[derive(Clone)]
pub struct Backtrack {
    board: Conflicts,
    /// The rows without a pin. The first of them hold `path`.
    rows: Vec<u32>,
    path: Vec<Square>,
    next_column: u32,
    finds_all: bool,
    solutions: u64,
    pub work: u64,
}

impl Backtrack {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        Self {
            board: Conflicts::new(puzzle),
            rows: unpinned_rows(puzzle),
            path: Vec::new(),
            next_column: 0,
            finds_all: settings.finds_all,
            solutions: 0,
            work: 0,
        }
    }

    /// Tries one square, or backs up one row.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        self.work += 1;
        let Some(&row) = self.rows.get(self.path.len()) else {
            if !self.finds_all {
                return Some(Ending::Decided(Verdict::Solved(self.board.placement())));
            }
            self.solutions += 1;
            observer.see(|| Event::Solution);
            return self.retreat(observer);
        };
        let square = Square::new(row, self.next_column);
        let puzzle = self.board.puzzle();
        if !puzzle.shape().contains(square) {
            observer.see(|| Event::DeadEnd(Axis::Row.line(row)));
            return self.retreat(observer);
        }
        if puzzle.blocked().contains(square) || self.board.at(square) > 0 {
            observer.see(|| Event::Refuse(square));
            self.next_column += 1;
        } else {
            observer.see(|| Event::Place(square));
            self.board.put(square);
            self.path.push(square);
            self.next_column = 0;
        }
        None
    }

    fn retreat(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        let Some(piece) = self.path.pop() else { return Some(exhausted(self.solutions)) };
        observer.see(|| Event::Retreat { keep: self.path.len() });
        self.board.lift(piece.row);
        self.next_column = piece.column + 1;
        None
    }
}
