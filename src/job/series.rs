//! A set of different new puzzles. The page's booklet and `generate --count` make the same one.

use super::{Recipe, Request};
use crate::puzzle::Puzzle;

/// After so many repeats in a row, the recipe is taken to have no more puzzles.
const MOST_REPEATS: u32 = 200;

/// Its puzzles come from the seeds in turn, and any that repeats an earlier one is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub recipe: Recipe,
    pub first_seed: u64,
    pub wanted: usize,
    pub puzzles: Vec<Puzzle>,
    tried: u64,
    repeats: u32,
}

impl Series {
    pub const MOST: u32 = 1_000;

    pub fn new(recipe: Recipe, first_seed: u64, wanted: usize) -> Self {
        Self { recipe, first_seed, wanted, puzzles: Vec::new(), tried: 0, repeats: 0 }
    }

    /// For the next puzzle. None once it is complete, or the puzzles have run out.
    pub fn request(&self) -> Option<Request> {
        let seed = self.first_seed.wrapping_add(self.tried);
        (self.puzzles.len() < self.wanted && self.repeats < MOST_REPEATS)
            .then_some(Request::Generate { recipe: self.recipe, seed })
    }

    /// Takes in the answer to the request. Returns whether it is a new puzzle.
    pub fn add(&mut self, puzzle: Puzzle) -> bool {
        let is_new = !self.puzzles.contains(&puzzle);
        self.tried += 1;
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        self.puzzles.extend(is_new.then_some(puzzle));
        is_new
    }
}
