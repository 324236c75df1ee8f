//! Merges the reports of all portions into the answer that a single thread would give.
//!
//! That answer comes from the earliest task that has one. So an answer stands once every other
//! portion has moved past its task. A portion that runs out of tasks answers "impossible", or gives its
//! part of a count, at a task later than all others. When every portion has, their answers are joined.

use super::report::PAST_THE_LAST;
use super::{Answer, Draft, Progress, Report, Stats};

pub struct Aggregator {
    latest: Vec<Report>,
}

impl Aggregator {
    pub fn new(portions: u32) -> Self {
        Self { latest: vec![Report::default(); portions as usize] }
    }

    /// Takes in a portion's newest report, and gives the answer as soon as it is certain.
    pub fn record(&mut self, portion: u32, report: Report) -> Option<Answer> {
        self.latest[portion as usize].update(report);
        let earliest = self.latest.iter().min_by_key(|it| (it.task, !it.is_final()))?;
        if earliest.task < PAST_THE_LAST {
            return earliest.answer.clone();
        }
        let (first, others) = self.latest.split_first()?;
        others
            .iter()
            .try_fold(first.answer.clone()?, |sum, it| Some(sum.joined(it.answer.as_ref()?)))
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.latest[0].draft.as_ref()
    }

    /// Whether the search has outlasted its opening, so that the other portions must run too.
    pub fn wants_helpers(&self) -> bool {
        self.latest[0].task > 0
    }

    /// The fraction is that of the slowest portion, which the answer has to wait for.
    pub fn progress(&self) -> Progress {
        let running = if self.wants_helpers() { self.latest.len() } else { 1 };
        let portions = || self.latest[..running].iter().map(|report| report.progress);
        let counted = portions().map(|it| it.found).fold(0, u64::saturating_add);
        Progress {
            work: portions().map(|it| it.work).sum(),
            fraction: portions().map(|it| it.fraction).fold(1.0, f64::min),
            found: self.latest.iter().map(|report| report.seen).fold(counted, u64::max),
            stats: portions().fold(Stats::default(), |sum, it| sum + it.stats),
        }
    }
}
