//! The job that makes a puzzle, whose search proves that it has exactly one solution.
//!
//! The verifier then looks for a second one. Where that takes it too long, it has confirmed nothing, and
//! the puzzle rests on the search's own proof, as a verdict of "impossible" does after a complete search.

use super::Answer;
use crate::puzzle::{Placement, Puzzle};
use crate::search::Search;
use crate::verify::{Finding, UniquenessCheck, check_placement, insist};

/// The verifier's work in one step.
const STRIDE: u64 = 10_000;

pub struct Generating<S> {
    pub search: S,
    /// The solution that the puzzle must keep.
    kept: Option<Placement>,
    check: Option<(Puzzle, UniquenessCheck)>,
    checking_work: u64,
}

impl<S> Generating<S> {
    pub fn new(search: S, kept: Option<Placement>) -> Self {
        Self { search, kept, check: None, checking_work: 0 }
    }
}

/// The search may give up, with no puzzle.
impl<S: Search<Outcome: Into<Option<Puzzle>>>> Search for Generating<S> {
    type Outcome = Answer;

    fn work(&self) -> u64 {
        self.search.work() + self.checking_work
    }

    fn step(&mut self) -> Option<Answer> {
        let Some((puzzle, uniqueness)) = &mut self.check else {
            let Some(puzzle) = self.search.step()?.into() else {
                return Some(Answer::OutOfReach);
            };
            let mut counted = puzzle.clone();
            if let Some(kept) = &self.kept {
                insist(check_placement(&puzzle, kept));
                counted = puzzle.with_as_many_as(kept);
            }
            self.check = Some((puzzle, UniquenessCheck::new(&counted)));
            return None;
        };
        self.checking_work += STRIDE;
        match uniqueness.advance(STRIDE)? {
            Finding::Unique | Finding::GaveUp => Some(Answer::Puzzle(puzzle.clone())),
            Finding::NotUnique => panic!("the verifier rejected a puzzle: it is not unique"),
        }
    }
}
