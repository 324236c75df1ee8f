//! The rook polynomials of the open and of the blocked squares.
//!
//! Only the cheaper one is counted. If that is r on an n×n board, inclusion and exclusion give the
//! other: its coefficient k is Σ (−1)ʲ rⱼ C(n − j, k − j)² (k − j)!.

use num_bigint::{BigInt, BigUint};

use super::calculation::{Calculation, Polynomial, Product, words};
use super::plan;
use crate::classic::solve::Board;
use crate::puzzle::Axis;
use crate::search::{Polynomials, Search};

/// The most unpinned rows. Memory grows as their square.
const MOST_ROWS: u32 = 5_000;

pub struct RookPolynomials {
    size: usize,
    calculation: Option<Product>,
    is_open_counted: bool,
    counted: Polynomial,
    /// The other polynomial, with the terms for each j below `converted`.
    other: Vec<BigInt>,
    converted: usize,
    /// For j = `converted`: the next k, and its term once k is past j.
    k: usize,
    term: BigInt,
    work: u64,
}

impl RookPolynomials {
    pub fn new(board: &Board) -> Self {
        let is_small = board.unpinned() <= MOST_ROWS;
        let blocked = is_small.then(|| plan::blocked_squares(board)).flatten();
        let open = (is_small && plan::has_few_open(board))
            .then(|| plan::open_squares(board, &Vec::from_iter(board.free_lines(Axis::Column))));
        let [open, blocked] = [open, blocked].map(|it| it.as_ref().map(plan::polynomial));
        let cost = |calculation: &Option<Product>| {
            calculation.as_ref().map_or(f64::INFINITY, Calculation::cost)
        };
        let is_open_counted = cost(&open) < cost(&blocked);
        Self {
            size: board.unpinned() as usize,
            calculation: if is_open_counted { open } else { blocked },
            is_open_counted,
            counted: Vec::new(),
            other: Vec::new(),
            converted: 0,
            k: 0,
            term: BigInt::ZERO,
            work: 0,
        }
    }

    pub fn fraction(&self) -> f64 {
        let Some(calculation) = &self.calculation else { return 0.0 };
        let conversion = (self.size as f64).powi(3) / 100.0;
        let converted = self.converted as f64 / self.counted.len().max(1) as f64;
        let behind = calculation.fraction() * calculation.cost() + converted * conversion;
        (behind / (calculation.cost() + conversion)).min(1.0)
    }

    /// Adds one term. All those of one j would be far more than a slice of work on a large board.
    fn convert(&mut self) {
        let j = self.converted;
        let k = self.k;
        if k == j {
            let coefficient = BigInt::from(self.counted[j].clone());
            self.term = if j.is_multiple_of(2) { coefficient } else { -coefficient };
        }
        self.work += 10 + words(self.term.magnitude());
        self.other[k] += &self.term;
        if k < self.size {
            self.term = std::mem::take(&mut self.term) * (self.size - k).pow(2) / (k - j + 1);
            self.k += 1;
        } else {
            self.converted += 1;
            self.k = self.converted;
        }
    }
}

fn without_zeros(coefficients: impl IntoIterator<Item = BigUint>) -> Polynomial {
    coefficients.into_iter().take_while(|it| *it != BigUint::ZERO).collect()
}

impl Search for RookPolynomials {
    /// `None` if they are out of reach.
    type Outcome = Option<Polynomials>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        if self.counted.is_empty() {
            let Some(calculation) = &mut self.calculation else { return Some(None) };
            let Some(counted) = calculation.step_within(&mut self.work)? else { return Some(None) };
            self.counted = without_zeros(counted);
            self.other = vec![BigInt::ZERO; self.size + 1];
        }
        self.convert();
        (self.converted == self.counted.len()).then(|| {
            let counted = self.counted.clone();
            let other = without_zeros(self.other.drain(..).map(|it| it.into_parts().1));
            let (open, blocked) =
                if self.is_open_counted { (counted, other) } else { (other, counted) };
            Some(Polynomials { open, blocked })
        })
    }
}
