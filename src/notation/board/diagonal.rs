//! A whole diagonal of blocked squares. A few characters can stand for millions of them.

use std::ops::Range;

use crate::puzzle::{Slope, Square};

/// With rows and columns from 0, a rising diagonal's number is row + column, and a falling one's is
/// row − column + N − 1.
#[derive(Clone, Copy)]
pub struct Diagonal {
    pub number: u32,
    pub slope: Slope,
}

impl Diagonal {
    /// The rows that it crosses on a board of `size`×`size`.
    pub fn rows(self, size: u32) -> Range<u32> {
        self.number.saturating_sub(size - 1)..size.min(self.number + 1)
    }

    pub fn squares(self, size: u32) -> impl Iterator<Item = Square> {
        self.rows(size).map(move |row| match self.slope {
            Slope::Rising => Square::new(row, self.number - row),
            Slope::Falling => Square::new(row, row + size - 1 - self.number),
        })
    }
}
