//! The one shape of the ways to count, and the choice among them.

use super::rooks::{RookCount, RookShares};
use super::{Tally, queens};
use crate::puzzle::{Piece, Puzzle};
use crate::solve::{Board, Search, Share};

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
    pub(super) fn tasks(self) -> Share {
        let Self { shard, share } = self;
        Share { index: shard.index + shard.of * share.index, of: shard.of * share.of }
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

/// The best counter for the board. It adds to `blank`. Rooks are divided into shards, not shares.
pub fn best(puzzle: &Puzzle, part: Part, blank: Tally) -> Box<dyn Counter> {
    let Ok(board) = Board::new(puzzle) else { return Box::new(Foregone(Ok(blank))) };
    match puzzle.piece() {
        Piece::Queen => queens::counter(&board, part, blank)
            .unwrap_or_else(|| Box::new(Foregone(Err(OutOfReach)))),
        Piece::Rook if blank.has_map() => Box::new(Rooks::Map(RookShares::new(&board).into())),
        Piece::Rook => Box::new(Rooks::Total(RookCount::new(&board, part.shard).into())),
    }
}

/// An outcome that takes no counting.
struct Foregone(Outcome);

impl Search for Foregone {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        0
    }

    fn step(&mut self) -> Option<Outcome> {
        Some(self.0.clone())
    }
}

impl Counter for Foregone {
    fn fraction(&self) -> f64 {
        0.0
    }
}

enum Rooks {
    Total(Box<RookCount>),
    Map(Box<RookShares>),
}

impl Search for Rooks {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        match self {
            Self::Total(count) => count.work(),
            Self::Map(shares) => shares.work(),
        }
    }

    fn step(&mut self) -> Option<Outcome> {
        let tally = match self {
            Self::Total(count) => count.step()?.map(|total| Tally { total, squares: Vec::new() }),
            Self::Map(shares) => shares.step()?.map(|it| {
                let rows = it.through.chunks(it.through.len().isqrt());
                Tally { squares: rows.map(<[_]>::to_vec).collect(), total: it.total }
            }),
        };
        Some(tally.ok_or(OutOfReach))
    }
}

impl Counter for Rooks {
    fn fraction(&self) -> f64 {
        match self {
            Self::Total(count) => count.fraction(),
            Self::Map(shares) => shares.fraction(),
        }
    }
}
