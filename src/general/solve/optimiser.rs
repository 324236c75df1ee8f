//! Finds some number of pieces, or the most, and proves it when no more fit.
//!
//! Matchings come first. They settle rooks, bishops and knights, and bound queens and kings. Then two local
//! searches raise the best found while complete searches lower the bound, by turns, until the two meet. A
//! whole solution of stars is left to clause learning, which is poor only at showing that one more does
//! not fit.

use std::sync::Arc;

use super::local::Local;
use super::repair::Repair;
use super::tight::Tight;
use super::{Branch, ClauseLearning, squared};
use crate::classic::solve::exact::Exact;
use crate::general::Model;
use crate::puzzle::{Placement, Reason, Unit};
use crate::search::{Algorithm, Search, Stats, Tuned, Verdict};

const PAIRS_OF_FAMILIES: [[usize; 2]; 6] = [[0, 1], [2, 3], [0, 2], [0, 3], [1, 2], [1, 3]];
/// The work of a turn.
const TURN: Tuned<u64> = Tuned { release: 2_000, brief: 20 };
/// What a search that is seldom needed lets the others do first, for each part of its share.
const DELAY: Tuned<u64> = Tuned { release: 500_000, brief: 50 };

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Local,
    Squared,
    Tight,
    /// Branch and bound for the fewest pieces that would be news.
    Branch,
    /// The same for as many as the bound, which lowers it long before the other search ends.
    Ceiling,
    Repair,
    Learning,
}

pub struct Optimiser {
    model: Arc<Model>,
    /// Like `best` and `at_most`, it leaves out the model's placed pieces. None for the most.
    wanted: Option<usize>,
    seed: u64,
    best: Vec<usize>,
    at_most: usize,
    /// The fewest groups yet that hold every free square.
    cover: Option<Vec<Unit>>,
    unmatched: Vec<[usize; 2]>,
    local: Option<Local>,
    repair: Option<Repair>,
    /// With the number of queens that it looks for.
    squared: Option<(Exact, usize)>,
    tight: Option<Tight>,
    branch: Option<Branch>,
    ceiling: Option<Branch>,
    learning: Option<ClauseLearning>,
    /// The work of each kind of turn.
    spent: [u64; 7],
    pub algorithm: Algorithm,
    matching_work: u64,
}

