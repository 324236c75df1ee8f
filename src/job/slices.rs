//! A job, which a front end advances a slice at a time.

use super::{Answer, Report};
use crate::search::Search;

/// One portion of the work on a request.
pub struct Job(Box<dyn FnMut(u64) -> Report + Send>);

impl Job {
    /// A budget that takes about a millisecond.
    pub const SLICE: u64 = 100_000;

    /// From what does about a budget of work, and reports.
    pub(super) fn of(advance: impl FnMut(u64) -> Report + Send + 'static) -> Self {
        Self(Box::new(advance))
    }

    /// The answer is worked out in the first slice.
    pub(super) fn at_once(answer: impl Fn() -> Answer + Send + 'static) -> Self {
        Self::of(move |_| Report::alone(0, 0.0, Some(answer())))
    }

    /// From a search with no portions and no progress to tell, which verifies its own answer.
    pub(super) fn plain(mut search: impl Search<Outcome: Into<Answer>> + Send + 'static) -> Self {
        Self::of(move |budget| {
            let answer = search.advance(budget).map(Into::into);
            Report::alone(search.work(), 0.0, answer)
        })
    }

    /// Takes a slice, and more for as long as `goes_on` says so. The report stands for them all.
    pub fn advance_while(&mut self, mut goes_on: impl FnMut() -> bool) -> Report {
        let mut report = self.advance(Self::SLICE);
        while !report.is_final() && goes_on() {
            report.update(self.advance(Self::SLICE));
        }
        report
    }

    /// Does about `budget` more work.
    ///
    /// # Panics
    ///
    /// If the verifier rejects what a search claims: no answer is better than a wrong one.
    pub fn advance(&mut self, budget: u64) -> Report {
        self.0(budget)
    }
}
