//! The textbook depth-first search, for any board that has one piece to a row: rows from the top,
//! columns from the left, and back up at a dead end.
//!
//! It is there to be watched, so it asks `Puzzle::attacks` of each square as a person would.

use crate::puzzle::{Axis, Puzzle, Reason, Square};
use crate::search::{Event, Observer, Verdict};

#[derive(Clone)]
pub struct Backtrack {
    puzzle: Puzzle,
    /// The rows without a pin. The first of them hold `pieces`.
    rows: Vec<u32>,
    pieces: Vec<Square>,
    next_column: u32,
    pub work: u64,
}

impl Backtrack {
    /// The pins must be peaceful.
    pub fn new(puzzle: &Puzzle) -> Self {
        let has_no_pin = |&row: &u32| puzzle.pins().in_row(row).next().is_none();
        let rows = (0..puzzle.shape().rows).filter(has_no_pin).collect();
        Self { puzzle: puzzle.clone(), rows, pieces: Vec::new(), next_column: 0, work: 0 }
    }

    /// Tries one square, or backs up one row.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Verdict> {
        self.work += 1 + self.pieces.len() as u64 / 4;
        let all = || self.puzzle.pins().iter().chain(self.pieces.iter().copied());
        let Some(&row) = self.rows.get(self.pieces.len()) else {
            return Some(Verdict::Solved(all().collect()));
        };
        let square = Square::new(row, self.next_column);
        if !self.puzzle.shape().contains(square) {
            observer.see(|| Event::DeadEnd(Axis::Row.line(row)));
            let Some(piece) = self.pieces.pop() else {
                return Some(Verdict::Impossible(Reason::Exhausted));
            };
            observer.see(|| Event::Retreat { keep: self.pieces.len() });
            self.next_column = piece.column + 1;
        } else if self.puzzle.blocked().contains(square)
            || all().any(|it| self.puzzle.attacks(it, square))
        {
            observer.see(|| Event::Refuse(square));
            self.next_column += 1;
        } else {
            observer.see(|| Event::Place(square));
            self.pieces.push(square);
            self.next_column = 0;
        }
        None
    }
}
