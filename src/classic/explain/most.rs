//! Looks for many queens by local search, whose queens are peaceful at every moment.

use std::sync::Arc;

use super::findings::{Findings, Subsearch};
use crate::classic::solve::{Board, Local, Shortlist};
use crate::search::Search;

pub struct MostByLocalSearch {
    local: Local,
    /// The work between two looks at the queens. A look costs N.
    stride: u64,
}

impl MostByLocalSearch {
    pub fn new(board: &Board, seed: u64) -> Self {
        let local = Local::new(Arc::new(board.clone()), Arc::new(Shortlist::new(board)), seed);
        Self { local, stride: 500 + 2 * u64::from(board.size()) }
    }
}

impl Subsearch for MostByLocalSearch {
    fn step(&mut self, findings: &mut Findings) -> Option<u64> {
        if findings.explanation().most.is_proven {
            return None;
        }
        self.local.advance(self.stride);
        findings.offer_pieces(self.local.queens());
        Some(2 * self.stride)
    }
}
