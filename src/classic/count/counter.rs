//! The one shape of the ways to count.

use crate::search::{Portion, Search, Tally};

/// The solutions that one thread counts: its portion of a machine's shard.
///
/// A count is cut into tasks in a way that may depend on the number of shards, but never on the
/// number of portions. So a shard holds the same solutions on any number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shard: Portion,
    pub portion: Portion,
}

impl Part {
    /// With the most threads, the number of parts still fits in a [`Portion`].
    pub const MOST_SHARDS: u32 = 1_000_000;

    /// Its tasks among those of the whole count.
    pub(super) fn tasks(self) -> Portion {
        let Self { shard, portion } = self;
        Portion { index: shard.index + shard.of * portion.index, of: shard.of * portion.of }
    }
}

/// The board can be counted only by walking through its solutions.
#[derive(Clone, Copy, Debug)]
pub struct OutOfReach;

pub type Outcome = Result<Tally, OutOfReach>;

pub trait Counter: Search<Outcome = Outcome> + Send {
    /// The solutions counted so far.
    fn found(&self) -> u64 {
        0
    }

    /// An estimate, from 0 to 1, of how much of the work is done.
    fn fraction(&self) -> f64;
}
