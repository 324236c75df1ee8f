//! Finds some number of pieces, or the most, and proves it when no more fit.
//!
//! Matchings of stretches come first. They settle rooks, and bound queens. Then local search raises the best found
//! while branch and bound lowers the bound, by turns, until the two meet. A whole solution of stars is left
//! to clause learning, which is poor only at showing that one more does not fit.

use std::sync::Arc;

use super::branch::Branch;
use super::learning::ClauseLearning;
use super::local::Local;
use super::matching::Matching;
use crate::general::Model;
use crate::puzzle::{Placement, Reason, Stretch};
use crate::search::{Algorithm, Search, Stats, Verdict};

const PAIRS_OF_FAMILIES: [[usize; 2]; 6] = [[0, 1], [2, 3], [0, 2], [0, 3], [1, 2], [1, 3]];

pub struct Optimiser {
    model: Arc<Model>,
    /// Like `best` and `at_most`, it leaves out the model's placed pieces. None for the most.
    wanted: Option<usize>,
    seed: u64,
    best: Vec<usize>,
    at_most: usize,
    /// The fewest groups yet that hold every free square.
    cover: Option<Vec<Stretch>>,
    unmatched: Vec<[usize; 2]>,
    local: Option<Local>,
    branch: Option<Branch>,
    learning: Option<ClauseLearning>,
    pub algorithm: Algorithm,
    matching_work: u64,
}

impl Optimiser {
    /// `wanted` counts the placed pieces too.
    pub fn new(model: Arc<Model>, wanted: Option<usize>, seed: u64) -> Self {
        let pairs = PAIRS_OF_FAMILIES
            .into_iter()
            .filter(|pair| model.is_of_stretches() && pair[1] < model.families);
        Self {
            wanted: wanted.map(|it| it - model.placed.len()),
            seed,
            best: Vec::new(),
            at_most: model.squares.len(),
            cover: None,
            unmatched: pairs.rev().collect(),
            local: None,
            branch: None,
            learning: None,
            algorithm: Algorithm::Matching,
            matching_work: model.weight(),
            model,
        }
    }

    /// On a board of stars, looks for any solution but the given one.
    pub fn of_others(model: Arc<Model>, solution: &Placement) -> Self {
        let mut learning = ClauseLearning::new(&model);
        learning.exclude(&model.numbers_of(solution));
        Self { learning: Some(learning), ..Self::new(model, Some(solution.len()), 0) }
    }

    pub fn best(&self) -> Placement {
        self.model.placement(&self.best)
    }

    /// How many pieces the best found has, and a number that no placement passes.
    pub fn bounds(&self) -> [usize; 2] {
        [self.best.len(), self.at_most].map(|it| it + self.model.placed.len())
    }

    pub fn fraction(&self) -> f64 {
        self.branch.as_ref().map_or(0.0, |it| it.fraction)
    }

    pub fn stats(&self) -> Stats {
        let learnt = self.learning.as_ref().map(|it| Stats::depth_first(it.decisions(), 0));
        self.branch.as_ref().map(Branch::stats).or(learnt).unwrap_or_default()
    }

    fn match_up(&mut self, families: [usize; 2]) {
        let matching = Matching::largest(&self.model, families);
        self.matching_work += matching.work;
        let cover = Vec::from_iter(matching.cover().into_iter().filter_map(|it| it.unit.stretch()));
        self.at_most = self.at_most.min(cover.len());
        if self.cover.as_ref().is_none_or(|it| cover.len() < it.len()) {
            self.cover = Some(cover);
        }
        if self.model.families == 2 {
            self.best = matching.squares();
        }
    }

    /// Local search soon finds all that it will on a small board, and has far to go on a large one.
    fn is_local_due(&self) -> bool {
        let branched = self.branch.as_ref().map_or(0, Search::work);
        let fair_share = if self.model.squares.len() < 1_000 { branched / 4 } else { 4 * branched };
        let spent = self.local.as_ref().map_or(0, |it| it.work);
        self.model.is_of_stretches() && spent <= 2 * self.model.weight() + fair_share
    }

    fn take_turn(&mut self) {
        let sought = self.wanted.unwrap_or(self.best.len() + 1);
        let model = &self.model;
        if self.is_local_due() {
            self.algorithm = Algorithm::Local;
            let local = self.local.get_or_insert_with(|| Local::new(model.clone(), self.seed));
            if let Some(pieces) = local.step(sought) {
                self.best = pieces;
            }
            return;
        }
        self.algorithm = Algorithm::Exact;
        let found = if self.wanted.is_some() && (self.learning.is_some() || model.has_quotas()) {
            self.learning.get_or_insert_with(|| ClauseLearning::new(model)).step()
        } else {
            let branch = self.branch.get_or_insert_with(|| Branch::new(model.clone()));
            branch.wanted = sought;
            self.at_most = self.at_most.min(branch.at_most);
            branch.step()
        };
        match found {
            Some(Some(pieces)) => self.best = pieces,
            Some(None) => self.at_most = self.at_most.min(sought - 1),
            None => {}
        }
    }

    fn verdict(&mut self) -> Option<Verdict> {
        let wanted = self.wanted.unwrap_or(self.at_most);
        if self.best.len() >= wanted {
            self.best.truncate(wanted);
            return Some(Verdict::Solved(self.best()));
        }
        (self.at_most < wanted).then(|| {
            let cover = self.cover.take().filter(|it| it.len() < wanted);
            Verdict::Impossible(cover.map_or(Reason::Exhausted, Reason::covered))
        })
    }
}

impl Search for Optimiser {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        let local = self.local.as_ref().map_or(0, |it| it.work);
        let learning = self.learning.as_ref().map_or(0, Search::work);
        self.matching_work + local + learning + self.branch.as_ref().map_or(0, Search::work)
    }

    fn step(&mut self) -> Option<Verdict> {
        match self.unmatched.pop() {
            None if self.model.squares.is_empty() => {}
            Some(families) => self.match_up(families),
            None => self.take_turn(),
        }
        self.verdict()
    }
}
