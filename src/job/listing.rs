//! The one question whose answer is a stream.

use crate::classic::count::{Order, Stop, Walk};
use crate::puzzle::{Classic, Placement, Puzzle, Rules};
use crate::search::Search;
use crate::verify::{check_placement, insist};

/// Gives the solutions one after another, each passed by the verifier.
pub struct Listing {
    puzzle: Classic,
    walk: Walk,
}

impl Listing {
    /// In lexicographic order, from the first.
    pub fn new(puzzle: &Puzzle) -> Self {
        match puzzle.rules() {
            Rules::Classic(puzzle) => Self { walk: Walk::new(&puzzle, Order::Ascending), puzzle },
            Rules::General(_) => todo!(),
        }
    }

    /// From the start of the order if `from` is no solution.
    pub(super) fn after(puzzle: &Classic, order: Order, from: &Placement) -> Self {
        let walk = match check_placement(puzzle, from) {
            Ok(()) => Walk::after(puzzle, order, from),
            Err(_) => Walk::new(puzzle, order),
        };
        Self { puzzle: puzzle.clone(), walk }
    }

    /// Does about `budget` more work, or less if it comes to a stop.
    pub fn advance(&mut self, budget: u64) -> Option<Stop> {
        let stop = self.walk.advance(budget)?;
        if let Stop::Solution(placement) = &stop {
            insist(check_placement(&self.puzzle, placement));
        }
        Some(stop)
    }

    pub fn work(&self) -> u64 {
        self.walk.work()
    }
}
