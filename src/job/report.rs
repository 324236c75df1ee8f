use serde::{Deserialize, Serialize};

use super::{Answer, Explanation, Progress};

/// The task of a share that has run out of them.
pub(super) const PAST_THE_LAST: u64 = u64::MAX;

/// Where one share stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) progress: Progress,
    /// Solutions that are known to exist, in whichever share they lie.
    pub(super) seen: u64,
    /// None of the share's earlier tasks answers the question. Task 0 is the opening.
    pub(super) task: u64,
    pub(super) answer: Option<Answer>,
    /// The best explanation so far, unless it is large and has been reported before.
    pub(super) draft: Option<Box<Explanation>>,
}

impl Report {
    /// Whether the share is done. Its job is then not advanced again.
    pub fn is_final(&self) -> bool {
        self.answer.is_some()
    }

    /// The report of a search that needs no helpers.
    pub(super) fn alone(work: u64, fraction: f64, answer: Option<Answer>) -> Self {
        Self { progress: Progress { work, fraction, found: 0 }, answer, ..Self::default() }
    }
}
