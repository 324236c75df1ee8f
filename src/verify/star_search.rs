//! Confirms that a puzzle of stars has exactly one solution.
//!
//! A node takes the house with the fewest safe squares to spare, and its first square gets a star or none.

use super::stars;
use crate::puzzle::{House, Puzzle, Regions, Square};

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
        let open = puzzle.blocked().inverted();
        let safe = open.iter().filter(|&it| stars::is_safe(regions, &pins, it)).collect();
        Self { regions: regions.clone(), stack: vec![[pins, safe]], solutions: 0, work: 0 }
    }

    /// Tells whether there is exactly one solution, once that is known.
    pub fn advance(&mut self, budget: u64) -> Option<bool> {
        let until = self.work.saturating_add(budget);
        while self.work < until {
            let Some([placed, safe]) = self.stack.pop().filter(|_| self.solutions < 2) else {
                return Some(self.solutions == 1);
            };
            self.work += 20 + (safe.len() * (1 + placed.len())) as u64;
            self.visit(placed, safe);
        }
        None
    }

    fn visit(&mut self, placed: Vec<Square>, mut safe: Vec<Square>) {
        let regions = &self.regions;
        let lies_in = |square: Square, house: House| regions.houses_of(square).contains(&house);
        let count =
            |squares: &[Square], house| squares.iter().filter(|&&it| lies_in(it, house)).count();
        let stars = regions.per_house() as usize;
        let unfilled = regions.houses().filter(|&house| count(&placed, house) < stars);
        let tightest =
            unfilled.map(|house| (count(&safe, house) + count(&placed, house), house)).min();
        let Some((reach, house)) = tightest else {
            self.solutions += 1;
            return;
        };
        if let Some(at) = safe.iter().position(|&it| lies_in(it, house)).filter(|_| reach >= stars)
        {
            let with = [&placed[..], &[safe.remove(at)]].concat();
            let left =
                safe.iter().copied().filter(|&it| stars::is_safe(regions, &with, it)).collect();
            self.stack.extend([[placed, safe], [with, left]]);
        }
    }
}
