//! Squares and the lines through them. Code counts from 0; all that people see counts from 1.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A square, counted from 0 at the top left. Squares sort by row, then column.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square {
    pub row: u32,
    pub column: u32,
}

impl Square {
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Those of some sorted squares that lie in a row.
    pub fn in_row(sorted: &[Self], row: u32) -> &[Self] {
        let onwards = &sorted[sorted.partition_point(|it| it.row < row)..];
        &onwards[..onwards.partition_point(|it| it.row == row)]
    }

    pub fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// How many rows and how many columns away another square is.
    pub fn distance(self, other: Self) -> [u32; 2] {
        [self.row.abs_diff(other.row), self.column.abs_diff(other.column)]
    }

    /// At a side or at a corner.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }

    /// The squares on the way to another of the same row, column or diagonal.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let towards = |from: u32, to: u32, steps| match from.cmp(&to) {
            Ordering::Less => from + steps,
            Ordering::Equal => from,
            Ordering::Greater => from - steps,
        };
        let distance = self.row.abs_diff(other.row).max(self.column.abs_diff(other.column));
        (1..distance).map(move |steps| {
            Self::new(
                towards(self.row, other.row, steps),
                towards(self.column, other.column, steps),
            )
        })
    }

    /// The row or the column that the square lies on.
    pub fn line(self, axis: Axis) -> Line {
        match axis {
            Axis::Row => axis.line(self.row),
            Axis::Column => axis.line(self.column),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.line(Axis::Row), self.line(Axis::Column))
    }
}

/// Rows or columns. It indexes a pair that holds something for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn other(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    pub fn line(self, index: u32) -> Line {
        Line { axis: self, index }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
        }
    }
}

impl<T> Index<Axis> for [T; 2] {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        &self[axis as usize]
    }
}

impl<T> IndexMut<Axis> for [T; 2] {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        &mut self[axis as usize]
    }
}

/// One row or one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    pub axis: Axis,
    pub index: u32,
}

impl Line {
    /// The square where the line crosses line `across` of the other axis.
    pub fn square(self, across: u32) -> Square {
        match self.axis {
            Axis::Row => Square::new(self.index, across),
            Axis::Column => Square::new(across, self.index),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.axis.name(), u64::from(self.index) + 1)
    }
}
