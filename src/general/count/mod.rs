//! Counts the solutions, and maps where they stand.
//!
//! The [`Sweep`] does most boards. Two others run beside it, and the first to finish wins: a walk, for
//! few solutions that are hard to come by, and for rooks without walls the rook polynomial.

mod items;
mod polynomials;
mod sweep;
mod symmetry;

use std::sync::Arc;

use num_bigint::BigUint;

pub use polynomials::PolynomialSearch;
pub use symmetry::SymmetricCount;

use super::{Model, Walk};
use crate::puzzle::General;
use crate::search::{Order, Portion, Progress, Search, Stop, Tally};
use items::Items;
use polynomials::Padded;
use sweep::Sweep;

/// The sweep has this much work for each unit of the walk's.
const SWEEP_TO_WALK: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Total,
    Heat,
    /// The solutions whose first piece, in the order of the sweep, has a number that the shard owns.
    Shard(Portion),
}

pub struct Counter {
    model: Arc<Model>,
    /// Besides the pins.
    pieces: usize,
    aim: Aim,
    sweep: Sweep,
    walk: Option<Walk>,
    /// What the walk has met.
    walked: Tally,
    padded: Option<Padded>,
    work: u64,
}

impl Counter {
    /// `wanted` counts the pins too.
    pub fn new(puzzle: &General, model: Arc<Model>, wanted: usize, aim: Aim) -> Self {
        let pieces = wanted - model.placed.len();
        let items = Items::of_squares(&model, puzzle.shape());
        let all = items.all();
        let with_pieces = all.ones().filter(|_| pieces > 0);
        let tasks = match aim {
            Aim::Total => vec![(all.clone(), pieces)],
            Aim::Heat => {
                let each = with_pieces.map(|item| (items.after(item, &all), pieces - 1));
                [(all.clone(), pieces)].into_iter().chain(each).collect()
            }
            Aim::Shard(shard) if pieces == 0 && shard.owns(0) => vec![(all.clone(), 0)],
            Aim::Shard(shard) => {
                Vec::from_iter(with_pieces.filter(|&it| shard.owns(it as u64)).map(|item| {
                    let mut later = items.after(item, &all);
                    later.remove_range(..item);
                    (later, pieces - 1)
                }))
            }
        };
        let is_whole = !matches!(aim, Aim::Shard(_));
        Self {
            pieces,
            aim,
            sweep: Sweep::new(items, tasks),
            walk: is_whole.then(|| Walk::new(model.clone(), wanted, Order::Ascending)),
            walked: if aim == Aim::Heat {
                Tally::with_map(puzzle.shape())
            } else {
                Tally::default()
            },
            padded: (aim == Aim::Total).then(|| Padded::new(puzzle)).flatten(),
            work: 0,
            model,
        }
    }

    pub fn progress(&self) -> Progress {
        let swept = u64::try_from(self.sweep.found()).unwrap_or(u64::MAX);
        let found = swept.max(self.walked.at_least());
        Progress { work: self.work, fraction: self.sweep.fraction(), found }
    }

    fn tally_of(&self, counts: Vec<BigUint>) -> Tally {
        if self.aim != Aim::Heat {
            return Tally { total: counts.iter().sum(), squares: Vec::new() };
        }
        let mut tally = self.walked.clone();
        tally.squares.iter_mut().for_each(|row| row.fill(BigUint::ZERO));
        tally.total = counts[0].clone();
        let free = self.sweep.items.squares.iter().map(|item| self.model.squares[item[0]]);
        let pinned = self.model.placed.iter().map(|&pin| (pin, &counts[0]));
        for (square, count) in free.zip(&counts[1..]).chain(pinned) {
            tally.squares[square.row as usize][square.column as usize] = count.clone();
        }
        tally
    }
}

impl Search for Counter {
    type Outcome = Tally;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Tally> {
        let swept = self.sweep.work();
        if let Some(padded) = self.padded.as_mut().filter(|it| it.work() < swept) {
            let Some(polynomials) = padded.step_within(&mut self.work)? else {
                self.padded = None;
                return None;
            };
            let total = polynomials.open.get(self.pieces).cloned().unwrap_or_default();
            Some(Tally { total, squares: Vec::new() })
        } else if let Some(walk) = self.walk.as_mut().filter(|it| it.work() < swept / SWEEP_TO_WALK)
        {
            let Stop::Solution(solution) = walk.step_within(&mut self.work)? else {
                return Some(std::mem::take(&mut self.walked));
            };
            self.walked.add(1, solution.squares());
            None
        } else {
            let counts = self.sweep.step_within(&mut self.work)?;
            Some(self.tally_of(counts))
        }
    }
}
