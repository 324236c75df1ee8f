//! Makes a puzzle of a given level.
//!
//! It plants a random solution, blocks every other square, and opens them again in a random order.
//! A square stays open if the level's deductions still solve the puzzle, which proves that the
//! solution is still the only one. It stops at a number of blocks that is the same for all levels,
//! and starts over if the puzzle has turned out too easy. An attempt grades up to N² puzzles.

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::shuffle::shuffled;
use crate::deduce::{Grade, Level, Position};
use crate::puzzle::{Classic, Piece, Pins, Shape, Square, SquareSet};
use crate::search::Search;

/// A kind of puzzle that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    piece: Piece,
    size: u32,
    level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("N must be from {} to {}", Recipe::sizes(*.0).start(), Recipe::sizes(*.0).end())]
    Size(Piece),
    #[error(
        "rook puzzles are always easy: with one solution, some line always has one square left"
    )]
    Level,
}

impl Recipe {
    pub fn sizes(piece: Piece) -> RangeInclusive<u32> {
        match piece {
            Piece::Queen | Piece::Rook => 5..=16,
            Piece::Star => 5..=12,
        }
    }

    pub fn new(piece: Piece, size: u32, level: Level) -> Result<Self, RecipeError> {
        match (Self::sizes(piece).contains(&size), level.exists_for(piece)) {
            (false, _) => Err(RecipeError::Size(piece)),
            (_, false) => Err(RecipeError::Level),
            _ => Ok(Self { piece, size, level }),
        }
    }

    /// The recipe that comes closest to a wish.
    pub fn nearest(piece: Piece, size: u32, level: Level) -> Self {
        let size = size.clamp(*Self::sizes(piece).start(), *Self::sizes(piece).end());
        Self { piece, size, level: if level.exists_for(piece) { level } else { Level::Easy } }
    }

    pub fn parts(self) -> (Piece, u32, Level) {
        (self.piece, self.size, self.level)
    }

    pub fn open_board(self) -> Classic {
        self.board(SquareSet::new(Shape::square(self.size), &[]))
    }

    fn board(self, blocked: SquareSet) -> Classic {
        Classic::of_sets(self.piece, blocked, Pins::default())
            .expect("a small board with no pins is valid")
    }

    /// A little under half the board. Rooks need at least N(N − 1)/2 to have only one solution.
    fn blocks(self) -> usize {
        let per_two_rows = match self.piece {
            Piece::Queen => self.size - 2,
            Piece::Rook => self.size,
            Piece::Star => todo!(),
        };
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
        let puzzle = recipe.open_board();
        Self { recipe, rng, puzzle, grade: Grade::default(), untried: Vec::new(), work: 0 }
    }

    /// Puts each piece on a random square of the tightest line. That may lead nowhere.
    fn plant(&mut self) -> Option<SquareSet> {
        let mut position = Position::new(&self.recipe.open_board());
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
