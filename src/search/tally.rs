//! What a count adds up.

use std::ops::AddAssign;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Shape, Square};

/// A number of solutions and, for a heat map, how many of them use each square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub total: BigUint,
    /// By row, then column. Empty unless a heat map was asked for.
    pub squares: Vec<Vec<BigUint>>,
}

impl Tally {
    /// The longest side that has a heat map.
    pub const LARGEST_MAP: u32 = 64;

    /// No solutions yet, on a map of the board.
    pub fn with_map(shape: Shape) -> Self {
        let row = vec![BigUint::ZERO; shape.columns as usize];
        Self { total: BigUint::ZERO, squares: vec![row; shape.rows as usize] }
    }

    pub fn has_map(&self) -> bool {
        !self.squares.is_empty()
    }

    /// Adds some solutions that all use the given squares.
    pub fn add(&mut self, solutions: u64, squares: impl Iterator<Item = Square>) {
        self.total += solutions;
        if self.has_map() {
            squares.for_each(|square| self.warm(square, solutions));
        }
    }

    /// Adds to one square of the map, and not to the total.
    pub fn warm(&mut self, square: Square, solutions: u64) {
        self.squares[square.row as usize][square.column as usize] += solutions;
    }

    /// The total, or as much of it as fits.
    pub fn at_least(&self) -> u64 {
        u64::try_from(&self.total).unwrap_or(u64::MAX)
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.total += &other.total;
        let pairs = self.squares.iter_mut().flatten().zip(other.squares.iter().flatten());
        pairs.for_each(|(sum, part)| *sum += part);
    }
}
