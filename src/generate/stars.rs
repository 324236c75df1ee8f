//! Makes a board of stars of a given level.
//!
//! It sketches regions around a solution, and then moves one square at a time to a neighbouring region,
//! in three stages. *Settling* keeps a move unless the deductions leave more in doubt than before. Once
//! they solve the board, the solution is the only one, and every later move must keep it so. *Hardening*
//! keeps a move unless the puzzle gets easier, and *smoothing* takes needless corners away. No star ever
//! moves and no region is ever split. It starts over if it gets nowhere. Each step grades one board.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Recipe;
use super::borders::{Transfer, draw, is_bridge, size_of};
use super::grading::grade;
use super::sketch::sketch;
use crate::deduce::{Grade, Layout, Level, Mask, Notes, SMALL};
use crate::general::Model;
use crate::puzzle::{Puzzle, Region, Regions, Square};
use crate::search::Search;

pub struct StarGenerator {
    recipe: Recipe,
    rng: Rng,
    attempt: Option<Attempt>,
    work: u64,
}

struct Attempt {
    stars: Vec<Square>,
    board: Board,
    /// Of the board's regions.
    layout: Layout<SMALL>,
    /// The moves that are yet to be tried on this board, with their weights.
    untried: Vec<(Transfer, u32)>,
    /// How many moves have been tried since one brought the stage nearer to its end.
    idle: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Settling,
    Hardening,
    Smoothing,
}

/// Regions, and how far the level's deductions get with them.
struct Board {
    regions: Regions,
    /// The squares that they leave free.
    in_doubt: Mask<SMALL>,
    grade: Grade,
}

impl Board {
    fn new(regions: Regions, layout: &Layout<SMALL>, limit: Grade) -> Self {
        let mut notes = Notes::blank(layout);
        let grade = Grade::of(&mut notes, limit);
        Self { regions, in_doubt: notes.free, grade }
    }

    fn is_solved(&self) -> bool {
        self.in_doubt.is_empty()
    }
}

