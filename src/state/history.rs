//! Undo and redo, in bounded memory.

use std::collections::VecDeque;
use std::mem::replace;

use crate::puzzle::Puzzle;

const MOST_STEPS: usize = 500;

/// Rows and squares that all the earlier boards may hold together, at about four bytes each.
const MOST_WEIGHT: usize = 32_000_000;

/// The board, with those before and after it.
#[derive(Clone, Debug)]
pub struct History {
    past: VecDeque<Puzzle>,
    present: Puzzle,
    future: Vec<Puzzle>,
}

impl History {
    pub fn new(present: Puzzle) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Puzzle {
        &self.present
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes a step. The oldest steps are forgotten, but never this one.
    pub fn push(&mut self, puzzle: Puzzle) {
        self.past.push_back(replace(&mut self.present, puzzle));
        self.future.clear();
        let weight = |it: &Puzzle| it.size() as usize + it.blocked().len() + 2 * it.pins().len();
        while self.past.len() > MOST_STEPS
            || (self.past.len() > 1 && self.past.iter().map(weight).sum::<usize>() > MOST_WEIGHT)
        {
            self.past.pop_front();
        }
    }

    /// Extends the latest step.
    pub fn amend(&mut self, puzzle: Puzzle) {
        self.present = puzzle;
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(&mut self.present, later));
        }
    }
}

#[test]
fn keeps_many_small_boards_and_few_large_ones() {
    let kept = |size| {
        let puzzle = Puzzle::new(crate::puzzle::Piece::Queen, size, &[], &[]).unwrap();
        let mut history = History::new(puzzle.clone());
        (0..600).for_each(|_| history.push(puzzle.clone()));
        history.past.len()
    };
    assert_eq!([kept(8), kept(1_000_000)], [500, 32]);
}
