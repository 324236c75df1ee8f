//! Makes one chosen solution the only one, under any rules.
//!
//! It blocks every free square outside the solution, and then tries to give each back. Among walls a
//! new block would change the attacks, so there it pins every piece, and tries to give each pin back.
//! A new solution would have to use that square, or do without that piece, so one search settles it.
//!
//! Nothing is given back without a proof, so the result is unique however many searches run out of
//! effort. If none does, every new block or pin is needed.

use fastrand::Rng;

use super::shuffle::shuffled;
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{Placement, Puzzle, SquareSet};
use crate::search::{Search, Verdict};

/// Divided evenly among the trials.
const PROVING_EFFORT: u64 = 400_000_000;

pub struct MakeUniqueOnGroups {
    puzzle: Puzzle,
    model: Model,
    wanted: usize,
    /// The new blocks, or pins. The first `untried` are still to be tried.
    added: Vec<usize>,
    untried: usize,
    trial: Option<Optimiser>,
    effort: u64,
    work: u64,
}

impl MakeUniqueOnGroups {
    /// `solution` must solve the puzzle.
    pub fn new(puzzle: &Puzzle, solution: &Placement) -> Self {
        let model = Model::new(puzzle).expect("a solution's pins are peaceful");
        let is_all_pins = solution.len() == puzzle.pins().len();
        let squares = SquareSet::new(puzzle.shape(), &model.squares)
            .filtered(|it| !is_all_pins && solution.contains(it) == puzzle.has_walls());
        let squares = shuffled(&squares, &mut Rng::with_seed(0));
        let added = Vec::from_iter(squares.into_iter().filter_map(|it| model.number_of(it)));
        Self {
            puzzle: puzzle.clone(),
            model,
            wanted: solution.len(),
            untried: added.len(),
            effort: PROVING_EFFORT / added.len().max(1) as u64,
            added,
            trial: None,
            work: 0,
        }
    }

    /// The search for a solution that only the addition at this index stands in the way of.
    fn trial_of(&self, index: usize) -> Optimiser {
        let mut others = self.added.clone();
        let square = others.remove(index);
        let narrowed = if self.puzzle.has_walls() {
            let mut position = self.model.beside(&others);
            position.free.remove(square);
            self.model.narrowed(&others, &position)
        } else {
            let mut position = self.model.beside(&[square]);
            others.iter().for_each(|&it| position.free.remove(it));
            self.model.narrowed(&[square], &position)
        };
        Optimiser::new(narrowed.into(), Some(self.wanted), 0)
    }

    fn result(&self) -> Puzzle {
        let added = Vec::from_iter(self.added.iter().map(|&it| self.model.squares[it]));
        let mut blocked = self.puzzle.blocked().clone();
        let mut pins = self.puzzle.pins().clone();
        if self.puzzle.has_walls() {
            pins = pins.edited(self.puzzle.shape(), &added, &[]);
        } else {
            blocked = blocked.edited(&added, &[]);
        }
        self.puzzle.with_squares(blocked, pins).expect("only free squares are added")
    }
}

impl Search for MakeUniqueOnGroups {
    type Outcome = Puzzle;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Puzzle> {
        let Some(trial) = &mut self.trial else {
            let Some(index) = self.untried.checked_sub(1) else { return Some(self.result()) };
            self.untried = index;
            self.work += self.model.weight();
            self.trial = Some(self.trial_of(index));
            return None;
        };
        match trial.step_within(&mut self.work) {
            Some(Verdict::Impossible(_)) => _ = self.added.remove(self.untried),
            None if trial.work() < self.effort => return None,
            _ => {}
        }
        self.trial = None;
        None
    }
}
