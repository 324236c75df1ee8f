//! Walks through the ways to give each column a sign, changing one at a time (a Gray code).
//!
//! Multiply out the rows' sums of signs: each term picks a square in every row. Times the product of
//! all signs, a term averages 1 if it has every column once, and 0 otherwise. That is Glynn's
//! formula. Negating all signs changes nothing, so the last column stays positive.

use super::pattern::Pattern;

/// The most rows and columns.
pub const MOST_LINES: usize = 64;

pub struct Signs {
    /// Each row's sum of signs, then ones.
    sums: [i8; MOST_LINES],
    /// What changing each column's sign adds to the sums.
    changes: Vec<[i8; MOST_LINES]>,
    height: usize,
    visited: u64,
}

impl Signs {
    pub fn new(pattern: &Pattern) -> Self {
        let mut sums = [1; MOST_LINES];
        let mut changes = vec![[0; MOST_LINES]; pattern.width];
        for (row, columns) in pattern.rows.iter().enumerate() {
            sums[row] = columns.len() as i8;
            columns.iter().for_each(|&column| changes[column as usize][row] = -2);
        }
        Self { sums, changes, height: pattern.height(), visited: 0 }
    }

    pub fn width(&self) -> usize {
        self.changes.len()
    }

    /// The walk has 2 to this power stops.
    pub fn doublings(&self) -> usize {
        self.width() - 1
    }

    pub fn stops(&self) -> f64 {
        (1_u64 << self.doublings()) as f64
    }

    pub fn fraction(&self) -> f64 {
        self.visited as f64 / self.stops()
    }

    #[inline]
    pub fn sums(&self) -> &[i8] {
        &self.sums[..self.height]
    }

    /// How many sums are zero. Most terms vanish, and this tells so in a few vector instructions.
    #[inline]
    pub fn zeros(&self) -> u8 {
        self.sums.iter().fold(0, |zeros, &sum| zeros.wrapping_add(u8::from(sum == 0)))
    }

    /// The negative columns, as bits.
    #[inline]
    pub fn negatives(&self) -> u64 {
        self.visited ^ self.visited >> 1
    }

    /// The product of all signs.
    #[inline]
    pub fn sign(&self) -> i64 {
        1 - 2 * (self.visited & 1) as i64
    }

    /// Changes one column's sign and tells which, unless the walk is over.
    #[inline]
    pub fn turn(&mut self) -> Option<usize> {
        let column = self.visited.trailing_ones() as usize;
        if column == self.doublings() {
            return None;
        }
        self.visited += 1;
        for (sum, change) in self.sums.iter_mut().zip(&mut self.changes[column]) {
            *sum = sum.wrapping_add(*change);
            *change = change.wrapping_neg();
        }
        Some(column)
    }
}
