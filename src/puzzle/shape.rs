//! The rows and columns of a board, and the one numbering of its lines.

use serde::{Deserialize, Serialize};

use super::limits::{MAX_GENERAL_SIDE, MAX_SIZE};
use super::{Axis, Line, PuzzleError, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub rows: u32,
    pub columns: u32,
}

impl Shape {
    pub const fn square(size: u32) -> Self {
        Self { rows: size, columns: size }
    }

    /// Refuses a shape that no rules allow, before anything is spent on its squares.
    pub fn checked(self) -> Result<Self, PuzzleError> {
        if self.rows != self.columns && self.longest() > MAX_GENERAL_SIDE {
            Err(PuzzleError::TooLarge(self))
        } else if self.area() == 0 || self.longest() > MAX_SIZE {
            Err(PuzzleError::Size)
        } else {
            Ok(self)
        }
    }

    /// How many rows, or how many columns.
    pub fn count(self, axis: Axis) -> u32 {
        [self.rows, self.columns][axis]
    }

    pub fn with_count(self, axis: Axis, count: u32) -> Self {
        match axis {
            Axis::Row => Self { rows: count, ..self },
            Axis::Column => Self { columns: count, ..self },
        }
    }

    /// What the limits on N apply to.
    pub fn longest(self) -> u32 {
        self.rows.max(self.columns)
    }

    pub fn shortest(self) -> u32 {
        self.rows.min(self.columns)
    }

    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }

    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// The square's place in [`Self::squares`]. The board must be small enough to list them.
    pub fn index(self, square: Square) -> usize {
        square.row as usize * self.columns as usize + square.column as usize
    }

    pub fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// In row, then column order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| self.squares_on(Axis::Row.line(row)))
    }

    pub fn squares_on(self, line: Line) -> impl Iterator<Item = Square> + Clone {
        (0..self.count(line.axis.other())).map(move |across| line.square(across))
    }

    /// The square that lies so many rows down and columns across from another, if there is one.
    pub fn shifted(self, square: Square, (down, across): (i32, i32)) -> Option<Square> {
        let row = square.row.checked_add_signed(down)?;
        let column = square.column.checked_add_signed(across)?;
        Some(Square::new(row, column)).filter(|&it| self.contains(it))
    }

    /// The squares that share a side with one, clockwise from above.
    pub fn beside(self, square: Square) -> impl Iterator<Item = Square> {
        [(-1, 0), (0, 1), (1, 0), (0, -1)]
            .into_iter()
            .filter_map(move |it| self.shifted(square, it))
    }

    /// The rows, then the columns.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let of = move |axis: Axis| (0..self.count(axis)).map(move |index| axis.line(index));
        Axis::BOTH.into_iter().flat_map(of)
    }

    /// How many lines each of the four families of [`Self::lines_through`] has.
    pub fn line_counts(self) -> [usize; 4] {
        let diagonals = self.rows + self.columns - 1;
        [self.rows, self.columns, diagonals, diagonals].map(|count| count as usize)
    }

    /// The square's row, its column, and its diagonals that rise and that fall to the right. Each
    /// family counts from 0, and the diagonals from the left.
    pub fn lines_through(self, Square { row, column }: Square) -> [usize; 4] {
        [row, column, row + column, self.rows - 1 - row + column].map(|line| line as usize)
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

#[test]
fn two_squares_have_a_line_in_common_exactly_when_a_queen_moves_between_them() {
    let shape = Shape { rows: 4, columns: 7 };
    for (a, b) in shape.squares().flat_map(|a| shape.squares().map(move |b| (a, b))) {
        let [down, across] = [a.row.abs_diff(b.row), a.column.abs_diff(b.column)];
        let mut lines = shape.lines_through(a).into_iter().zip(shape.lines_through(b));
        assert_eq!(lines.any(|(a, b)| a == b), down == 0 || across == 0 || down == across);
        assert!(
            shape.lines_through(a).iter().zip(shape.line_counts()).all(|(&it, count)| it < count)
        );
    }
}
