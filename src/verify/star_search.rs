//! Confirms that a puzzle of stars has exactly one solution.
//!
//! A node takes the house with the fewest safe squares to spare, and its first square gets a star or none.

use super::taken::TakenSquares;
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Puzzle, Regions, Square};

pub struct StarSearch {
    regions: Regions,
    /// The nodes still to visit: the stars, and the safe squares.
    stack: Vec<[Vec<Square>; 2]>,
    solutions: u32,
    pub(super) work: u64,
}

impl StarSearch {
    /// The pins must be able to stand together.
    pub fn new(puzzle: &Puzzle, regions: &Regions) -> Self {
        let pins = Vec::from_iter(puzzle.pins().iter());
        let safe = TakenSquares::of_pins(puzzle).open().collect();
        Self { regions: regions.clone(), stack: vec![[pins, safe]], solutions: 0, work: 0 }
    }

    /// Tells whether there is exactly one solution, once that is known.
    pub fn advance(&mut self, budget: u64) -> Option<bool> {
        let until = self.work.saturating_add(budget);
        while self.work < until {
            let Some([placed, safe]) = self.stack.pop().filter(|_| self.solutions < 2) else {
                return Some(self.solutions == 1);
            };
            self.work += 20 + (safe.len() + placed.len()) as u64;
            self.visit(placed, safe);
        }
        None
    }

    fn visit(&mut self, placed: Vec<Square>, mut safe: Vec<Square>) {
        let regions = &self.regions;
        let stars = regions.per_house() as usize;
        let size = regions.shape().rows as usize;
        let houses_of = |it: Square| {
            [it.row as usize, size + it.column as usize, 2 * size + usize::from(regions.at(it).0)]
        };
        let tally = |squares: &[Square]| {
            let mut counts = [0; 3 * MAX_STARS_SIDE as usize];
            squares.iter().flat_map(|&it| houses_of(it)).for_each(|house| counts[house] += 1);
            counts
        };
        let [held, open] = [&placed, &safe].map(|it| tally(it));
        let houses = (0..2 * size).chain(regions.used().map(|it| 2 * size + usize::from(it.0)));
        let unfilled = houses.filter(|&it| held[it] < stars);
        let Some(tightest) = unfilled.min_by_key(|&it| open[it] + held[it]) else {
            self.solutions += 1;
            return;
        };
        let first = safe.iter().position(|&it| houses_of(it).contains(&tightest));
        if let Some(at) = first.filter(|_| open[tightest] + held[tightest] >= stars) {
            let star = safe.remove(at);
            let filled = houses_of(star).map(|house| (held[house] + 1 == stars).then_some(house));
            let is_safe = |&it: &Square| {
                !it.touches(star) && houses_of(it).iter().all(|&it| !filled.contains(&Some(it)))
            };
            let left = safe.iter().copied().filter(is_safe).collect();
            let with = [&placed[..], &[star]].concat();
            self.stack.extend([[placed, safe], [with, left]]);
        }
    }
}
