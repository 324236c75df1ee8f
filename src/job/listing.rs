//! The one question whose answer is a stream.

use std::sync::Arc;

use super::{Order, Stop};
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{Family, Placement, Puzzle, Symmetry};
use crate::search::{Search, Tuning, Verdict};
use crate::verify::{check_placement, insist};
use crate::{classic, general};

/// Gives the solutions one after another, each passed by the verifier.
pub struct Listing {
    puzzle: Puzzle,
    stage: Stage,
    /// A solution is passed over if one of these maps it to an earlier one.
    symmetries: Vec<Symmetry>,
    /// Of the search for the most pieces, once that is over.
    earlier_work: u64,
}

enum Stage {
    /// Where the goal is the most pieces, their number comes first.
    Seeking(Box<Optimiser>),
    Walking(Box<dyn Search<Outcome = Stop> + Send + Sync>),
    Nowhere,
}

impl Listing {
    /// In lexicographic order, from the first.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::after(puzzle, Order::Ascending, None, Tuning::Release)
    }

    /// From the start of the order if `from` is no solution.
    pub(super) fn after(
        puzzle: &Puzzle,
        order: Order,
        from: Option<&Placement>,
        tuning: Tuning,
    ) -> Self {
        let from = from.filter(|it| check_placement(puzzle, it).is_ok());
        let stage = match (puzzle.family(), from) {
            (Family::Classic(it), None) => {
                Stage::Walking(Box::new(classic::count::Walk::new(&it, order, tuning)))
            }
            (Family::Classic(it), Some(from)) => {
                Stage::Walking(Box::new(classic::count::Walk::after(&it, order, from, tuning)))
            }
            (Family::General(it), from) => {
                match (Model::new(&it).map(|it| Arc::new(it.tuned(tuning))), from, it.piece_count())
                {
                    (Err(_), ..) => Stage::Nowhere,
                    (Ok(model), Some(from), _) => {
                        Stage::Walking(Box::new(general::Walk::after(model, order, from)))
                    }
                    (Ok(model), None, None) if !model.squares.is_empty() => {
                        Stage::Seeking(Optimiser::new(model, None, 0).into())
                    }
                    (Ok(model), None, wanted) => {
                        let wanted = wanted.unwrap_or(model.placed.len());
                        Stage::Walking(Box::new(general::Walk::new(model, wanted, order)))
                    }
                }
            }
        };
        Self { puzzle: puzzle.clone(), stage, symmetries: Vec::new(), earlier_work: 0 }
    }

    /// Whether it gives only the first of the solutions that the board's own symmetries map onto each other.
    pub fn distinct(self, is_distinct: bool) -> Self {
        let symmetries = if is_distinct { self.puzzle.symmetries().collect() } else { Vec::new() };
        Self { symmetries, ..self }
    }

    /// Does about `budget` more work, or less if it comes to a stop.
    pub fn advance(&mut self, budget: u64) -> Option<Stop> {
        let stop = match &mut self.stage {
            Stage::Nowhere => Stop::Nowhere,
            Stage::Walking(walk) => walk.advance(budget)?,
            Stage::Seeking(optimiser) => {
                if let Verdict::Solved(most) = optimiser.advance(budget)? {
                    self.earlier_work = optimiser.work();
                    Self { puzzle: self.puzzle, stage: self.stage, .. } =
                        Self::new(&self.puzzle.with_as_many_as(&most));
                }
                return None;
            }
        };
        if let Stop::Solution(placement) = &stop {
            if self.symmetries.iter().any(|it| it.gives_an_earlier(placement)) {
                return None;
            }
            insist(check_placement(&self.puzzle, placement));
        }
        Some(stop)
    }

    pub fn work(&self) -> u64 {
        self.earlier_work
            + match &self.stage {
                Stage::Seeking(optimiser) => optimiser.work(),
                Stage::Walking(walk) => walk.work(),
                Stage::Nowhere => 0,
            }
    }
}
