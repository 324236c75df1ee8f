//! Min-conflicts: picks an attacked piece at random, and moves it to the square of its row that the
//! fewest others attack. Ties fall at random, and the square where it stands is among them.
//!
//! It may go round in circles, so a run has a limit on its steps. A step costs a row and a column.

use super::Runs;
use super::runs::lowest;
use crate::puzzle::{Axis, Puzzle};
use crate::search::{Ending, Event, Observer};

#[derive(Clone)]
pub struct MinConflicts {
    runs: Runs,
    /// Of this run.
    steps: u64,
    pub work: u64,
}

impl MinConflicts {
    pub fn new(runs: Runs) -> Self {
        Self { runs, steps: 0, work: 0 }
    }

    /// The steps that one run may take.
    pub fn patience(puzzle: &Puzzle) -> u64 {
        100 * u64::from(puzzle.shape().rows)
    }

    /// Gives one piece its turn, or starts again.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        if let Some(solution) = self.runs.solution() {
            return Some(solution);
        }
        let board = &self.runs.board;
        self.work += 10 + 2 * u64::from(board.puzzle().shape().longest());
        if self.steps == Self::patience(board.puzzle()) {
            self.steps = 0;
            return self.runs.restart(observer);
        }
        self.steps += 1;

        let mut attacked = self.runs.pieces();
        attacked.retain(|&piece| board.at(piece) > 0);
        let row = self.runs.pick(&attacked).row;
        observer.see(|| Event::Consider(Axis::Row.line(row)));

        let board = &self.runs.board;
        let scored = board.squares_of(row).map(|square| (square, board.at(square)));
        let (_, squares) = lowest(scored).expect("the piece stands on one of them");
        let to = self.runs.pick(&squares);
        observer.see(|| Event::Move { to, ties: squares.len() });
        self.runs.board.put(to);
        None
    }
}
