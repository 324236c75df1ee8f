//! Weighs the lines, to refute a node that even fractional queens cannot fill, and to tell which
//! squares are likely.
//!
//! A square's probability is the product of its four lines' weights. Sinkhorn's method rescales one family
//! of lines at a time, so that probabilities add up to 1 on rows and columns and to at most 1 on diagonals.
//! A child starts from its parent's weights. Where no such probabilities exist, the weights run off in a
//! direction that proves it, and momentum gets them there sooner.
//!
//! The floats only suggest. The proof rounds them to whole dual weights and is checked in exact integer
//! arithmetic, where any dual weights at all are sound. So rounding cannot cause a wrong answer.

use super::cover::{Cover, LineIds};

/// Keeps a product of four weights, and sums of such products, finite and above zero.
const EXTREME: f64 = 1e60;

#[derive(Clone)]
pub struct Weights(Vec<f64>);

impl Weights {
    /// Every unpinned row and column must be required.
    pub fn even(cover: &Cover) -> Self {
        Self(vec![1.0; cover.counts().len()])
    }

    #[inline]
    pub fn probability(&self, lines: LineIds) -> f64 {
        let [row, column, rising, falling] = lines.map(|line| self.0[line as usize]);
        (row * column) * (rising * falling)
    }

    pub fn balance(&mut self, cover: &Cover, live: &[LineIds], rounds: u32) {
        let mut families = [const { Vec::new() }; 4];
        let mut is_listed = vec![false; self.0.len()];
        for lines in live {
            for (family, &line) in families.iter_mut().zip(lines) {
                if !std::mem::replace(&mut is_listed[line as usize], true) {
                    family.push(line as usize);
                }
            }
        }
        let ceiling = |line| if line < cover.required() { EXTREME } else { 1.0 };

        let mut sums = vec![0.0; self.0.len()];
        let mut before = self.0.clone();
        for round in 0..rounds {
            for &line in families.iter().flatten() {
                let weight = self.0[line];
                if round > 1 {
                    let drift = weight / before[line];
                    self.0[line] = (weight * drift).clamp(1.0 / EXTREME, ceiling(line));
                }
                before[line] = weight;
            }
            for (family, lines) in families.iter().enumerate() {
                live.iter().for_each(|&it| sums[it[family] as usize] += self.probability(it));
                for &line in lines {
                    let weight = self.0[line] / std::mem::take(&mut sums[line]);
                    self.0[line] = weight.clamp(1.0 / EXTREME, ceiling(line));
                }
            }
        }
    }

    /// Looks for a Farkas certificate. A queen costs the dual weights of its diagonals, none of them
    /// negative. A solution costs their sum at most, and at least each line's cheapest square.
    pub fn refute(&self, cover: &Cover, live: &[LineIds]) -> Option<Vec<i64>> {
        let required = cover.required();
        let counts = cover.counts();
        let mut duals: Vec<_> = self.0.iter().map(|&weight| -log2(weight)).collect();
        duals[required..].iter_mut().for_each(|dual| *dual = 0.max(*dual));

        // A row's or column's dual weight may have either sign, since every solution has it exactly once.
        // Each is set so that the line's cheapest square is free, and no square costs less.
        for family in 0..2 {
            let mut cheapest = vec![i64::MAX; required];
            for lines in live {
                let cost: i64 = lines.iter().map(|&line| duals[line as usize]).sum();
                let least = &mut cheapest[lines[family] as usize];
                *least = cost.min(*least);
            }
            let lowered = duals.iter_mut().zip(cheapest).filter(|it| it.1 != i64::MAX);
            lowered.for_each(|(dual, least)| *dual -= least);
        }
        let most_paid: i64 = duals.iter().zip(counts).filter(|it| *it.1 > 0).map(|it| it.0).sum();
        (most_paid < 0).then_some(duals)
    }
}

/// About 2¹⁶ log₂ of a positive number. Unlike `f64::log2`, it is the same on every machine.
fn log2(number: f64) -> i64 {
    const ONE: i64 = 1 << 16;
    let linear = (number.to_bits() >> 36) as i64 - 1023 * ONE;
    let fraction = linear & (ONE - 1);
    linear + fraction * (ONE - fraction) / ONE * 11 / 32
}
