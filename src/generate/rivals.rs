//! Chooses few squares to block on a classic board, so that one solution is the only one.
//!
//! It lists the rival solutions, and greedily takes the square that most of those left stand on. If
//! there are too many to list, it takes every other square outside the solution as well.

use fastrand::Rng;

use super::shuffle::shuffled;
use crate::classic::count::Walk;
use crate::puzzle::{Classic, Placement, Square};
use crate::search::{Order, Search, Stop, Tuning};

const MOST_RIVALS: usize = 20_000;
const LISTING_EFFORT: u64 = 30_000_000;

/// The most work in one step.
const STRIDE: u64 = 50_000;

pub struct RivalCover {
    puzzle: Classic,
    solution: Placement,
    walk: Walk,
    rivals: Vec<Placement>,
    work: u64,
}

impl RivalCover {
    pub fn new(puzzle: &Classic, solution: &Placement) -> Self {
        let walk = Walk::after(puzzle, Order::Ascending, solution, Tuning::Release);
        Self {
            puzzle: puzzle.clone(),
            solution: solution.clone(),
            walk,
            rivals: Vec::new(),
            work: 0,
        }
    }

    /// Squares outside the solution that between them stop all the rivals, the most useful first.
    fn cover(&self, mut rivals: Vec<Placement>) -> Vec<Square> {
        let shape = self.puzzle.shape();
        let mut taken = Vec::new();
        while !rivals.is_empty() {
            let mut uses = vec![0_u32; shape.area() as usize];
            let squares = rivals.iter().flat_map(Placement::squares);
            for square in squares.filter(|&square| !self.solution.contains(square)) {
                uses[shape.index(square)] += 1;
            }
            let square =
                shape.squares().max_by_key(|&it| uses[shape.index(it)]).unwrap_or_default();
            rivals.retain(|rival| !rival.contains(square));
            taken.push(square);
        }
        taken
    }
}

impl Search for RivalCover {
    /// The squares, the most useful first.
    type Outcome = Vec<Square>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Vec<Square>> {
        // The walk goes round, so it is back at the solution once it has met all others.
        let mut is_complete = false;
        if let Some(Stop::Solution(found)) = self.walk.advance(STRIDE) {
            is_complete = found == self.solution;
            if !is_complete {
                self.rivals.push(found);
            }
        }
        self.work = self.walk.work().max(self.work + 1);
        if !is_complete && self.rivals.len() < MOST_RIVALS && self.work < LISTING_EFFORT {
            return None;
        }
        let rivals = std::mem::take(&mut self.rivals);
        let mut taken = self.cover(rivals);
        if !is_complete {
            let spared = Vec::from_iter(self.solution.squares().chain(taken.iter().copied()));
            let rest = self.puzzle.blocked().edited(&spared, &[]).inverted();
            taken.extend(shuffled(&rest, &mut Rng::with_seed(0)));
        }
        Some(taken)
    }
}
