//! Fills in the roomy lines once the exact search has served the listed ones.
//!
//! Local search nearly always manages at once. Backtracking follows it, so that the search as a
//! whole stays complete without ever listing N² squares.

use std::sync::Arc;

use crate::classic::solve::board::Board;
use crate::classic::solve::queens::backtrack::Backtrack;
use crate::classic::solve::queens::local::Local;
use crate::classic::solve::queens::shortlist::Shortlist;
use crate::puzzle::Square;
use crate::search::{Search, Tuned, Verdict};

#[derive(Clone)]
pub struct Finish {
    local: Local,
    patience: u64,
    backtrack: Backtrack,
}

impl Finish {
    /// The work to do in one step of the exact search.
    pub const STRIDE: u64 = 1000;

    pub fn new(board: &Board, queens: impl Iterator<Item = Square>) -> Self {
        let board = Arc::new(board.with_pinned(queens));
        let local = Local::new(board.clone(), Arc::new(Shortlist::new(&board)), 0);
        let patience = Tuned { release: 1000, brief: 20 }[board.tuning] * u64::from(board.size());
        Self { local, patience, backtrack: Backtrack::new((*board).clone()) }
    }
}

impl Search for Finish {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.local.work() + self.backtrack.work()
    }

    fn step(&mut self) -> Option<Verdict> {
        if self.local.work() < self.patience {
            self.local.step().map(Verdict::Solved)
        } else {
            self.backtrack.step()
        }
    }
}
