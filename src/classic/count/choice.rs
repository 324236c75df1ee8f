//! The choice among the ways to count.

use super::counter::{Counter, OutOfReach, Outcome, Part};
use super::queens;
use super::rooks::{RookCount, RookHeat};
use crate::classic::solve::Board;
use crate::puzzle::Classic;
use crate::search::{Search, Tally, Tuning};

/// The best counter for the board. It adds to `blank`. Rooks are divided into shards, not portions.
pub fn best(puzzle: &Classic, part: Part, blank: Tally, tuning: Tuning) -> Box<dyn Counter> {
    let Ok(board) = Board::new(puzzle, tuning) else { return Box::new(Precomputed(Ok(blank))) };
    if puzzle.piece().has_diagonals() {
        queens::counter(&board, part, blank)
            .unwrap_or_else(|| Box::new(Precomputed(Err(OutOfReach))))
    } else if blank.has_map() {
        Box::new(Rooks::Map(RookHeat::new(&board).into()))
    } else {
        Box::new(Rooks::Total(RookCount::new(&board, part.shard).into()))
    }
}

/// An outcome that takes no counting.
struct Precomputed(Outcome);

impl Search for Precomputed {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        0
    }

    fn step(&mut self) -> Option<Outcome> {
        Some(self.0.clone())
    }
}

impl Counter for Precomputed {
    fn fraction(&self) -> f64 {
        0.0
    }
}

enum Rooks {
    Total(Box<RookCount>),
    Map(Box<RookHeat>),
}

impl Search for Rooks {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        match self {
            Self::Total(count) => count.work(),
            Self::Map(heat) => heat.work(),
        }
    }

    fn step(&mut self) -> Option<Outcome> {
        let tally = match self {
            Self::Total(count) => count.step()?.map(|total| Tally { total, squares: Vec::new() }),
            Self::Map(heat) => heat.step()?,
        };
        Some(tally.ok_or(OutOfReach))
    }
}

impl Counter for Rooks {
    fn fraction(&self) -> f64 {
        match self {
            Self::Total(count) => count.fraction(),
            Self::Map(heat) => heat.fraction(),
        }
    }
}
