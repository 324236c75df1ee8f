//! Counts by walking from any solution until it comes round again.
//!
//! It is the slowest way to count. But it takes any board in linear memory, and it has found its
//! first solution as soon as the solver has.

use super::walk::Walk;
use crate::puzzle::{Classic, Placement};
use crate::search::{Search, Stop, Tally, Tuning};

pub struct Enumeration {
    walk: Walk,
    first: Option<Placement>,
    tally: Tally,
}

impl Enumeration {
    pub fn new(puzzle: &Classic, tally: Tally, tuning: Tuning) -> Self {
        Self { walk: Walk::from_anywhere(puzzle, tuning), first: None, tally }
    }

    pub fn found(&self) -> u64 {
        self.tally.at_least()
    }
}

impl Search for Enumeration {
    type Outcome = Tally;

    fn work(&self) -> u64 {
        self.walk.work()
    }

    fn step(&mut self) -> Option<Tally> {
        match self.walk.step()? {
            Stop::End => None,
            Stop::Solution(solution) if self.first.as_ref() != Some(&solution) => {
                self.tally.add(1, solution.squares());
                self.first.get_or_insert(solution);
                None
            }
            Stop::Solution(_) | Stop::Nowhere => Some(self.tally.clone()),
        }
    }
}
