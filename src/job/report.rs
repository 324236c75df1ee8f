use serde::{Deserialize, Serialize};

use super::{Answer, Progress};
use crate::puzzle::{Explanation, Placement};

/// The task of a portion that has run out of them.
pub(super) const PAST_THE_LAST: u64 = u64::MAX;

/// The best so far, of a job that improves on it as it goes. The verifier has passed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Draft {
    Explanation(Box<Explanation>),
    /// Where the goal is the most pieces: the best found, and a number that none can pass.
    Best {
        placement: Placement,
        at_most: usize,
    },
}

/// Where one portion stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) progress: Progress,
    /// Solutions that are known to exist, in whichever portion they lie.
    pub(super) seen: u64,
    /// None of the portion's earlier tasks answers the question. Task 0 is the opening.
    pub(super) task: u64,
    pub(super) answer: Option<Answer>,
    /// Only if it has changed since the last report.
    pub(super) draft: Option<Draft>,
}

impl Report {
    /// Whether the portion is done. Its job is then not advanced again.
    pub fn is_final(&self) -> bool {
        self.answer.is_some()
    }

    /// Becomes a later report, but keeps its draft if that has no newer one.
    pub(super) fn update(&mut self, later: Self) {
        *self = Self { draft: later.draft.or(self.draft.take()), ..later };
    }

    /// The report of a search that needs no helpers.
    pub(super) fn alone(work: u64, fraction: f64, answer: Option<Answer>) -> Self {
        Self {
            progress: Progress { work, fraction, ..Progress::default() },
            answer,
            ..Self::default()
        }
    }
}
