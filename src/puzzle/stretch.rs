//! The parts into which walls cut a board's lines. Each holds one piece at most.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Axis, Shape, Square};

/// The way that a line runs, in the order of [`super::Shape::lines_through`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];
    pub const DIAGONALS: [Self; 2] = [Self::Rising, Self::Falling];

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Rising => "rising diagonal",
            Self::Falling => "falling diagonal",
        }
    }

    /// As [`Self::name`], but alike for both diagonals.
    pub fn kind(self) -> &'static str {
        if self < Self::Rising { self.name() } else { "diagonal" }
    }

    /// That of the line through two different squares, if there is one.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        let [rows, columns] = from.distance(to);
        match (rows, columns) {
            (0, _) => Some(Self::Row),
            (_, 0) => Some(Self::Column),
            _ if rows != columns => None,
            _ if (from.row < to.row) == (from.column < to.column) => Some(Self::Falling),
            _ => Some(Self::Rising),
        }
    }

    /// The square some steps on: to the right along a row, and otherwise down. Before the first row
    /// or column it wraps round to far off the board.
    pub(super) fn step(self, Square { row, column }: Square, steps: i32) -> Square {
        let [down, right] = match self {
            Self::Row => [0, 1],
            Self::Column => [1, 0],
            Self::Rising => [1, -1],
            Self::Falling => [1, 1],
        };
        Square::new(
            row.wrapping_add_signed(down * steps),
            column.wrapping_add_signed(right * steps),
        )
    }
}

impl From<Axis> for Direction {
    fn from(axis: Axis) -> Self {
        [Self::Row, Self::Column][axis]
    }
}

/// Squares of a line, from an edge or a wall to the next. Without walls it is the whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stretch {
    pub direction: Direction,
    /// The first in row, then column order.
    pub first: Square,
    pub length: u32,
}

impl Stretch {
    /// A whole line, by its number in [`Shape::lines_through`].
    pub fn line(shape: Shape, direction: Direction, index: u32) -> Self {
        let Shape { rows, columns } = shape;
        let diagonal = || (index + 1).min(rows + columns - 1 - index).min(shape.shortest());
        let ((row, column), length) = match direction {
            Direction::Row => ((index, 0), columns),
            Direction::Column => ((0, index), rows),
            Direction::Rising => {
                ((index.saturating_sub(columns - 1), index.min(columns - 1)), diagonal())
            }
            Direction::Falling => {
                (((rows - 1).saturating_sub(index), index.saturating_sub(rows - 1)), diagonal())
            }
        };
        Self { direction, first: Square::new(row, column), length }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.length as i32).map(move |steps| self.direction.step(self.first, steps))
    }

    pub fn last(self) -> Square {
        self.direction.step(self.first, self.length as i32 - 1)
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} from {} to {}", self.direction.name(), self.first, self.last())
    }
}

#[test]
fn a_whole_line_has_the_squares_with_its_number() {
    let shape = Shape { rows: 3, columns: 5 };
    for direction in Direction::ALL {
        for index in 0..shape.line_counts()[direction as usize] {
            let squares =
                shape.squares().filter(|&it| shape.lines_through(it)[direction as usize] == index);
            assert!(Stretch::line(shape, direction, index as u32).squares().eq(squares));
        }
    }
}
