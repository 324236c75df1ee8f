//! The choice among the ways to count.

use super::counter::{Counter, OutOfReach, Outcome, Part};
use super::rooks::{RookCount, RookShares};
use super::{Tally, queens};
use crate::puzzle::{Piece, Puzzle};
use crate::solve::{Board, Search};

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
