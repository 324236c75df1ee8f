//! Looks for a given number of pieces by repair, where each group holds one.
//!
//! All the pieces stand on the board from the start, and some attack each other. A move takes one of those to
//! the square where the weights of its crowded groups add up to least. When that gains nothing, the crowded
//! groups grow heavier (Morris's breakout method), and in time they grow light again. So it learns which
//! groups are scarce, which [`Local`](super::local::Local) cannot. A move costs a pass over all the squares.

use fastrand::Rng;

use crate::general::Model;
use crate::search::Search;

const FIRST_WEIGHT: u32 = 100;
const GAIN: u32 = 10;
/// After so many moves, the weights lose a sixteenth of what they have gained.
const MOVES_TO_A_DECAY: u64 = 100;

pub struct Repair {
    /// The groups of each square.
    squares: Vec<[u32; 4]>,
    rng: Rng,
    pub pieces: Vec<usize>,
    /// For each group.
    counts: Vec<u32>,
    weights: Vec<u32>,
    moves: u64,
}

impl Repair {
    /// The model must have four families and no others, and a free square. One piece joins those given.
    pub fn new(model: &Model, pieces: &[usize], seed: u64) -> Self {
        let groups = |square| std::array::from_fn(|family| model.groups_of(square)[family] as u32);
        let mut repair = Self {
            squares: (0..model.squares.len()).map(groups).collect(),
            rng: Rng::with_seed(seed),
            pieces: [pieces, &[0]].concat(),
            counts: vec![0; model.groups.len()],
            weights: vec![FIRST_WEIGHT; model.groups.len()],
            moves: 0,
        };
        (0..repair.pieces.len()).for_each(|nth| repair.count(repair.pieces[nth], 1));
        repair
    }

    fn count(&mut self, square: usize, change: i32) {
        for group in self.squares[square].map(|it| it as usize) {
            self.counts[group] = self.counts[group].wrapping_add_signed(change);
        }
    }

    fn pick(&mut self, count: usize) -> usize {
        self.rng.u32(..count as u32) as usize
    }

    /// Where a piece that has left a square does best, and whether that is better than where it was.
    fn best_square(&mut self, left: usize) -> (usize, bool) {
        let costs = Vec::from_iter(
            self.counts.iter().zip(&self.weights).map(|(&count, weight)| count.min(1) * weight),
        );
        let cost = |groups: &[u32; 4]| groups.iter().map(|&it| costs[it as usize]).sum::<u32>();
        let before = cost(&self.squares[left]);
        let (mut least, mut ties) = (before, Vec::new());
        for (square, groups) in self.squares.iter().enumerate() {
            if cost(groups) <= least && square != left {
                if cost(groups) < least {
                    least = cost(groups);
                    ties.clear();
                }
                ties.push(square);
            }
        }
        (if ties.is_empty() { left } else { ties[self.pick(ties.len())] }, least < before)
    }
}

impl Search for Repair {
    type Outcome = Vec<usize>;

    fn work(&self) -> u64 {
        self.moves * (10 + (self.squares.len() + self.counts.len()) as u64 / 5)
    }

    fn step(&mut self) -> Option<Vec<usize>> {
        self.moves += 1;
        let is_attacked = |&nth: &usize| {
            self.squares[self.pieces[nth]].iter().any(|&it| self.counts[it as usize] > 1)
        };
        let attacked = Vec::from_iter((0..self.pieces.len()).filter(is_attacked));
        if attacked.is_empty() {
            return Some(self.pieces.clone());
        }
        // Now and then any piece moves, which keeps the others from setting fast.
        let nth = if self.pick(4) == 0 {
            self.pick(self.pieces.len())
        } else {
            attacked[self.pick(attacked.len())]
        };
        self.count(self.pieces[nth], -1);
        let (square, has_gained) = self.best_square(self.pieces[nth]);
        self.pieces[nth] = square;
        self.count(square, 1);
        for (weight, &count) in self.weights.iter_mut().zip(&self.counts) {
            *weight += GAIN * u32::from(count > 1 && !has_gained);
        }
        if self.moves.is_multiple_of(MOVES_TO_A_DECAY) {
            self.weights
                .iter_mut()
                .for_each(|it| *it = FIRST_WEIGHT + (*it - FIRST_WEIGHT) * 15 / 16);
        }
        None
    }
}
