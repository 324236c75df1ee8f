//! Request → Report → Answer: the one door that the worker and the command line both use.
//!
//! A front end starts share 0 of a request as a [`Job`], advances it a slice at a time, and hands
//! each [`Report`] to a [`Ledger`]. Once the ledger wants helpers, it starts the other shares too.

mod ledger;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use crate::solve::{Method, Progress, Share, Technique};
pub use ledger::Ledger;

use crate::puzzle::{Placement, Puzzle, Reason};
use crate::solve::{Solver, Verdict};
use crate::verify::{check_placement, check_reason};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Puzzle,
    pub method: Method,
    pub seed: u64,
}

impl Request {
    /// With the default method and seed.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, method: Method::default(), seed: 0 }
    }
}

/// A verdict that the verifier has passed. A job that is stopped first has none: it is undecided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Solved { placement: Placement, technique: Technique },
    Impossible { reason: Reason, technique: Technique },
}

/// Where one share stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    progress: Progress,
    /// None of the share's earlier tasks holds a solution.
    task: u64,
    answer: Option<Answer>,
}

impl Report {
    /// Whether the share is done. Its job is then not advanced again.
    pub fn is_final(&self) -> bool {
        self.answer.is_some()
    }
}

/// One share of the work on a request.
pub struct Job {
    puzzle: Puzzle,
    solver: Solver,
}

impl Job {
    /// A budget that takes about a millisecond.
    pub const SLICE: u64 = 100_000;

    pub fn new(request: &Request, share: Share) -> Self {
        let solver = Solver::new(&request.puzzle, request.method, request.seed, share);
        Self { puzzle: request.puzzle.clone(), solver }
    }

    /// Does about `budget` more work.
    ///
    /// # Panics
    ///
    /// If the verifier rejects what a solver claims: no answer is better than a wrong one.
    pub fn advance(&mut self, budget: u64) -> Report {
        let answer = self.solver.advance(budget).map(|verdict| self.verified(verdict));
        Report { progress: self.solver.progress(), task: self.solver.task(), answer }
    }

    fn verified(&self, verdict: Verdict) -> Answer {
        let technique = self.solver.technique();
        let (check, answer) = match verdict {
            Verdict::Solved(placement) => {
                (check_placement(&self.puzzle, &placement), Answer::Solved { placement, technique })
            }
            Verdict::Impossible(reason) => {
                (check_reason(&self.puzzle, &reason), Answer::Impossible { reason, technique })
            }
        };
        if let Err(flaw) = check {
            panic!("the verifier rejected an answer: {flaw}");
        }
        answer
    }
}
