//! Makes one chosen solution the only one, under any rules.
//!
//! It blocks every free square outside the solution, or on a classic board only those of a
//! [`RivalCover`], and then tries to give each back. Among walls a
//! new block would change the attacks, so there it pins every piece, and tries to give each pin back.
//! A new solution would have to use that square, or do without that piece, so one search settles it.
//!
//! Nothing is given back without a proof, so the result is unique however many searches run out of
//! effort. If none does, every new block or pin is needed.

use fastrand::Rng;

use super::rivals::RivalCover;
use super::shuffle::shuffled;
use crate::deduce::{Completion, Remainder};
use crate::general::Model;
use crate::puzzle::{Family, Placement, Puzzle, Square, SquareSet, Tightening};
use crate::search::{Search, Verdict};

/// Divided evenly among the trials.
const PROVING_EFFORT: u64 = 400_000_000;

pub struct MakeUnique {
    puzzle: Puzzle,
    model: Model,
    remainder: Remainder,
    /// Whether it adds pins, and not blocks.
    is_pinning: bool,
    /// While it runs, it has yet to say what is added.
    cover: Option<RivalCover>,
    /// The new blocks, or pins. The first `untried` are still to be tried, from the last.
    added: Vec<Square>,
    untried: usize,
    trial: Option<Completion>,
    effort: u64,
    work: u64,
}

impl MakeUnique {
    /// `solution` must solve the puzzle, whose board must be small enough to list its squares.
    pub fn new(puzzle: &Puzzle, solution: &Placement) -> Self {
        let mut search = Self {
            puzzle: puzzle.clone(),
            model: Model::new(puzzle).expect("a solution's pins are peaceful"),
            remainder: Remainder::new(puzzle, solution.len()),
            is_pinning: puzzle.rules().tightening() == Tightening::Pin,
            cover: None,
            added: Vec::new(),
            untried: 0,
            trial: None,
            effort: 0,
            work: 0,
        };
        match puzzle.family() {
            _ if solution.len() == puzzle.pins().len() => {}
            Family::Classic(classic) if !search.is_pinning => {
                search.cover = Some(RivalCover::new(&classic, solution));
            }
            _ => {
                let squares = SquareSet::new(puzzle.shape(), &search.model.squares)
                    .filtered(|it| solution.contains(it) == search.is_pinning);
                search.add(shuffled(&squares, &mut Rng::with_seed(0)));
            }
        }
        search
    }

    fn add(&mut self, squares: Vec<Square>) {
        self.untried = squares.len();
        self.effort = PROVING_EFFORT / squares.len().max(1) as u64;
        self.added = squares;
    }

    /// The search for a solution that only the addition at this index stands in the way of.
    fn trial_of(&self, index: usize) -> Completion {
        let mut others = self.added.clone();
        let own = vec![others.remove(index)];
        let (pieces, crosses) = if self.is_pinning { (others, own) } else { (own, others) };
        self.remainder.after(&pieces, &crosses).solve(0)
    }

    fn result(&self) -> Puzzle {
        let mut blocked = self.puzzle.blocked().clone();
        let mut pins = self.puzzle.pins().clone();
        if self.is_pinning {
            pins = pins.edited(self.puzzle.shape(), &self.added, &[]);
        } else {
            blocked = blocked.edited(&self.added, &[]);
        }
        self.puzzle.with_squares(blocked, pins).expect("only open squares are added")
    }
}

impl Search for MakeUnique {
    type Outcome = Puzzle;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Puzzle> {
        if let Some(cover) = &mut self.cover {
            let squares = cover.step_within(&mut self.work)?;
            self.cover = None;
            self.add(squares);
        }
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
