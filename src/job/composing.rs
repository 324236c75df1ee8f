//! The job that makes a puzzle, and has the verifier confirm that it has exactly one solution.

use super::Answer;
use crate::puzzle::{Classic, Placement};
use crate::search::Search;
use crate::verify::{Refutation, check_placement, insist};

/// The verifier's work in one step.
const STRIDE: u64 = 10_000;

pub struct Composing<S> {
    search: S,
    /// The solution that the puzzle must keep.
    kept: Option<Placement>,
    check: Option<(Classic, Refutation)>,
    checking_work: u64,
}

impl<S> Composing<S> {
    pub fn new(search: S, kept: Option<Placement>) -> Self {
        Self { search, kept, check: None, checking_work: 0 }
    }
}

impl<S: Search<Outcome = Classic>> Search for Composing<S> {
    type Outcome = Answer;

    fn work(&self) -> u64 {
        self.search.work() + self.checking_work
    }

    fn step(&mut self) -> Option<Answer> {
        let Some((puzzle, refutation)) = &mut self.check else {
            let puzzle = self.search.step()?;
            if let Some(kept) = &self.kept {
                insist(check_placement(&puzzle, kept));
            }
            let refutation = Refutation::of_all_but_one(&puzzle);
            self.check = Some((puzzle, refutation));
            return None;
        };
        self.checking_work += STRIDE;
        insist(refutation.advance(STRIDE)?);
        Some(Answer::Puzzle(puzzle.clone().into()))
    }
}
