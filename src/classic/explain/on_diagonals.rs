//! Looks for a reason in the diagonals, where another search was the first to refute the puzzle.

use std::sync::Arc;

use super::findings::{Findings, Subsearch};
use crate::classic::solve::{Board, Diagonals};
use crate::puzzle::{Reason, Why};
use crate::search::{Search, Verdict};
use crate::verify::{check_reason, insist};

/// The work after which it gives up, for each row that has no pin.
const PATIENCE: u64 = 300_000;

pub struct OnDiagonals {
    search: Diagonals,
    most_work: u64,
}

impl OnDiagonals {
    pub fn new(board: &Board) -> Self {
        let most_work = PATIENCE * u64::from(board.unpinned());
        Self { search: Diagonals::new(Arc::new(board.clone()), 0), most_work }
    }
}

impl Subsearch for OnDiagonals {
    fn step(&mut self, findings: &mut Findings) -> Option<u64> {
        let before = self.search.work();
        match self.search.step() {
            None if self.search.work() < self.most_work => {
                return Some(self.search.work() - before);
            }
            Some(Some(Verdict::Impossible(reason))) if reason != Reason::Exhausted => {
                insist(check_reason(findings.puzzle(), &reason));
                findings.offer_why(Why { reason, is_proven: true });
            }
            _ => {}
        }
        None
    }
}
