//! The job that explains an impossible puzzle, and reports its best so far as it goes.

use super::{Answer, Report};
use crate::explain::Explainer;
use crate::puzzle::{Puzzle, Reason};
use crate::solve::Search;

/// Up to this N every report has the draft, so that a front end may skip some reports.
const LARGEST_REPEATED: u32 = 10_000;

pub struct Explaining {
    explainer: Explainer,
    repeats: bool,
    /// The revision that the front end has had, or need not have.
    reported: u64,
}

impl Explaining {
    pub fn new(puzzle: &Puzzle, reason: &Reason, effort: u64, seed: u64) -> Self {
        let explainer = Explainer::new(puzzle, reason.clone(), effort, seed);
        Self { explainer, repeats: puzzle.size() <= LARGEST_REPEATED, reported: 0 }
    }

    pub fn advance(&mut self, budget: u64) -> Report {
        let Self { explainer, repeats, reported } = self;
        let answer = explainer.advance(budget).map(|it| Answer::Explained(Box::new(it)));
        let is_due = answer.is_none() && explainer.revision() > *reported;
        if !*repeats {
            *reported = explainer.revision();
        }
        let draft = is_due.then(|| Box::new(explainer.explanation().clone()));
        Report { draft, ..Report::alone(explainer.work(), explainer.fraction(), answer) }
    }
}
