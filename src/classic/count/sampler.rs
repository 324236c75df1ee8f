//! Finds solutions far apart, for boards where the one that follows in order is hard to find.
//!
//! It solves the puzzle with a pin on each open square of one row in turn. So no two of its
//! solutions are the same, and none has to be remembered.

use crate::classic::solve::{Board, Solver};
use crate::puzzle::{Axis, Classic, Square};
use crate::search::{Search, Tuning, Verdict};

/// The solver's work in one step.
const STRIDE: u64 = 1000;

pub struct Sampler {
    puzzle: Classic,
    untried: Vec<Square>,
    solver: Option<Solver>,
    found: u64,
    work: u64,
}

impl Sampler {
    /// Takes the first row that has a choice.
    pub fn new(puzzle: &Classic) -> Self {
        let untried = Board::new(puzzle, Tuning::Release).ok().and_then(|board| {
            let columns = board.free_columns();
            let choices = |row| Vec::from_iter(board.open_in(row, &columns).take(1 << 16));
            board.free_lines(Axis::Row).map(choices).find(|it| it.len() > 1)
        });
        let untried = untried.unwrap_or_default();
        Self { puzzle: puzzle.clone(), untried, solver: None, found: 0, work: 0 }
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    pub fn is_done(&self) -> bool {
        self.untried.is_empty()
    }
}

impl Search for Sampler {
    type Outcome = ();

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<()> {
        let Some(&pin) = self.untried.last() else { return Some(()) };
        let solver = self.solver.get_or_insert_with(|| {
            self.work += u64::from(self.puzzle.size()) + self.puzzle.blocked().len() as u64;
            Solver::whole(&self.puzzle.with_pinned([pin].into_iter()), 0, Tuning::Release)
        });
        self.work += STRIDE;
        self.found += u64::from(matches!(solver.advance(STRIDE)?, Verdict::Solved(_)));
        self.solver = None;
        self.untried.pop();
        None
    }
}
