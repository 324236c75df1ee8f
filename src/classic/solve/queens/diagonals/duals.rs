//! Dual weights: whole numbers on the lines, such that no open square's four add up to less than 0.
//!
//! So the weights under the queens of a solution add up to 0 at least. That sum has each row and column
//! once, and at best every diagonal with a positive weight. This best sum is the *slack*. If it is
//! negative there is no solution, and the weights are a Farkas certificate of that. If it is small, few
//! choices of diagonals can be those of a solution.
//!
//! Floats only suggest the dual weights. The argument holds for any, so rounding cannot make it wrong.

use super::incidence::Incidence;
use crate::puzzle::Reason;

/// The largest dual weight before it is mended.
const SCALE: f64 = (1_u64 << 32) as f64;

pub struct DualWeights(pub Vec<i64>);

impl DualWeights {
    /// Rounds prices, and moves each until the cheapest square of its line is free.
    pub fn from_prices(open: &Incidence, prices: &[f64]) -> Self {
        let largest = prices.iter().fold(1e-9, |largest, price| price.abs().max(largest));
        let mut duals = Vec::from_iter(prices.iter().map(|price| (price / largest * SCALE) as i64));
        let mut cheapest = vec![i64::MAX; duals.len()];
        for family in 0..4 {
            for lines in &open.squares {
                let least = &mut cheapest[lines[family] as usize];
                *least = lines.iter().map(|&line| duals[line as usize]).sum::<i64>().min(*least);
            }
            open.family(family).for_each(|line| duals[line] -= cheapest[line]);
        }
        Self(duals)
    }

    /// With room for all rounding. If the prices were an identity, every choice of diagonals that has
    /// its sum can then afford the dual weights, whether or not queens could stand on it.
    pub fn loosened(mut self) -> Self {
        self.0[0] += (SCALE / 4096.0) as i64;
        self
    }

    pub fn slack(&self, open: &Incidence) -> i64 {
        let positive = open.diagonals().filter(|&line| self.0[line] > 0);
        open.required().chain(positive).map(|line| self.0[line]).sum()
    }

    /// The reason that there is no solution, if these dual weights are one.
    pub fn refutation(&self, open: &Incidence) -> Option<Reason> {
        (self.slack(open) < 0).then(|| Reason::DualWeights(open.named(&self.0).into()))
    }
}