impl StarGenerator {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        // Or else one seed would give every level the same stars.
        let seed = seed ^ (recipe.level as u64).rotate_right(2);
        Self { recipe, rng: Rng::with_seed(seed), attempt: None, work: 0 }
    }

    /// A guess at how much of the work is done: how much of the board the deductions settle.
    pub fn fraction(&self) -> f64 {
        let in_doubt = self.attempt.as_ref().map(|it| it.board.in_doubt.len() as f64);
        in_doubt.map_or(0.0, |it| 1.0 - it / f64::from(self.recipe.size.pow(2)))
    }

    /// Enough steps of the level to deserve its name, and not so many that they become a chore.
    fn grades(&self) -> RangeInclusive<Grade> {
        let Recipe { size, level, .. } = self.recipe;
        let (least, most) = match level {
            Level::Easy => (0, u32::MAX),
            Level::Medium => (size / 3, u32::MAX),
            Level::Hard => (1, size / 2),
            Level::Expert => (1, size / 4),
        };
        Grade { level, steps: least }..=Grade { level, steps: most }
    }

    /// Hard deductions cost too much to try on every board that is far from settled.
    fn limit_while_settling(&self) -> Grade {
        Grade { level: self.recipe.level.min(Level::Medium), steps: u32::MAX }
    }

    fn stage(&self, board: &Board) -> Stage {
        if !board.is_solved() {
            Stage::Settling
        } else if board.grade < *self.grades().start() {
            Stage::Hardening
        } else {
            Stage::Smoothing
        }
    }

    /// Those that may serve the board's stage.
    fn moves(&self, board: &Board, stars: &[Square]) -> Vec<(Transfer, u32)> {
        let regions = &board.regions;
        let sizes = Vec::from_iter(regions.used().map(|it| size_of(regions, it)));
        let size = |region: Region| sizes[usize::from(region.0)];
        let count = |squares| sizes.iter().filter(|&&it| it <= squares).count() as u32;
        let smallest = if self.recipe.level == Level::Easy && count(1) == 0 {
            1
        } else if count(2) < self.recipe.size / 4 {
            2
        } else {
            3
        };
        let largest = self.recipe.size * self.recipe.size / 4 + self.recipe.size / 2 + 2;
        let mut moves = Vec::new();
        for square in regions.shape().squares() {
            if stars.contains(&square) || size(regions.at(square)) <= smallest {
                continue;
            }
            for transfer in Transfer::all_of(regions, square).filter(|it| size(it.to) < largest) {
                let is_useful = match self.stage(board) {
                    Stage::Settling => board.in_doubt.contains(regions.shape().index(square)),
                    // Small regions are what gives a puzzle away.
                    Stage::Hardening => size(transfer.to) <= size(regions.at(square)),
                    Stage::Smoothing => transfer.corners_added(regions) < 0,
                };
                if is_useful && !moves.iter().any(|&(it, _)| it == transfer) {
                    moves.push((transfer, transfer.tidiness(regions)));
                }
            }
        }
        moves
    }

    fn start(&mut self) -> Option<Attempt> {
        let (stars, regions) = sketch(self.recipe.size, self.recipe.per, &mut self.rng)?;
        let layout = layout_of(&regions);
        let board = Board::new(regions, &layout, self.limit_while_settling());
        Some(Attempt { untried: self.moves(&board, &stars), stars, board, layout, idle: 0 })
    }

    /// None if the new order of the regions leads the deductions to another level, which is rare.
    fn finish(&self, regions: &Regions) -> Option<Puzzle> {
        // Or else the letters would tell in which order the stars come.
        let regions = regions.renumbered();
        let board = Board::new(
            regions.clone(),
            &layout_of(&regions),
            Grade { level: self.recipe.level, steps: u32::MAX },
        );
        (board.is_solved() && board.grade.level == self.recipe.level).then(|| puzzle_of(regions))
    }

    fn try_move(&self, attempt: &mut Attempt, transfer: Transfer) {
        let Attempt { stars, board, layout, untried, idle } = attempt;
        if is_bridge(&board.regions, transfer.square) {
            return;
        }
        let stage = self.stage(board);
        let square = board.regions.shape().index(transfer.square);
        layout.move_to(square, transfer.to.0.into());
        let regions = transfer.applied(&board.regions);
        let moved = if stage == Stage::Settling {
            Some(Board::new(regions, layout, self.limit_while_settling()))
        } else {
            let grade = grade(Notes::blank(layout), *self.grades().end(), transfer.square, || {
                puzzle_of(regions.clone())
            });
            grade.map(|grade| Board { regions, in_doubt: Mask::EMPTY, grade })
        };
        let gain = match (stage, &moved) {
            (Stage::Settling, Some(moved)) => board.in_doubt.len().cmp(&moved.in_doubt.len()),
            (Stage::Hardening, Some(moved)) => moved.grade.cmp(&board.grade),
            (Stage::Smoothing, Some(moved)) if self.stage(moved) == stage => Ordering::Greater,
            _ => Ordering::Less,
        };
        *idle = if gain.is_gt() || stage == Stage::Smoothing { 0 } else { *idle + 1 };
        if let Some(moved) = moved.filter(|_| gain.is_ge()) {
            *untried = self.moves(&moved, stars);
            *board = moved;
        } else {
            layout.move_to(square, board.regions.at(transfer.square).0.into());
        }
    }
}

impl Search for StarGenerator {
    type Outcome = Puzzle;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Puzzle> {
        self.work += (20 * u64::from(self.recipe.size).pow(3)) << self.recipe.level as u32;
        let Some(mut attempt) = self.attempt.take() else {
            self.attempt = self.start();
            return None;
        };
        let Some(transfer) = draw(&mut attempt.untried, &mut self.rng) else {
            let is_finished = self.stage(&attempt.board) == Stage::Smoothing;
            return is_finished.then(|| self.finish(&attempt.board.regions))?;
        };
        self.try_move(&mut attempt, transfer);
        let patience = if attempt.board.is_solved() { 12 } else { 4 } * self.recipe.size;
        self.attempt = (attempt.idle < patience).then_some(attempt);
        None
    }
}

fn layout_of(regions: &Regions) -> Layout<SMALL> {
    let puzzle = puzzle_of(regions.clone());
    let model = Model::new(&puzzle).expect("each star has a region");
    Layout::new(&puzzle, &model, (regions.shape().rows * regions.per_house()) as usize)
}

fn puzzle_of(regions: Regions) -> Puzzle {
    Puzzle::of_regions(regions, &[], &[]).expect("a small board with no pins is valid")
}
