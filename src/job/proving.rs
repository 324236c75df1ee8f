//! Writes the proof that a puzzle is impossible: as a stream for a file, or whole for the page.

use super::{Answer, Job, Progress, Report};
use crate::proof::Prover;
use crate::puzzle::{Puzzle, Reason};
use crate::search::Search;

/// In bytes. The page holds a proof in its memory, more than once.
pub const LONGEST_WHOLE_PROOF: usize = 50_000_000;

pub struct Proving(Prover);

impl Proving {
    /// The puzzle must be impossible for this reason, and have an OPB formula.
    pub fn new(puzzle: &Puzzle, reason: &Reason) -> Self {
        Self(Prover::new(puzzle, reason))
    }

    /// Does about `budget` more work. Gives the next part of the text, and whether that is the last.
    pub fn advance(&mut self, budget: u64) -> (String, bool) {
        let is_last = self.0.advance(budget).is_some();
        (self.0.take_text(), is_last)
    }

    pub fn progress(&self) -> Progress {
        Progress { work: self.0.work(), fraction: self.0.fraction(), ..Progress::default() }
    }

    pub(super) fn into_job(mut self) -> Job {
        let mut proof = String::new();
        Job::of(move |budget| {
            let (text, is_last) = self.advance(budget);
            proof += &text;
            let answer = match is_last {
                _ if proof.len() > LONGEST_WHOLE_PROOF => Some(Answer::OutOfReach),
                true => Some(Answer::Proof(std::mem::take(&mut proof))),
                false => None,
            };
            Report { progress: self.progress(), answer, ..Report::default() }
        })
    }
}
