//! Makes a puzzle of queens or rooks of a given level.
//!
//! It plants a random solution, blocks every other square, and opens them again in a random order.
//! A square stays open if the level's deductions still solve the puzzle, which proves that the
//! solution is still the only one. It stops at a number of blocks that is the same up to hard,
//! and starts over if the puzzle has turned out too easy. An attempt grades up to N² puzzles.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Recipe;
use super::grading::grade;
use super::shuffle::shuffled;
use crate::deduce::{Grade, Layout, Level, Notes, SMALL};
use crate::general::Model;
use crate::puzzle::{Classic, Piece, Pins, Puzzle, Shape, Sign, Square, SquareSet};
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
        let (least, most) = match level {
            Level::Easy | Level::Medium => (size / 4, size),
            Level::Hard => (size / 4, size / 2),
            Level::Expert => (1, size / 4),
        };
        Grade { level, steps: least }..=Grade { level, steps: most }
    }
}

pub struct Generator {
    recipe: Recipe,
    rng: Rng,
    /// Of the open board, so that one serves for every attempt.
    layout: Layout<SMALL>,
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
        let model = Model::new(&puzzle).expect("an open board has no pins");
        Self {
            recipe,
            rng,
            layout: Layout::new(&puzzle, &model, puzzle.piece_count()),
            puzzle,
            grade: Grade::default(),
            untried: Vec::new(),
            work: 0,
        }
    }

    /// None unless deductions solve the puzzle within a grade.
    fn grade(&self, puzzle: &Classic, opened: Square, limit: Grade) -> Option<Grade> {
        let mut notes = Notes::blank(&self.layout);
        notes.mark(
            Sign::Pencil,
            puzzle.blocked().iter().map(|it| puzzle.shape().index(it)).collect(),
        );
        grade(notes, limit, opened, || puzzle.clone().into())
    }

    /// Puts each piece on a random square of the tightest line. That may lead nowhere.
    fn plant(&mut self) -> Option<SquareSet> {
        let mut notes = Notes::blank(&self.layout);
        let mut pieces = Vec::new();
        while let Some(line) = notes.needed().map(|it| notes.squares(it)).min_by_key(|it| it.len())
        {
            let square = line.iter().nth(self.rng.u32(..line.len().max(1) as u32) as usize)?;
            notes = notes.with(Sign::Piece, square);
            pieces.push(self.layout.squares[square]);
        }
        Some(SquareSet::new(Shape::square(self.recipe.size), &pieces))
    }
}

impl Search for Generator {
    type Outcome = Puzzle;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Puzzle> {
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
        self.grade = self.grade(&opened, square, *grades.end())?;
        self.puzzle = opened;
        // An expert puzzle takes more open squares than the others.
        let is_too_easy = recipe.level == Level::Expert && self.grade < *grades.start();
        if is_too_easy || self.puzzle.blocked().len() > recipe.blocks() {
            return None;
        }
        self.untried.clear();
        grades.contains(&self.grade).then(|| self.puzzle.clone().into())
    }
}
