//! Counts the solutions, and maps where they stand.
//!
//! The [`Sweep`] does any board with many solutions. Two others run beside it, and the first to finish wins:
//! a search that lists the solutions, for few that are hard to come by, and a *specialist* where there is one.

mod course;
mod few;
mod limits;
mod packing;
mod polynomials;
mod sweep;
mod symmetry;

use std::sync::Arc;

use num_bigint::BigUint;

pub use polynomials::PolynomialSearch;
pub use symmetry::SymmetricCount;

use super::Model;
use super::solve::{Branch, ClauseLearning};
use crate::classic::count as classic;
use crate::puzzle::General;
use crate::search::{Portion, Progress, Search, Tally};
use course::Place;
use few::Few;
use polynomials::{Coefficient, Padded};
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
    aim: Aim,
    sweep: Sweep,
    lister: Option<Box<dyn Search<Outcome = Option<Vec<usize>>> + Send>>,
    /// What the lister has met.
    listed: Tally,
    specialist: Option<Box<dyn classic::Counter>>,
    work: u64,
}

impl Counter {
    /// `wanted` counts the pins too.
    pub fn new(puzzle: &General, model: Arc<Model>, wanted: usize, aim: Aim) -> Self {
        let pieces = wanted - model.placed.len();
        let places = course::of_squares(puzzle, &model);
        let tasks = tasks(&model, &places, pieces, aim);
        let blank =
            if aim == Aim::Heat { Tally::with_map(puzzle.shape()) } else { Tally::default() };
        Self {
            aim,
            sweep: Sweep::new(model.clone(), places, tasks),
            lister: match aim {
                Aim::Shard(_) => None,
                _ if model.has_quotas() => Some(Box::new(ClauseLearning::new(&model))),
                _ => Some(Box::new(Branch::listing(model.clone(), pieces))),
            },
            specialist: specialist(puzzle, &model, pieces, aim, &blank),
            listed: blank,
            work: 0,
            model,
        }
    }

    pub fn progress(&self) -> Progress {
        let swept = u64::try_from(self.sweep.found()).unwrap_or(u64::MAX);
        let (fraction, found) =
            self.specialist.as_ref().map_or((0.0, 0), |it| (it.fraction(), it.found()));
        let found = swept.max(self.listed.at_least()).max(found);
        Progress {
            work: self.work,
            fraction: self.sweep.fraction().max(fraction),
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

fn specialist(
    puzzle: &General,
    model: &Model,
    pieces: usize,
    aim: Aim,
    blank: &Tally,
) -> Option<Box<dyn classic::Counter>> {
    match aim {
        Aim::Shard(_) => None,
        Aim::Total if let Some(padded) = Padded::new(puzzle) => {
            Some(Box::new(Coefficient { padded, pieces }))
        }
        _ if let Some(counter) = classic::of_rectangle(puzzle, blank.clone(), model.tuning) => {
            Some(counter)
        }
        Aim::Total if !model.has_quotas() && Few::PIECES.contains(&pieces) => {
            Some(Box::new(Few::new(model, pieces)))
        }
        _ => None,
    }
}

/// Their counts add up to the total, or for a map they are the total and then each free square's.
fn tasks(model: &Model, places: &[Place], pieces: usize, aim: Aim) -> Vec<Task> {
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
            for (nth, &Place { square, .. }) in (0..).zip(places) {
                tasks.extend(shard.owns(nth).then(|| (model.after(square, &position), pieces - 1)));
                position.free.remove(square);
            }
        }
        _ => {}
    }
    tasks
}

impl Search for Counter {
    type Outcome = Tally;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Tally> {
        let swept = self.sweep.work();
        let fair_share = match self.listed.at_least() {
            // A published board of stars has one solution.
            0 | 1 if self.model.has_quotas() => ODDS * swept,
            found if found < MANY => swept,
            _ => swept / ODDS / ODDS,
        };
        if let Some(specialist) = self.specialist.as_mut().filter(|it| it.work() < ODDS / 2 * swept)
        {
            let tally = specialist.step_within(&mut self.work)?.ok();
            self.specialist = None;
            tally
        } else if let Some(lister) = self.lister.as_mut().filter(|it| it.work() < fair_share) {
            let Some(pieces) = lister.step_within(&mut self.work)? else {
                return Some(std::mem::take(&mut self.listed));
            };
            self.listed.add(1, self.model.placement(&pieces).squares());
            None
        } else {
            let counts = self.sweep.step_within(&mut self.work)?;
            Some(self.tally_of(counts))
        }
    }
}

#[test]
fn each_specialist_and_the_sweep_count_as_brute_force_does() {
    use crate::testing::{brute_force, finish, general_puzzles, map_of};

    let mut specialists = 0;
    for puzzle in general_puzzles(1_500, 7).filter(|it| it.piece_count().is_some_and(|it| it <= 6))
    {
        let Ok(model) = Model::new(&puzzle).map(Arc::new) else { continue };
        let map = map_of(&puzzle, &brute_force(&puzzle));
        for aim in [Aim::Total, Aim::Heat] {
            let mut counter = Counter::new(&puzzle, model.clone(), puzzle.pieces_or_pins(), aim);
            let expected = if aim == Aim::Heat {
                map.clone()
            } else {
                Tally { squares: Vec::new(), ..map.clone() }
            };
            if let Some(mut specialist) = counter.specialist.take() {
                assert_eq!(specialist.advance(u64::MAX).unwrap().unwrap(), expected, "{puzzle:?}");
                specialists += 1;
            }
            assert_eq!(finish(Counter { lister: None, ..counter }), expected, "{puzzle:?}");
        }
    }
    assert!(specialists > 500, "{specialists}");
}
