//! Counts the solutions, maps where they stand, and walks through them in order.

mod census;
#[allow(dead_code, unused_imports)]
mod rooks;
mod tally;
mod tour;
mod walk;

pub use census::{Census, Counted};
pub use tally::Tally;
pub use walk::{Order, Stop, Walk};

use crate::puzzle::Puzzle;
use crate::solve::{Board, Search, Share};
use tour::Tour;

/// The solutions that one thread counts: its share of a machine's shard.
///
/// A count is cut into tasks in a way that may depend on the number of shards, but never on the
/// number of shares. So a shard holds the same solutions on any number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shard: Share,
    pub share: Share,
}

impl Part {
    /// With the most threads, the number of parts still fits in a [`Share`].
    pub const MOST_SHARDS: u32 = 1_000_000;

    /// Its tasks among those of the whole count.
    fn tasks(self) -> Share {
        let Self { shard, share } = self;
        Share { index: shard.index + shard.of * share.index, of: shard.of * share.of }
    }
}

trait Counter: Search<Outcome = Tally> + Send {
    /// The solutions counted so far.
    fn found(&self) -> u64;

    /// An estimate, from 0 to 1, of how much of the work is done.
    fn fraction(&self) -> f64;
}

/// The best counter for the board. It adds to `blank`.
fn counter(puzzle: &Puzzle, part: Part, blank: Tally) -> Box<dyn Counter> {
    match Board::new(puzzle) {
        Ok(_) if part.tasks().index == 0 => Box::new(Tour::new(puzzle, blank)),
        _ => Box::new(Idle(blank)),
    }
}

/// The counter of a part that holds no solutions.
struct Idle(Tally);

impl Search for Idle {
    type Outcome = Tally;

    fn work(&self) -> u64 {
        0
    }

    fn step(&mut self) -> Option<Tally> {
        Some(self.0.clone())
    }
}

impl Counter for Idle {
    fn found(&self) -> u64 {
        0
    }

    fn fraction(&self) -> f64 {
        1.0
    }
}
