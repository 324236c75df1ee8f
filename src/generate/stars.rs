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

use super::borders::{Transfer, draw, is_bridge, size_of};
use super::sketch::sketch;
use crate::deduce::{Grade, Level, Notes};
use crate::general::Model;
use crate::puzzle::{Puzzle, Region, Regions, Square};
use crate::search::Search;

pub struct StarGenerator {
    size: u32,
    level: Level,
    rng: Rng,
    attempt: Option<Attempt>,
    work: u64,
}

struct Attempt {
    stars: Vec<Square>,
    board: Board,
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
    in_doubt: Vec<Square>,
    grade: Grade,
}

impl Board {
    fn new(regions: Regions, limit: Grade) -> Self {
        let puzzle = puzzle_of(regions.clone());
        let model = Model::new(&puzzle).expect("each star has a region");
        let mut notes = Notes::of(&puzzle, &model, regions.shape().rows as usize);
        let grade = Grade::of(&mut notes, limit);
        let in_doubt = notes.free.ones().map(|it| model.squares[it]).collect();
        Self { regions, in_doubt, grade }
    }

    fn is_solved(&self) -> bool {
        self.in_doubt.is_empty()
    }
}

impl StarGenerator {
    pub fn new(size: u32, level: Level, seed: u64) -> Self {
        Self { size, level, rng: Rng::with_seed(seed), attempt: None, work: 0 }
    }

    /// Enough steps of the level to deserve its name, and not so many that they become a chore.
    fn grades(&self) -> RangeInclusive<Grade> {
        let Self { size, level, .. } = *self;
        let (least, most) = match level {
            Level::Easy => (0, u32::MAX),
            Level::Medium => (size / 3, u32::MAX),
            Level::Hard => (1, size / 2),
        };
        Grade { level, steps: least }..=Grade { level, steps: most }
    }

    /// Hard deductions cost too much to try on every board that is far from settled.
    fn limit_while_settling(&self) -> Grade {
        Grade { level: self.level.min(Level::Medium), steps: u32::MAX }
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
        let smallest = if self.level == Level::Easy && count(1) == 0 {
            1
        } else if count(2) < self.size / 4 {
            2
        } else {
            3
        };
        let largest = self.size * self.size / 4 + self.size / 2 + 2;
        let mut moves = Vec::new();
        for square in regions.shape().squares() {
            if stars.contains(&square) || size(regions.at(square)) <= smallest {
                continue;
            }
            for transfer in Transfer::all_of(regions, square).filter(|it| size(it.to) < largest) {
                let is_useful = match self.stage(board) {
                    Stage::Settling => board.in_doubt.contains(&square),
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
        let (stars, regions) = sketch(self.size, &mut self.rng)?;
        let board = Board::new(regions, self.limit_while_settling());
        Some(Attempt { untried: self.moves(&board, &stars), stars, board, idle: 0 })
    }

    fn try_move(&self, attempt: &mut Attempt, transfer: Transfer) {
        let Attempt { stars, board, untried, idle } = attempt;
        if is_bridge(&board.regions, transfer.square) {
            return;
        }
        let stage = self.stage(board);
        let limit = match stage {
            Stage::Settling => self.limit_while_settling(),
            Stage::Hardening | Stage::Smoothing => *self.grades().end(),
        };
        let moved = Board::new(transfer.applied(&board.regions), limit);
        let gain = match stage {
            Stage::Settling => board.in_doubt.len().cmp(&moved.in_doubt.len()),
            Stage::Hardening if moved.is_solved() => moved.grade.cmp(&board.grade),
            Stage::Smoothing if self.stage(&moved) == stage => Ordering::Greater,
            _ => Ordering::Less,
        };
        *idle = if gain.is_gt() || stage == Stage::Smoothing { 0 } else { *idle + 1 };
        if gain.is_ge() {
            *untried = self.moves(&moved, stars);
            *board = moved;
        }
    }
}

impl Search for StarGenerator {
    type Outcome = Puzzle;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Puzzle> {
        self.work += (20 * u64::from(self.size).pow(3)) << self.level as u32;
        let Some(mut attempt) = self.attempt.take() else {
            self.attempt = self.start();
            return None;
        };
        let Some(transfer) = draw(&mut attempt.untried, &mut self.rng) else {
            let is_finished = self.stage(&attempt.board) == Stage::Smoothing;
            return is_finished.then(|| puzzle_of(renumbered(&attempt.board.regions)));
        };
        self.try_move(&mut attempt, transfer);
        let patience = if attempt.board.is_solved() { 12 } else { 4 } * self.size;
        self.attempt = (attempt.idle < patience).then_some(attempt);
        None
    }
}

fn puzzle_of(regions: Regions) -> Puzzle {
    Puzzle::of_regions(regions, &[], &[]).expect("a small board with no pins is valid")
}

/// By first appearance, so that the letters say nothing of the stars.
fn renumbered(regions: &Regions) -> Regions {
    let mut seen = Vec::new();
    let mut squares = Vec::new();
    for region in regions.squares() {
        if !seen.contains(region) {
            seen.push(*region);
        }
        squares.push(Region(seen.iter().take_while(|&it| it != region).count() as u8));
    }
    Regions::new(regions.shape().rows, squares, 1).expect("only the numbers change")
}
