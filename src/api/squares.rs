//! Between the library's squares, which count from 1, and the crate's own.

use super::Error;
use crate::puzzle::Square;

pub fn from_one(Square { row, column }: Square) -> (u32, u32) {
    (row + 1, column + 1)
}

pub fn from_zero(squares: &[(u32, u32)]) -> Result<Vec<Square>, Error> {
    let square = |&(row, column): &(u32, u32)| match row.min(column) {
        0 => Err(Error::new(format!(
            "row {row}, column {column} is off the board: both count from 1"
        ))),
        _ => Ok(Square::new(row - 1, column - 1)),
    };
    squares.iter().map(square).collect()
}
