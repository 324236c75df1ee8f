//! A board's rook polynomials, and the inclusion and exclusion that joins them.

use num_bigint::{BigInt, BigUint};
use serde::{Deserialize, Serialize};

use crate::puzzle::{Puzzle, Shape};

/// Nobody would read a longer sum.
const MOST_TERMS: usize = 30;
const MOST_BITS: u64 = 400;

/// Coefficient `k` counts the ways to put `k` peaceful rooks on those squares. None is zero.
///
/// Both are of the board that the pins leave. So `k` counts the rooks besides the pins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Polynomials {
    pub open: Vec<BigUint>,
    /// Empty if the blocked squares are walls, for then it tells nothing.
    pub blocked: Vec<BigUint>,
}

impl Polynomials {
    /// The polynomial of all other squares of a small board. On m×n, its coefficient k is
    /// Σ (−1)ʲ rⱼ C(m − j, k − j) C(n − j, k − j) (k − j)!.
    pub fn complement(polynomial: &[BigUint], shape: Shape) -> Vec<BigUint> {
        let mut sums = vec![BigInt::ZERO; shape.shortest() as usize + 1];
        for (j, coefficient) in (0_u32..).zip(polynomial) {
            let mut term = BigInt::from(coefficient.clone()) * if j % 2 == 0 { 1 } else { -1 };
            for k in j..=shape.shortest() {
                sums[k as usize] += &term;
                term = term * (shape.rows - k) * (shape.columns - k) / (k - j + 1);
            }
        }
        sums.into_iter().map(|it| it.into_parts().1).take_while(|it| it.bits() > 0).collect()
    }

    /// The number of solutions.
    pub fn count(&self, puzzle: &Puzzle) -> BigUint {
        self.open.get(self.rooks_to_place(puzzle)).cloned().unwrap_or_default()
    }

    /// The count from the blocked squares: `3! − 2·2! + 1! = 3`. None with walls, or if it is too long.
    pub fn inclusion_exclusion(&self, puzzle: &Puzzle) -> Option<String> {
        if self.blocked.is_empty() {
            return None;
        }
        let rooks = self.rooks_to_place(puzzle);
        let shape = puzzle.shape();
        let [short, long] =
            [shape.shortest(), shape.longest()].map(|it| it as usize - puzzle.pins().len());
        let coefficients = &self.blocked[..self.blocked.len().min(rooks + 1)];
        let count = self.count(puzzle);
        if coefficients.len() > MOST_TERMS || count.bits() > MOST_BITS {
            return None;
        }
        let mut line = String::new();
        for (j, coefficient) in coefficients.iter().enumerate() {
            if j > 0 {
                line += if j % 2 == 0 { " + " } else { " − " };
            }
            if coefficient.bits() > 1 {
                line += &format!("{coefficient}·");
            }
            // The ways to add the other rooks, with j of them on blocked squares.
            if rooks != short {
                line += &format!("C({}, {})·", short - j, rooks - j);
            }
            line += &format!("{}!", long - j);
            if rooks + 1 < long {
                line += &format!("/{}!", long - rooks);
            }
        }
        Some(format!("{line} = {count}"))
    }

    /// Which coefficient of the open squares is the number of solutions.
    pub fn rooks_to_place(&self, puzzle: &Puzzle) -> usize {
        let besides_pins = |all: usize| all.saturating_sub(puzzle.pins().len());
        puzzle.piece_count().map_or(self.open.len() - 1, besides_pins)
    }
}
