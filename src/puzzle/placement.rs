use std::sync::Arc;

use either::Either;
use serde::{Deserialize, Serialize};

use super::Square;

/// Pieces on squares. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placement(Storage);

/// The choice follows from the squares alone, so equal placements are stored alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Storage {
    /// One piece in each row from the top, in half the memory.
    Columns(#[serde(with = "super::bulk")] Arc<Vec<u32>>),
    Squares(Arc<[Square]>),
}

impl Default for Placement {
    fn default() -> Self {
        Self::one_to_a_row(Vec::new())
    }
}

impl FromIterator<Square> for Placement {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut squares = Vec::from_iter(squares);
        squares.sort_unstable();
        if (0..).zip(&squares).all(|(row, square)| square.row == row) {
            Self::one_to_a_row(squares.iter().map(|square| square.column).collect())
        } else {
            Self(Storage::Squares(squares.into()))
        }
    }
}

impl Placement {
    /// From the column of the piece in each row.
    pub fn one_to_a_row(columns: Vec<u32>) -> Self {
        Self(Storage::Columns(Arc::new(columns)))
    }

    pub fn len(&self) -> usize {
        match &self.0 {
            Storage::Columns(columns) => columns.len(),
            Storage::Squares(squares) => squares.len(),
        }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.in_row(square.row).any(|it| it == square)
    }

    /// The pieces of one row, from the left.
    pub fn in_row(&self, row: u32) -> impl Iterator<Item = Square> + '_ {
        match &self.0 {
            Storage::Columns(columns) => {
                Either::Left(columns.get(row as usize).map(|&it| Square::new(row, it)).into_iter())
            }
            Storage::Squares(squares) => {
                Either::Right(Square::in_row(squares, row).iter().copied())
            }
        }
    }

    /// In row, then column order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        match &self.0 {
            Storage::Columns(columns) => {
                Either::Left((0..).zip(columns.iter()).map(|(row, &it)| Square::new(row, it)))
            }
            Storage::Squares(squares) => Either::Right(squares.iter().copied()),
        }
    }

    /// The column of each piece, in the order of [`Self::squares`].
    pub fn columns(&self) -> impl Iterator<Item = u32> + '_ {
        self.squares().map(|square| square.column)
    }
}

#[test]
fn a_row_may_hold_any_number_of_pieces() {
    let at = Square::new;
    assert_eq!(Placement::from_iter([at(1, 0), at(0, 2)]), Placement::one_to_a_row(vec![2, 0]));
    let placement = Placement::from_iter([at(2, 4), at(0, 1), at(2, 0)]);
    assert_eq!([0, 1, 2, 3].map(|row| placement.in_row(row).count()), [1, 0, 2, 0]);
    assert!(placement.contains(at(2, 4)) && !placement.contains(at(1, 4)));
}
