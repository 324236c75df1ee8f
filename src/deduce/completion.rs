//! Asks whether a puzzle still has a solution after some moves, or a second one.

use std::sync::Arc;

use crate::classic::solve::Solver;
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{Classic, Family, Puzzle, Square};
use crate::search::{Search, Tuning, Verdict};

/// The classic solver's work in one step.
const STRIDE: u64 = 10_000;

/// What is left of a puzzle, in the form that its solver takes. The classic one is far faster.
pub enum Remainder {
    Classic(Classic),
    /// With the number of pieces in a solution.
    General(Arc<Model>, usize),
}

impl Remainder {
    /// The pins must break no rule, and `wanted` counts them too.
    pub fn new(puzzle: &Puzzle, wanted: usize) -> Self {
        match puzzle.family() {
            Family::Classic(classic) => Self::Classic(classic),
            Family::General(_) => {
                Self::General(Model::new(puzzle).expect("the pins break no rule").into(), wanted)
            }
        }
    }

    /// The pieces must be able to stand together. A cross keeps pieces off its square, but is never a wall.
    pub fn after(&self, pieces: &[Square], crosses: &[Square]) -> Self {
        match self {
            Self::Classic(it) => {
                Self::Classic(it.with_closed(crosses).with_pinned(pieces.iter().copied()))
            }
            Self::General(model, wanted) => {
                Self::General(model.after_moves(pieces, crosses).into(), *wanted)
            }
        }
    }

    pub fn solve(&self, seed: u64) -> Completion {
        match self {
            Self::Classic(it) => {
                Completion::Classic(Solver::whole(it, seed, Tuning::Release).into())
            }
            Self::General(model, wanted) => {
                Completion::General(Optimiser::new(model.clone(), Some(*wanted), seed).into())
            }
        }
    }
}

pub enum Completion {
    Classic(Box<Solver>),
    General(Box<Optimiser>),
}

impl Search for Completion {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        match self {
            Self::Classic(solver) => solver.progress().work,
            Self::General(optimiser) => optimiser.work(),
        }
    }

    fn step(&mut self) -> Option<Verdict> {
        match self {
            Self::Classic(solver) => solver.advance(STRIDE),
            Self::General(optimiser) => optimiser.step(),
        }
    }
}
