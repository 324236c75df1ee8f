//! The job that finds a solution's place in the list, by walking there.

use super::{Answer, Job, Listing, Stop};
use crate::puzzle::{Placement, Puzzle};
use crate::search::Search;

const EFFORT: u64 = 300 * Job::SLICE;

pub struct Ranking {
    listing: Listing,
    solution: Placement,
    passed: u64,
}

impl Ranking {
    pub fn new(puzzle: &Puzzle, solution: &Placement) -> Self {
        let listing = Listing::new(&puzzle.with_as_many_as(solution));
        Self { listing, solution: solution.clone(), passed: 0 }
    }
}

impl Search for Ranking {
    type Outcome = Answer;

    /// Each solution is built, verified and compared too.
    fn work(&self) -> u64 {
        self.listing.work() + self.passed * (20 + self.solution.len() as u64)
    }

    fn step(&mut self) -> Option<Answer> {
        if self.work() > EFFORT {
            return Some(Answer::OutOfReach);
        }
        let Stop::Solution(found) = self.listing.advance(Job::SLICE)? else {
            return Some(Answer::OutOfReach);
        };
        self.passed += 1;
        (found == self.solution).then_some(Answer::Rank(self.passed))
    }
}
