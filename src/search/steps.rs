//! The one shape that every search has.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Placement, Reason};

/// A search owns its stack, random numbers and counters, and holds no clock.
///
/// It moves in steps that do not depend on how the caller slices its budget. That is what makes
/// pausing, cancelling and interleaving free of any effect on the answer.
pub trait Search {
    type Outcome;

    /// The work done so far, in units of roughly ten nanoseconds. Every step adds to it.
    fn work(&self) -> u64;

    /// Takes one step. Once it gives an outcome, the search is not stepped again, unless it says so.
    fn step(&mut self) -> Option<Self::Outcome>;

    /// Takes a step as a part of another search, and adds its work to that one's.
    fn step_within(&mut self, work: &mut u64) -> Option<Self::Outcome> {
        let before = self.work();
        let outcome = self.step();
        *work += 1 + self.work() - before;
        outcome
    }

    /// Advances as a part of another search, and adds its work to that one's.
    fn advance_within(&mut self, budget: u64, work: &mut u64) -> Option<Self::Outcome> {
        let before = self.work();
        let outcome = self.advance(budget);
        *work += 1 + self.work() - before;
        outcome
    }

    /// Takes steps until there is an outcome, or `budget` more work is done.
    fn advance(&mut self, budget: u64) -> Option<Self::Outcome> {
        let until = self.work().saturating_add(budget);
        while self.work() < until {
            if let Some(outcome) = self.step() {
                return Some(outcome);
            }
        }
        None
    }
}

/// A solution, or the proof that there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Solved(Placement),
    Impossible(Reason),
}

/// How a search ends that need not decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Decided(Verdict),
    /// It went on past its solutions, and met this many.
    FoundAll(u64),
    GaveUp,
}

/// One of several disjoint parts of a long search, each for a thread or a worker.
///
/// The search numbers its tasks in a fixed order, and a portion takes every `of`-th.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portion {
    pub index: u32,
    pub of: u32,
}

impl Portion {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn owns(self, task: u64) -> bool {
        task % u64::from(self.of) == u64::from(self.index)
    }
}
