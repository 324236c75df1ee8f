//! Whole numbers on the lines, such that no open square's four add up to less than 0.
//!
//! The queens of a solution pay 0 at least. They pay the toll of each row and column once, and at best
//! every positive toll of a diagonal. What that leaves over is the *slack*: if it is negative there is
//! no solution, and if it is small, few choices of diagonals can afford to be one.
//!
//! Floats only suggest the tolls. The argument holds for any, so rounding cannot make it wrong.

use super::incidence::Incidence;
use crate::puzzle::Reason;

/// The largest toll before it is mended.
const SCALE: f64 = (1_u64 << 32) as f64;

pub struct Tolls(pub Vec<i64>);

impl Tolls {
    /// Rounds prices, and moves each until the cheapest square of its line is free.
    pub fn from_prices(open: &Incidence, prices: &[f64]) -> Self {
        let largest = prices.iter().fold(1e-9, |largest, price| price.abs().max(largest));
        let mut tolls = Vec::from_iter(prices.iter().map(|price| (price / largest * SCALE) as i64));
        let mut cheapest = vec![i64::MAX; tolls.len()];
        for family in 0..4 {
            for lines in &open.squares {
                let least = &mut cheapest[lines[family] as usize];
                *least = lines.iter().map(|&line| tolls[line as usize]).sum::<i64>().min(*least);
            }
            open.family(family).for_each(|line| tolls[line] -= cheapest[line]);
        }
        Self(tolls)
    }

    /// With room for all rounding. If the prices were an identity, every choice of diagonals that has
    /// its sum can then afford the tolls, whether or not queens could stand on it.
    pub fn loosened(mut self) -> Self {
        self.0[0] += (SCALE / 4096.0) as i64;
        self
    }

    pub fn slack(&self, open: &Incidence) -> i64 {
        let positive = open.diagonals().filter(|&line| self.0[line] > 0);
        open.required().chain(positive).map(|line| self.0[line]).sum()
    }

    /// The reason that there is no solution, if these tolls are one.
    pub fn refutation(&self, open: &Incidence) -> Option<Reason> {
        (self.slack(open) < 0).then(|| Reason::Tolls(open.named(&self.0).into()))
    }
}
