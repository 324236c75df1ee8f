//! Merges the reports of all shares into the answer that a single thread would give.
//!
//! That answer comes from the earliest task that has one. So an answer stands once every other
//! share has moved past its task. A share that runs out of tasks answers "impossible" at a task
//! later than all others, which stands only when every share has said the same.

use super::{Answer, Progress, Report};

pub struct Ledger {
    latest: Vec<Report>,
}

impl Ledger {
    pub fn new(shares: u32) -> Self {
        Self { latest: vec![Report::default(); shares as usize] }
    }

    /// Takes in a share's newest report, and gives the answer as soon as it is certain.
    pub fn record(&mut self, share: u32, report: Report) -> Option<Answer> {
        self.latest[share as usize] = report;
        let earliest = self.latest.iter().min_by_key(|it| (it.task, !it.is_final()))?;
        earliest.answer.clone()
    }

    /// Whether the search has outlasted its opening, so that the other shares must run too.
    pub fn wants_helpers(&self) -> bool {
        self.latest[0].task > 0
    }

    pub fn progress(&self) -> Progress {
        let shares = || self.latest.iter().map(|report| report.progress);
        let fractions: f64 = shares().map(|it| it.fraction).sum();
        Progress {
            work: shares().map(|it| it.work).sum(),
            fraction: fractions / self.latest.len() as f64,
        }
    }
}
