//! The job that explains an impossible puzzle, and reports its best so far as it goes.

use super::{Answer, Draft, Report};
use crate::classic::explain::Explainer;
use crate::puzzle::{Classic, Reason};
use crate::search::Search;

pub struct Explaining {
    explainer: Explainer,
    /// The revision that the front end has had.
    reported: u64,
}

impl Explaining {
    pub fn new(puzzle: &Classic, reason: &Reason, effort: u64, seed: u64) -> Self {
        let explainer = Explainer::new(puzzle, reason.clone(), effort, seed);
        Self { explainer, reported: 0 }
    }

    pub fn advance(&mut self, budget: u64) -> Report {
        let Self { explainer, reported } = self;
        let answer = explainer.advance(budget).map(|it| Answer::Explained(Box::new(it)));
        let is_due = answer.is_none() && explainer.revision() > *reported;
        *reported = explainer.revision();
        let draft = is_due.then(|| Draft::Explanation(explainer.explanation().clone().into()));
        Report { draft, ..Report::alone(explainer.work(), explainer.fraction(), answer) }
    }
}
