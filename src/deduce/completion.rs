//! Asks whether a puzzle still has a solution after some more pieces and crosses.

use std::sync::Arc;

use crate::classic::count::Another;
use crate::classic::solve::Solver;
use crate::general::solve::Optimiser;
use crate::general::{Model, Rival};
use crate::puzzle::{Family, Placement, Puzzle, Square};
use crate::search::{Search, Tuning, Verdict};

/// The classic solver's work in one step.
const STRIDE: u64 = 10_000;

/// The classic solver is far faster on the boards that it can take.
pub enum Completion {
    Classic(Box<Solver>),
    General(Box<Optimiser>),
}

impl Completion {
    /// `model` is the puzzle's, and `wanted` counts its pins too. The pieces must be able to stand
    /// together. A cross keeps pieces off its square, but is never a wall.
    pub fn new(
        puzzle: &Puzzle,
        model: &Model,
        wanted: usize,
        pieces: &[Square],
        crosses: &[Square],
    ) -> Self {
        match puzzle.family() {
            Family::Classic(classic) => {
                let played = classic.with_closed(crosses).with_pinned(pieces.iter().copied());
                Self::Classic(Solver::whole(&played, 0, Tuning::Release).into())
            }
            Family::General(_) => {
                let left = Arc::new(model.after_moves(pieces, crosses));
                Self::General(Optimiser::new(left, Some(wanted), 0).into())
            }
        }
    }

    /// Looks for a second way to complete the same, given one.
    pub fn rival(
        puzzle: &Puzzle,
        model: &Model,
        pieces: &[Square],
        crosses: &[Square],
        solution: &Placement,
    ) -> Box<dyn Search<Outcome = Option<Placement>> + Send> {
        match puzzle.family() {
            Family::Classic(classic) => {
                let played = classic.with_closed(crosses).with_pinned(pieces.iter().copied());
                Box::new(Another::new(&played, solution))
            }
            Family::General(_) => {
                Box::new(Rival::new(model.after_moves(pieces, crosses).into(), solution))
            }
        }
    }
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
