//! Counts solutions from the rook polynomial of the blocked squares, by inclusion and exclusion.
//!
//! If rₖ counts the ways to put k rooks on blocked squares of an n×n board, it has Σ (−1)ᵏ rₖ (n − k)!
//! solutions. Horner's rule makes that n multiplications by small numbers.

use num_bigint::{BigInt, BigUint};

use super::calculation::{Calculation, Polynomial, Product, words};
use crate::search::Search;

/// Past the last coefficient, a step multiplies by this many numbers at once.
const STRIDE: u32 = 512;

pub struct InclusionExclusion {
    blocked: Product,
    coefficients: Option<Polynomial>,
    size: u32,
    /// `sum` holds the terms up to this k, divided by (n − k)!.
    k: u32,
    sum: BigInt,
    work: u64,
}

impl InclusionExclusion {
    pub fn new(blocked: Product, size: u32) -> Self {
        Self { blocked, coefficients: None, size, k: 0, sum: BigInt::from(1), work: 0 }
    }

    fn horner_cost(k: u32) -> f64 {
        f64::from(k) * (5.0 + f64::from(k) / 200.0)
    }
}

impl Search for InclusionExclusion {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let Some(coefficients) = &mut self.coefficients else {
            self.coefficients = self.blocked.step_within(&mut self.work)?;
            return self.coefficients.is_none().then_some(None);
        };
        let left = self.size - self.k;
        if left == 0 {
            return Some(Some(vec![std::mem::take(&mut self.sum).into_parts().1]));
        }
        let term = coefficients.get_mut(self.k as usize + 1).map(std::mem::take);
        let stride = if term.is_some() { 1 } else { STRIDE.min(left) };
        let factor: BigUint = (left - stride + 1..=left).product();
        self.work += 5 + words(self.sum.magnitude()) * words(&factor) / 16;
        self.sum *= BigInt::from(factor);
        self.k += stride;
        let term = BigInt::from(term.unwrap_or_default());
        self.sum += if self.k.is_multiple_of(2) { term } else { -term };
        None
    }
}

impl Calculation for InclusionExclusion {
    fn cost(&self) -> f64 {
        self.blocked.cost() + Self::horner_cost(self.size)
    }

    fn fraction(&self) -> f64 {
        let behind = self.blocked.fraction() * self.blocked.cost() + Self::horner_cost(self.k);
        (behind / self.cost()).min(1.0)
    }
}
