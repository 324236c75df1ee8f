//! Makes a puzzle of queens or rooks of a given level.
//!
//! It plants a random solution, blocks every other square, and opens them again in a random order.
//! A square stays open if the level's deductions still solve the puzzle, which proves that the
//! solution is still the only one. It stops at a number of blocks that is the same for all levels,
//! and starts over if the puzzle has turned out too easy. An attempt grades up to N² puzzles.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Recipe;
use super::shuffle::shuffled;
use crate::deduce::{Grade, Level, Position};
use crate::puzzle::{Classic, Piece, Pins, Shape, Square, SquareSet};
use crate::search::Search;

impl Recipe {
    fn unblocked(self) -> Classic {
        self.board(SquareSet::new(Shape::square(self.size), &[]))
    }

    fn board(self, blocked: SquareSet) -> Classic {
        Classic::of_sets(self.piece, blocked, Pins::default())
            .expect("a small board with no pins is valid")
    }

    /// A little under half the board. Rooks need at least N(N − 1)/2 to have only one solution.
    fn blocks(self) -> usize {
        let per_two_rows = if self.piece == Piece::Rook { self.size } else { self.size - 2 };
        (self.size * per_two_rows / 2) as usize
    }

    /// Enough steps of the level to deserve its name, and not so many that they become a chore.
    fn grades(self) -> RangeInclusive<Grade> {
        let Self { size, level, .. } = self;
        let most = if level == Level::Hard { size / 2 } else { size };
        Grade { level, steps: size / 4 }..=Grade { level, steps: most }
    }
}

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    puzzle: Classic,
    grade: Grade,
    /// The blocked squares that this attempt has yet to try.
    untried: Vec<Square>,
    work: u64,
}

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        let puzzle = recipe.unblocked();
        Self { recipe, rng, puzzle, grade: Grade::default(), untried: Vec::new(), work: 0 }
    }

    /// Puts each piece on a random square of the tightest line. That may lead nowhere.
    fn plant(&mut self) -> Option<SquareSet> {
        let mut position = Position::new(&self.recipe.unblocked());
        let mut pieces = Vec::new();
        while let Some(line) = position.lines().min_by_key(|&line| position.room(line)) {
            let nth = self.rng.u32(..position.room(line).max(1));
            let square = position.squares(line).nth(nth as usize)?;
            position.place(square);
            pieces.push(square);
        }
        Some(SquareSet::new(Shape::square(self.recipe.size), &pieces))
    }
}

impl Search for Generator {
    type Outcome = Classic;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Classic> {
        let recipe = self.recipe;
        let grades = self.recipe.grades();
        self.work += u64::from(recipe.size).pow(3) << self.grade.level as u32;
        let Some(square) = self.untried.pop() else {
            let blocked = self.plant()?.inverted();
            self.untried = shuffled(&blocked, &mut self.rng);
            self.puzzle = recipe.board(blocked);
            return None;
        };
        let opened = recipe.board(self.puzzle.blocked().edited(&[], &[square]));
        self.grade = Grade::of(&opened, *grades.end())?;
        self.puzzle = opened;
        if self.puzzle.blocked().len() > recipe.blocks() {
            return None;
        }
        self.untried.clear();
        grades.contains(&self.grade).then(|| self.puzzle.clone())
    }
}
