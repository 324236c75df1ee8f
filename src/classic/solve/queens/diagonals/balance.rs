//! Spreads fractional queens over the open squares, by Sinkhorn's method.
//!
//! Each line has a price, and a square holds e to the minus the sum of its four. A round reprices one
//! family after another, so that each row and column holds 1, and each diagonal the
//! [`probability`] of its price. Where no such spread exists, the prices drift for ever, in a
//! direction that makes [`DualWeights`] to prove it. A round costs the open squares.

use super::duals::DualWeights;
use super::incidence::Incidence;
use super::tilt::{Tilt, probability};
use crate::puzzle::Reason;

/// Each repricing goes this many times as far as it should, which gets there sooner.
const OVERSHOOT: f64 = 1.6;

/// The most that a price moves in a round, so that no square overflows.
const LONGEST_MOVE: f64 = 4.0;

/// Smaller numbers would be slow to multiply, and may as well be 0.
const TINY: f64 = 1e-100;

pub struct Balance {
    pub prices: Vec<f64>,
    /// How much of a queen each open square holds.
    held: Vec<f64>,
    /// The prices at the latest round whose number is a power of two.
    earlier: Vec<f64>,
    pub rounds: u64,
    /// How much of a queen the latest round found misplaced, over all lines.
    pub misplaced: f64,
}

impl Balance {
    pub fn new(open: &Incidence) -> Self {
        let mut prices = vec![0.0; open.line_count()];
        let each = open.queens() as f64 / open.squares.len() as f64;
        prices[open.family(0)].fill(-libm::log(each));
        let held = vec![each; open.squares.len()];
        Self { earlier: prices.clone(), prices, held, rounds: 0, misplaced: f64::MAX }
    }

    /// The prices tell a drift only in the long run, but their change tells it early.
    pub fn round(&mut self, open: &Incidence, tilt: &Tilt) -> Option<Reason> {
        self.misplaced = self.reprice(open);
        tilt.step(open, &mut self.prices);
        self.rounds += 1;
        if self.rounds < 4 || !self.rounds.is_power_of_two() {
            return None;
        }
        let drift =
            Vec::from_iter(self.prices.iter().zip(&self.earlier).map(|(now, then)| now - then));
        self.earlier.clone_from(&self.prices);
        DualWeights::from_prices(open, &drift).refutation(open)
    }

    fn reprice(&mut self, open: &Incidence) -> f64 {
        let mut misplaced = 0.0;
        let mut sums = vec![TINY; open.line_count()];
        let mut factors = vec![1.0; open.line_count()];
        for family in 0..4 {
            for (lines, held) in open.squares.iter().zip(&self.held) {
                sums[lines[family] as usize] += held;
            }
            for line in open.family(family) {
                let (sum, price) = (sums[line], self.prices[line]);
                let is_required = family < 2;
                misplaced += (sum - if is_required { 1.0 } else { probability(price) }).abs();
                let odds_against = if is_required { 0.0 } else { libm::exp(-price.max(-400.0)) };
                // Solves sum · f = 1 / (1 + f · odds_against) for the factor f.
                let excess = (sum + (sum * sum + 4.0 * sum * odds_against).sqrt()) / 2.0;
                let rise = (OVERSHOOT * libm::log(excess)).clamp(-LONGEST_MOVE, LONGEST_MOVE);
                self.prices[line] += rise;
                factors[line] = libm::exp(-rise);
            }
            for (lines, held) in open.squares.iter().zip(&mut self.held) {
                *held = TINY.max(*held * factors[lines[family] as usize]);
            }
        }
        misplaced
    }
}
