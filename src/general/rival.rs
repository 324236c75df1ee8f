//! Looks for any solution other than a given one.
//!
//! Another solution keeps the first few pieces of this one, and lacks the next. So one search for each
//! piece settles it. The last piece comes first, since its search is the smallest. Stars need only
//! one search, with a clause against the given solution.

use std::sync::Arc;

use super::Model;
use super::solve::{ClauseLearning, Optimiser};
use crate::puzzle::Placement;
use crate::search::{Search, Verdict};

pub struct Rival {
    model: Arc<Model>,
    wanted: usize,
    /// The pieces that have not had their search.
    kept: Vec<usize>,
    optimiser: Option<Optimiser>,
    learning: Option<ClauseLearning>,
    work: u64,
}

impl Rival {
    pub fn new(model: Arc<Model>, solution: &Placement) -> Self {
        let kept = model.numbers_of(solution);
        let mut learning = model.has_quotas().then(|| ClauseLearning::new(&model));
        learning.iter_mut().for_each(|it| it.exclude(&kept));
        let work = learning.as_ref().map_or(0, Search::work);
        Self { model, wanted: solution.len(), kept, optimiser: None, learning, work }
    }
}

impl Search for Rival {
    type Outcome = Option<Placement>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Placement>> {
        if let Some(learning) = &mut self.learning {
            return Some(learning.step_within(&mut self.work)?.map(|it| self.model.placement(&it)));
        }
        if let Some(optimiser) = &mut self.optimiser {
            match optimiser.step_within(&mut self.work)? {
                Verdict::Solved(other) => return Some(Some(other)),
                Verdict::Impossible(_) => self.optimiser = None,
            }
        }
        self.work += self.model.weight();
        let Some(lacking) = self.kept.pop() else { return Some(None) };
        let mut position = self.model.beside(&self.kept);
        position.free.remove(lacking);
        let narrowed = self.model.narrowed(&self.kept, &position);
        self.optimiser = Some(Optimiser::new(narrowed.into(), Some(self.wanted), 0));
        None
    }
}