impl Optimiser {
    /// `wanted` counts the placed pieces too.
    pub fn new(model: Arc<Model>, wanted: Option<usize>, seed: u64) -> Self {
        let pairs = PAIRS_OF_FAMILIES
            .into_iter()
            .filter(|pair| !model.has_quotas() && pair[1] < model.families);
        let pairing = model.groups.iter().take_while(|it| it.family == 0).map(|it| it.unit);
        Self {
            wanted: wanted.map(|it| it - model.placed.len()),
            seed,
            best: model.most.clone().unwrap_or_else(|| {
                if wanted.is_none() && model.has_quotas() { greedy(&model) } else { Vec::new() }
            }),
            at_most: model.most.as_ref().map_or(model.squares.len(), Vec::len),
            cover: (model.families == 1).then(|| pairing.collect()),
            unmatched: pairs.rev().collect(),
            local: None,
            repair: None,
            squared: None,
            tight: None,
            branch: None,
            ceiling: None,
            learning: None,
            spent: [0; _],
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
        let matching = self.model.matching(families);
        self.matching_work += matching.work;
        let cover = Vec::from_iter(matching.cover().map(|it| self.model.groups[it].unit));
        self.at_most = self.at_most.min(cover.len());
        if self.cover.as_ref().is_none_or(|it| cover.len() < it.len()) {
            self.cover = Some(cover);
        }
        if self.model.families == 2 {
            self.best = matching.matched_edges().collect();
        }
    }

    /// How many pieces a search of this kind looks for.
    fn aim(&self, turn: Turn) -> usize {
        let is_from_above = matches!(turn, Turn::Squared | Turn::Tight | Turn::Ceiling);
        self.wanted.unwrap_or(if is_from_above { self.at_most } else { self.best.len() + 1 })
    }

    /// The search that is furthest behind its share of the work.
    fn next_turn(&self) -> Turn {
        if self.model.has_quotas() {
            return if self.wanted.is_some() { Turn::Learning } else { Turn::Branch };
        }
        // Local search soon finds all that it will on a small board, and has far to go on a large one.
        let is_large = self.model.squares.len() >= 1_000;
        let is_near = self.aim(Turn::Tight) <= self.best.len() + 2;
        let is_hopeful = self
            .tight
            .as_ref()
            .is_none_or(|it| it.is_hopeful() || it.wanted != self.aim(Turn::Tight));
        let delay = DELAY[self.model.tuning];
        let is_nearly_square = squared::suits(&self.model, self.aim(Turn::Squared));
        let from_above = if self.wanted.is_some() { 0 } else { delay };
        let shares = [
            (Turn::Local, if is_large { 16 } else { 1 }, 0),
            (Turn::Squared, if is_nearly_square { 32 } else { 0 }, from_above),
            (
                Turn::Tight,
                if is_hopeful && is_near && !is_nearly_square { 8 } else { 0 },
                from_above,
            ),
            (Turn::Branch, 4, self.model.weight()),
            (
                Turn::Ceiling,
                if self.aim(Turn::Ceiling) > self.aim(Turn::Branch) { 2 } else { 0 },
                delay,
            ),
            (
                Turn::Repair,
                if !is_near {
                    0
                } else if is_large {
                    8
                } else {
                    1
                },
                delay / 8,
            ),
        ];
        let due = shares.into_iter().filter(|&(_, share, _)| share > 0);
        due.min_by_key(|&(turn, share, delay)| delay + self.spent[turn as usize] / share)
            .map_or(Turn::Branch, |it| it.0)
    }

    /// Gives some pieces, or none if as many as the aim do not fit.
    fn take(&mut self, turn: Turn, aim: usize) -> Option<Option<Vec<usize>>> {
        let Self { model, seed, best, .. } = self;
        let (spent, length) = (&mut self.spent[turn as usize], TURN[model.tuning]);
        match turn {
            Turn::Local => {
                let local = self.local.get_or_insert_with(|| Local::new(model.clone(), *seed));
                local.wanted = aim.min(best.len() + 1);
                local.advance_within(length, spent).map(Some)
            }
            Turn::Repair => {
                self.repair.take_if(|it| it.pieces.len() <= best.len());
                self.repair
                    .get_or_insert_with(|| Repair::new(model, best, *seed))
                    .advance_within(length, spent)
                    .map(Some)
            }
            Turn::Squared => {
                self.squared.take_if(|&mut (_, queens)| queens != aim);
                let (exact, _) =
                    self.squared.get_or_insert_with(|| (squared::search(model, aim), aim));
                Some(match exact.advance_within(length, spent)? {
                    Verdict::Solved(queens) => Some(model.numbers_of(&queens)),
                    Verdict::Impossible(_) => None,
                })
            }
            Turn::Tight => {
                self.tight.take_if(|it| it.wanted != aim);
                self.tight
                    .get_or_insert_with(|| Tight::new(model.clone(), aim))
                    .advance_within(length, spent)
            }
            Turn::Branch | Turn::Ceiling => {
                let branch =
                    if turn == Turn::Branch { &mut self.branch } else { &mut self.ceiling };
                branch.take_if(|it| it.wanted > aim);
                let branch = branch.get_or_insert_with(|| Branch::new(model.clone()));
                branch.wanted = aim;
                self.at_most = self.at_most.min(branch.at_most);
                branch.advance_within(length, spent)
            }
            Turn::Learning => {
                self.learning.get_or_insert_with(|| ClauseLearning::new(model)).step_within(spent)
            }
        }
    }

    fn take_turn(&mut self) {
        let turn = self.next_turn();
        let aim = self.aim(turn);
        self.algorithm = if matches!(turn, Turn::Local | Turn::Repair) {
            Algorithm::Local
        } else {
            Algorithm::Exact
        };
        match self.take(turn, aim) {
            Some(Some(pieces)) => self.best = pieces,
            Some(None) => self.at_most = self.at_most.min(aim - 1),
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

/// A piece on each square in turn that is still free. Stars have no local search to start from.
fn greedy(model: &Model) -> Vec<usize> {
    let mut position = model.start();
    std::iter::from_fn(|| position.free.minimum().inspect(|&it| model.place(it, &mut position)))
        .collect()
}

impl Search for Optimiser {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.matching_work + self.spent.iter().sum::<u64>()
    }

    fn step(&mut self) -> Option<Verdict> {
        match self.unmatched.pop() {
            Some(families) => self.match_up(families),
            None if self.best.len() >= self.wanted.unwrap_or(self.at_most).min(self.at_most) => {}
            None => self.take_turn(),
        }
        self.verdict()
    }
}
