//! Finds a solution, or proves that there is none: by backtracking at first, and then with bounds.

use std::sync::Arc;

use super::solve::{Optimiser, simplest_reason};
use super::{Model, Walk};
use crate::classic::solve::Method;
use crate::puzzle::Reason;
use crate::search::{Algorithm, Order, Search, Stats, Stop, Tuned, Verdict};

/// The work that backtracking has first, so that a small board gives the first solution of its list.
const OPENING: Tuned<u64> = Tuned { release: 50_000, brief: 20 };

pub struct Solver {
    method: Method,
    wanted: Option<usize>,
    model: Arc<Model>,
    backtracking: Option<Walk>,
    /// The work and the figures of the backtracking, which outlast it.
    backtracked: u64,
    tried: Stats,
    pub optimiser: Optimiser,
}

impl Solver {
    /// `wanted` counts the pins too, and is none for the most.
    pub fn new(model: Arc<Model>, wanted: Option<usize>, method: Method, seed: u64) -> Self {
        let backtracking =
            wanted.map(|it| Walk::new(model.clone(), it, Order::Ascending).unaided());
        let optimiser = Optimiser::new(model.clone(), wanted, seed);
        Self {
            method,
            wanted,
            model,
            backtracking,
            backtracked: 0,
            tried: Stats::default(),
            optimiser,
        }
    }

    pub fn stats(&self) -> Stats {
        self.tried + self.optimiser.stats()
    }

    pub fn algorithm(&self) -> Algorithm {
        if self.backtracking.is_some() { Algorithm::Backtrack } else { self.optimiser.algorithm }
    }
}

impl Search for Solver {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.backtracked + self.optimiser.work()
    }

    fn step(&mut self) -> Option<Verdict> {
        let is_opening = self.method == Method::Auto;
        let Some(walk) = &mut self.backtracking else {
            return match self.optimiser.step()? {
                Verdict::Impossible(Reason::Exhausted) if self.model.has_quotas() => Some(
                    Verdict::Impossible(simplest_reason(&self.model).unwrap_or(Reason::Exhausted)),
                ),
                // Backtracking cannot tell how many fit, but it finds the first placement of that many.
                Verdict::Solved(most) if !is_opening && self.wanted.is_none() => {
                    let walk = Walk::new(self.model.clone(), most.len(), Order::Ascending);
                    self.backtracking = Some(walk.unaided());
                    None
                }
                verdict => Some(verdict),
            };
        };
        let stop = walk.step();
        self.backtracked = walk.work();
        self.tried = walk.stats();
        match stop {
            Some(Stop::Solution(placement)) => return Some(Verdict::Solved(placement)),
            Some(_) if !is_opening => return Some(Verdict::Impossible(Reason::Exhausted)),
            // The optimiser may have a better reason.
            Some(_) => self.backtracking = None,
            None if is_opening && self.backtracked > OPENING[self.model.tuning] => {
                self.backtracking = None
            }
            None => {}
        }
        None
    }
}
