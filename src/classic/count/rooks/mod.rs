//! Counts rooks exactly, without visiting the solutions.
//!
//! A matching tells whether there is any. The board then falls into parts that share no line, and
//! each is counted in the way that is cheapest for it: a [`frontier`] over its open squares, a
//! sum by [`inclusion_exclusion`] over its blocked ones, or [`glynn`]'s formula.
//!
//! The problem is #P-complete. Where a large board suits none of these ways, the searches here give
//! `None`, for "out of reach", rather than run for centuries or fill the memory.

mod calculation;
mod frontier;
mod glynn;
mod heat;
mod inclusion_exclusion;
mod minors;
mod pattern;
mod plan;
mod polynomials;
mod signs;
mod sweep;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;

pub use heat::RookHeat;
pub use polynomials::RookPolynomials;

use crate::classic::solve::{Board, Matching};
use crate::puzzle::{Axis, Square};
use crate::search::{Portion, Search, Tuned};
use calculation::{Calculation, Cheapest};

/// A count that costs more than this, about a second, is worth making smaller for each shard.
const LONG: Tuned<f64> = Tuned { release: 1e8, brief: 30.0 };

/// The number of solutions in one shard. Shards are disjoint sets of solutions.
///
/// On a long count, the shards divide the squares of a row among them, and pin a rook there, for as
/// long as there are enough shards to go round. Those that then have the same pins take the solutions
/// by turns. A pin at best halves the work, so a few threads gain nothing: give one the whole.
pub struct RookCount {
    matching: Matching,
    shard: Portion,
    calculation: Option<Cheapest>,
    work: u64,
}

impl RookCount {
    pub fn new(board: &Board, shard: Portion) -> Self {
        Self { matching: Matching::new(board.clone()), shard, calculation: None, work: 0 }
    }

    pub fn fraction(&self) -> f64 {
        self.calculation.as_ref().map_or(0.0, Calculation::fraction)
    }

    fn plan(&mut self) {
        let board = self.matching.board();
        let calculation = plan::solutions(&self.matching);
        self.work += 10 * board.puzzle().blocked().len() as u64 + u64::from(board.size());
        let Portion { index, of } = self.shard;
        if of > 1
            && calculation.cost() > LONG[board.tuning]
            && let Some(choices) = fewest_choices(board, of)
        {
            let count = choices.len() as u32;
            let pinned = board.with_pinned([choices[(index % count) as usize]].into_iter());
            self.shard = Portion { index: index / count, of: (of - index % count).div_ceil(count) };
            self.matching = Matching::new(pinned);
        } else {
            self.calculation = Some(calculation);
        }
    }
}

/// The open squares of the first row that has the fewest, from 2 to `most`.
///
/// It counts them from the blocked squares, since listing them in every row would cost N².
fn fewest_choices(board: &Board, most: u32) -> Option<Vec<Square>> {
    let is_free = |&column: &u32| board.is_free(Axis::Column.line(column));
    let choices = |row| {
        let blocked = board.puzzle().blocked().row(row).filter(is_free).count();
        board.unpinned() - blocked as u32
    };
    let rows = board.free_lines(Axis::Row).map(|row| (choices(row), row));
    let (_, row) = rows.filter(|(choices, _)| (2..=most).contains(choices)).min()?;
    Some(board.open_in(row, &board.free_columns()).collect())
}

impl Search for RookCount {
    /// `None` if the count is out of reach.
    type Outcome = Option<BigUint>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        if let Some(calculation) = &mut self.calculation {
            let Portion { index, of } = self.shard;
            let count = calculation.step_within(&mut self.work)?.and_then(|mut it| it.pop());
            return Some(count.map(|count| (count + (of - 1 - index)) / of));
        }
        if self.matching.step_within(&mut self.work)?.is_err() {
            return Some(Some(BigUint::ZERO));
        }
        self.plan();
        None
    }
}
