//! Counts the solutions, and maps where they stand.
//!
//! The [`Sweep`] does boards with many solutions. Two others run beside it, and the first to finish wins:
//! a search that lists them, for few solutions that are hard to come by, and for rooks without walls the rook
//! polynomial.

mod course;
mod polynomials;
mod sweep;
mod symmetry;

use std::sync::Arc;

use num_bigint::BigUint;

pub use polynomials::PolynomialSearch;
pub use symmetry::SymmetricCount;

use super::Model;
use super::solve::{Branch, ClauseLearning};
use crate::puzzle::General;
use crate::search::{Portion, Progress, Search, Tally};
use course::Course;
use polynomials::Padded;
use sweep::{Sweep, Task};

/// Once the lister has met this many solutions, the sweep has most of the work.
const MANY: u64 = 1_000;

/// How many times more work the likelier of the two gets.
const ODDS: u64 = 8;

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
    lister: Option<Box<dyn Search<Outcome = Option<Vec<usize>>> + Send>>,
    /// What the lister has met.
    listed: Tally,
    padded: Option<Padded>,
    padded_work: u64,
}

impl Counter {
    /// `wanted` counts the pins too.
    pub fn new(puzzle: &General, model: Arc<Model>, wanted: usize, aim: Aim) -> Self {
        let pieces = wanted - model.placed.len();
        let course = Course::of_squares(model.clone(), puzzle.shape());
        let tasks = tasks(&course, pieces, aim);
        Self {
            pieces,
            aim,
            sweep: Sweep::new(course, tasks),
            lister: match aim {
                Aim::Shard(_) => None,
                _ if model.has_quotas() => Some(Box::new(ClauseLearning::new(&model))),
                _ => Some(Box::new(Branch::listing(model.clone(), pieces))),
            },
            listed: if aim == Aim::Heat {
                Tally::with_map(puzzle.shape())
            } else {
                Tally::default()
            },
            padded: (aim == Aim::Total).then(|| Padded::new(puzzle)).flatten(),
            padded_work: 0,
            model,
        }
    }

    pub fn progress(&self) -> Progress {
        let swept = u64::try_from(self.sweep.found()).unwrap_or(u64::MAX);
        let found = swept.max(self.listed.at_least());
        Progress {
            work: self.work(),
            fraction: self.sweep.fraction(),
            found,
            ..Progress::default()
        }
    }

    fn tally_of(&self, counts: Vec<BigUint>) -> Tally {
        if self.aim != Aim::Heat {
            return Tally { total: counts.iter().sum(), squares: Vec::new() };
        }
        let mut tally = self.listed.clone();
        tally.squares.iter_mut().for_each(|row| row.fill(BigUint::ZERO));
        tally.total = counts[0].clone();
        let pinned = self.model.placed.iter().map(|pin| (pin, &counts[0]));
        for (square, count) in self.model.squares.iter().zip(&counts[1..]).chain(pinned) {
            tally.squares[square.row as usize][square.column as usize] = count.clone();
        }
        tally
    }
}

/// Their counts add up to the total, or for a map they are the total and then each free square's.
fn tasks(course: &Course, pieces: usize, aim: Aim) -> Vec<Task> {
    let model = &course.model;
    let mut position = model.start();
    let mut tasks = Vec::new();
    if !matches!(aim, Aim::Shard(shard) if pieces > 0 || !shard.owns(0)) {
        tasks.push((position.clone(), pieces));
    }
    match aim {
        Aim::Heat if pieces > 0 => {
            tasks.extend(position.free.ones().map(|it| (model.after(it, &position), pieces - 1)));
        }
        Aim::Shard(shard) if pieces > 0 => {
            for item in 0..course.items.len() {
                if shard.owns(item as u64) {
                    tasks.extend(course.with(item, &position).map(|it| (it, pieces - 1)));
                }
                course.rule_out(item, &mut position);
            }
        }
        _ => {}
    }
    tasks
}

impl Search for Counter {
    type Outcome = Tally;

    fn work(&self) -> u64 {
        self.sweep.work() + self.lister.as_ref().map_or(0, |it| it.work()) + self.padded_work
    }

    fn step(&mut self) -> Option<Tally> {
        let swept = self.sweep.work();
        let fair_share = match self.listed.at_least() {
            // A published board of stars has one solution.
            0 | 1 if self.model.has_quotas() => ODDS * swept,
            found if found < MANY => swept,
            _ => swept / ODDS,
        };
        if let Some(padded) = self.padded.as_mut().filter(|it| it.work() < swept) {
            let Some(polynomials) = padded.step_within(&mut self.padded_work)? else {
                self.padded = None;
                return None;
            };
            let total = polynomials.open.get(self.pieces).cloned().unwrap_or_default();
            Some(Tally { total, squares: Vec::new() })
        } else if let Some(lister) = self.lister.as_mut().filter(|it| it.work() < fair_share) {
            let Some(pieces) = lister.step()? else {
                return Some(std::mem::take(&mut self.listed));
            };
            self.listed.add(1, self.model.placement(&pieces).squares());
            None
        } else {
            let counts = self.sweep.step()?;
            Some(self.tally_of(counts))
        }
    }
}
