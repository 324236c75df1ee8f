//! Merges the reports of all shares into the answer that a single thread would give.
//!
//! That answer comes from the earliest task that has one. So an answer stands once every other
//! share has moved past its task. A share that runs out of tasks answers "impossible", or gives its
//! part of a count, at a task later than all others. When every share has, their answers are joined.

use super::report::PAST_THE_LAST;
use super::{Answer, Explanation, Progress, Report};

pub struct Ledger {
    latest: Vec<Report>,
}

impl Ledger {
    pub fn new(shares: u32) -> Self {
        Self { latest: vec![Report::default(); shares as usize] }
    }

    /// Takes in a share's newest report, and gives the answer as soon as it is certain.
    pub fn record(&mut self, share: u32, mut report: Report) -> Option<Answer> {
        report.draft = report.draft.or(self.latest[share as usize].draft.take());
        self.latest[share as usize] = report;
        let earliest = self.latest.iter().min_by_key(|it| (it.task, !it.is_final()))?;
        if earliest.task < PAST_THE_LAST {
            return earliest.answer.clone();
        }
        let (first, others) = self.latest.split_first()?;
        others
            .iter()
            .try_fold(first.answer.clone()?, |sum, it| Some(sum.joined(it.answer.as_ref()?)))
    }

    /// The best explanation so far.
    pub fn draft(&self) -> Option<&Explanation> {
        self.latest[0].draft.as_deref()
    }

    /// Whether the search has outlasted its opening, so that the other shares must run too.
    pub fn wants_helpers(&self) -> bool {
        self.latest[0].task > 0
    }

    /// The fraction is that of the slowest share, which the answer has to wait for.
    pub fn progress(&self) -> Progress {
        let running = if self.wants_helpers() { self.latest.len() } else { 1 };
        let shares = || self.latest[..running].iter().map(|report| report.progress);
        let counted = shares().map(|it| it.found).fold(0, u64::saturating_add);
        Progress {
            work: shares().map(|it| it.work).sum(),
            fraction: shares().map(|it| it.fraction).fold(1.0, f64::min),
            found: self.latest.iter().map(|report| report.seen).fold(counted, u64::max),
        }
    }
}
