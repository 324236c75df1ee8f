//! Blocks a few more squares, until one chosen solution is the only one.
//!
//! It lists the rival solutions, and greedily takes the square that most of those left stand on. If
//! there are too many to list, it takes every square outside the solution as well. Either way the
//! solution is now unique. Then it tries to give each square back, the least useful first. A new
//! solution would have to use that square, so one search with a pin there settles it.
//!
//! A square is given back only on a proof, so the result is unique however many searches run out of
//! effort. If none does, every new block is needed.

use fastrand::Rng;

use super::shuffle::shuffled;
use crate::classic::count::Walk;
use crate::classic::solve::Solver;
use crate::puzzle::{Classic, Placement, Square};
use crate::search::{Order, Search, Stop, Verdict};

const MOST_RIVALS: usize = if cfg!(test) { 20 } else { 20_000 };
const LISTING_EFFORT: u64 = 30_000_000;

/// Divided evenly among the squares of the board.
const PROVING_EFFORT: u64 = 400_000_000;

/// The most work in one step.
const STRIDE: u64 = 50_000;

pub struct MakeUnique {
    puzzle: Classic,
    solution: Placement,
    stage: Stage,
    work: u64,
}

enum Stage {
    Listing(Box<Walk>, Vec<Placement>),
    /// The new blocks that are still to be tried, from the last.
    GivingBack(Vec<Square>),
}

impl MakeUnique {
    /// `solution` must solve the puzzle, and N must be at most [`crate::deduce::LARGEST_PLAYED`].
    pub fn new(puzzle: &Classic, solution: &Placement) -> Self {
        let walk = Box::new(Walk::after(puzzle, Order::Ascending, solution));
        let stage = Stage::Listing(walk, Vec::new());
        Self { puzzle: puzzle.clone(), solution: solution.clone(), stage, work: 0 }
    }

    /// Squares outside the solution that between them stop all the rivals, the most useful first.
    fn cover(&self, mut rivals: Vec<Placement>) -> Vec<Square> {
        let size = self.puzzle.size();
        let mut taken = Vec::new();
        while !rivals.is_empty() {
            let mut uses = vec![0_u32; (size * size) as usize];
            let squares = rivals.iter().flat_map(Placement::squares);
            for square in squares.filter(|&square| !self.solution.contains(square)) {
                uses[(square.row * size + square.column) as usize] += 1;
            }
            let busiest = (0..size * size).max_by_key(|&at| uses[at as usize]).unwrap_or_default();
            let square = Square::new(busiest / size, busiest % size);
            rivals.retain(|rival| !rival.contains(square));
            taken.push(square);
        }
        taken
    }

    fn block(&mut self, rivals: Vec<Placement>, is_complete: bool) {
        let mut taken = self.cover(rivals);
        if !is_complete {
            let spared = Vec::from_iter(self.solution.squares().chain(taken.iter().copied()));
            let rest = self.puzzle.blocked().edited(&spared, &[]).inverted();
            taken.extend(shuffled(&rest, &mut Rng::with_seed(0)));
        }
        self.puzzle = self.puzzle.with_closed(&taken);
        self.stage = Stage::GivingBack(taken);
    }

    fn give_back(&mut self, square: Square) {
        let opened = self.puzzle.with_opened(|it| it == square);
        let mut solver = Solver::whole(&opened.with_pinned([square].into_iter()), 0);
        let area = opened.shape().area();
        if let Some(Verdict::Impossible(_)) = solver.advance(PROVING_EFFORT / area) {
            self.puzzle = opened;
        }
        self.work += area + solver.progress().work;
    }
}

impl Search for MakeUnique {
    type Outcome = Classic;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Classic> {
        match &mut self.stage {
            Stage::Listing(walk, rivals) => {
                // The walk goes round, so it is back at the solution once it has met all others.
                let mut is_complete = false;
                if let Some(Stop::Solution(found)) = walk.advance(STRIDE) {
                    is_complete = found == self.solution;
                    if !is_complete {
                        rivals.push(found);
                    }
                }
                self.work = walk.work().max(self.work + 1);
                if is_complete || rivals.len() >= MOST_RIVALS || self.work >= LISTING_EFFORT {
                    let rivals = std::mem::take(rivals);
                    self.block(rivals, is_complete);
                }
            }
            Stage::GivingBack(untried) => match untried.pop() {
                Some(square) => self.give_back(square),
                None => return Some(self.puzzle.clone()),
            },
        }
        None
    }
}
