//! Explains an impossible puzzle: how many pieces do fit, and what to unblock.
//!
//! The solver's reason stands as it is. The search for the most pieces has a head start, and then
//! takes turns with the search for squares to open.

mod unblock;

use super::Model;
use super::solve::Optimiser;
use crate::puzzle::{Explanation, General, Most, Reason, Unblock, Why};
use crate::search::Search;
use unblock::Unblocking;

const BRIEF_EFFORT: u64 = 3_000_000;

pub struct Explainer {
    puzzle: General,
    pub explanation: Explanation,
    /// Grows whenever the explanation changes.
    pub revision: u64,
    optimiser: Optimiser,
    unblocking: Option<Unblocking>,
    seed: u64,
    effort: u64,
    work: u64,
}

impl Explainer {
    /// `reason` must be the solver's verdict on the puzzle.
    pub fn new(puzzle: &General, reason: Reason, effort: u64, seed: u64) -> Self {
        let pinned = Model::of_any_regions(puzzle).ok();
        let ignores_pins = pinned.is_none();
        let model = pinned.or_else(|| Model::of_any_regions(&puzzle.without_pins()).ok());
        let optimiser = Optimiser::new(model.expect("only pins can attack").into(), None, seed);
        let unblock = if matches!(reason, Reason::RegionCount(_)) {
            Unblock::Regions
        } else if ignores_pins {
            Unblock::Pins
        } else if puzzle.is_walled() {
            Unblock::Walls
        } else {
            Unblock::Unknown
        };
        // The most stars are seldom proven on a large board, and are no help while its regions are wrong.
        let effort = if unblock == Unblock::Regions { effort.min(BRIEF_EFFORT) } else { effort };
        let most = Most {
            piece: puzzle.piece(),
            pieces: optimiser.best(),
            ignores_pins,
            is_proven: false,
        };
        // Stars and knights start with a placement, which is already worth showing.
        let revision = u64::from(most.pieces.len() > puzzle.pins().len());
        Self {
            puzzle: puzzle.clone(),
            explanation: Explanation { why: Why { reason, is_proven: true }, unblock, most },
            revision,
            optimiser,
            unblocking: None,
            seed,
            effort,
            work: 0,
        }
    }

    pub fn fraction(&self) -> f64 {
        (self.work as f64 / self.effort as f64).min(1.0)
    }

    fn seek_most(&mut self) {
        let has_ended = self.optimiser.step_within(&mut self.work).is_some();
        let most = &mut self.explanation.most;
        let [found, _] = self.optimiser.bounds();
        // The verdict has already ruled out one more, unless all that it lacks is the right regions.
        let is_one_short = self.puzzle.regions().is_none()
            && !most.ignores_pins
            && self.puzzle.piece_count() == Some(found + 1);
        if found > most.pieces.len() || has_ended || is_one_short {
            most.pieces = self.optimiser.best();
            most.is_proven = has_ended || is_one_short;
            self.revision += 1;
        }
    }

    fn seek_unblocking(&mut self) {
        let Explanation { unblock, most, .. } = &mut self.explanation;
        let unblocking =
            self.unblocking.get_or_insert_with(|| Unblocking::new(&self.puzzle, most, self.seed));
        if let Some(better) = unblocking.step_within(&mut self.work) {
            *unblock = better;
            self.revision += 1;
        }
    }
}

impl Search for Explainer {
    type Outcome = Explanation;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Explanation> {
        const HEAD_START: u64 = 20_000_000;

        let Explanation { unblock, most, .. } = &self.explanation;
        if self.explanation.is_proven() || self.work >= self.effort && self.revision > 0 {
            return Some(self.explanation.clone());
        }
        let is_unblocked = unblock.is_proven() || *unblock == Unblock::Walls;
        let has_had_share = self.optimiser.work() > HEAD_START + self.work / 2;
        if most.is_proven || has_had_share && !is_unblocked {
            self.seek_unblocking();
        } else {
            self.seek_most();
        }
        None
    }
}
