//! The solutions through every square of a dense board, in one walk through the [`Signs`].
//!
//! They are the derivatives of Glynn's formula: for row i and column j, the mean of all signs, times
//! the sign of j, times the sums of the other rows. Each row keeps a running total without the sign
//! of j, and a column settles up only when its sign changes. So a term costs n, not n².

use super::pattern::Pattern;
use super::signs::Signs;
use crate::search::Search;

/// Up to this size, each result times the number of terms fits in 128 bits, so totals may wrap.
const MOST_ROWS: usize = 28;

/// The work of a term.
const TERM: u64 = 8;

pub struct Minors {
    signs: Signs,
    running: Vec<i128>,
    /// By column, then row.
    totals: Vec<Vec<i128>>,
    work: u64,
}

impl Minors {
    /// The pattern must be square.
    pub fn plan(open: &Pattern) -> Option<Self> {
        let size = open.width;
        (1..=MOST_ROWS).contains(&size).then(|| Self {
            signs: Signs::new(open),
            running: vec![0; size],
            totals: vec![vec![0; size]; size],
            work: 0,
        })
    }

    pub fn cost(&self) -> f64 {
        TERM as f64 * self.signs.stops()
    }

    pub fn fraction(&self) -> f64 {
        self.signs.fraction()
    }

    fn add_term(&mut self) {
        let mut above = [0; MOST_ROWS];
        let mut product = i128::from(self.signs.sign());
        for (above, &sum) in above.iter_mut().zip(self.signs.sums()) {
            *above = product;
            product = product.wrapping_mul(sum.into());
        }
        let mut below = 1_i128;
        for (row, &sum) in self.signs.sums().iter().enumerate().rev() {
            self.running[row] = self.running[row].wrapping_add(above[row].wrapping_mul(below));
            below = below.wrapping_mul(sum.into());
        }
    }

    /// Adds the running totals to a column's, `times` its present sign.
    fn settle(&mut self, column: usize, times: i128) {
        let times = if self.signs.negatives() >> column & 1 == 1 { -times } else { times };
        for (total, running) in self.totals[column].iter_mut().zip(&self.running) {
            *total = total.wrapping_add(running.wrapping_mul(times));
        }
    }
}

impl Search for Minors {
    /// By column, then row: the solutions of the pattern without those two lines.
    type Outcome = Vec<Vec<u128>>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += TERM;
        if self.signs.zeros() < 2 {
            self.add_term();
        }
        if let Some(column) = self.signs.turn() {
            self.settle(column, -2);
            return None;
        }
        (0..self.signs.width()).for_each(|column| self.settle(column, 1));
        let mean = |&total: &i128| total as u128 >> self.signs.doublings();
        Some(self.totals.iter().map(|column| column.iter().map(mean).collect()).collect())
    }
}
