use std::fmt;
use std::str::FromStr;

use super::answer::columns;
use crate::job::{Job, Listing, Stop};
use crate::notation::{self, ReadOptions, command};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{self, Classic, Placement, Rules, Slider as Piece, Square};

/// A piece, a size N, the blocked squares and the pinned pieces. Cheap to clone.
///
/// It parses from every notation that the command line reads, and displays as its command:
///
/// ```
/// let puzzle: npieces::Puzzle = "letting n = 7 letting blocks = [[7,7], [1,1]]".parse()?;
/// assert_eq!(puzzle.to_string(), "nqueen 7 2 1 1 7 7");
/// # Ok::<(), npieces::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub(super) Classic);

/// Why some squares or some text make no puzzle. It displays the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Puzzle {
    /// Squares are `(row, column)`, counted from 1. One that is listed twice counts once.
    ///
    /// ```
    /// use npieces::{Piece, Puzzle};
    ///
    /// let nauck = Puzzle::new(Piece::Queen, 8, &[], &[(4, 4), (5, 2)])?;
    /// assert_eq!(nauck.solutions().count(), 2);
    ///
    /// let error = Puzzle::new(Piece::Rook, 8, &[(9, 1)], &[]).unwrap_err();
    /// assert_eq!(error.to_string(), "row 9, column 1 is off the 8×8 board");
    /// # Ok::<(), npieces::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If N is not from 1 to 10,000,000, more than 20,000,000 squares are listed, a square is off
    /// the board, or a pin is blocked. Pins that attack each other make an impossible puzzle.
    pub fn new(
        piece: Piece,
        size: u32,
        blocked: &[(u32, u32)],
        pins: &[(u32, u32)],
    ) -> Result<Self, Error> {
        if blocked.len() + pins.len() > MAX_LISTED as usize {
            return Err(Error::new(puzzle::PuzzleError::TooManySquares));
        }
        let puzzle = Classic::new(piece.piece(), size, &from_zero(blocked)?, &from_zero(pins)?);
        puzzle.map(Self).map_err(Error::new)
    }

    /// The kind of piece to place.
    pub fn piece(&self) -> Piece {
        self.0.slider()
    }

    /// N: the number of rows, of columns and of pieces.
    pub fn size(&self) -> u32 {
        self.0.size()
    }

    /// The blocked squares, in row and then column order.
    pub fn blocked(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.blocked().iter().map(from_one)
    }

    /// The pinned pieces, in row and then column order.
    pub fn pins(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.pins().iter().map(from_one)
    }

    /// Every solution in lexicographic order, each as the column of the piece in each row.
    ///
    /// On a large board, the first in this order can take far longer to find than just any.
    ///
    /// ```
    /// let puzzle: npieces::Puzzle = "nqueen 4 0".parse()?;
    /// assert_eq!(Vec::from_iter(puzzle.solutions()), [[2, 4, 1, 3], [3, 1, 4, 2]]);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Vec<u32>> + use<> {
        placements(&self.0).map(|it| columns(&it))
    }
}

/// Text that names no piece is a puzzle for queens. Text with two meanings is an error, and so is
/// a board that only a [`Problem`](super::Problem) can hold.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading =
            notation::read(text.as_bytes(), &ReadOptions::default()).map_err(Error::new)?;
        match reading.puzzle.rules() {
            Rules::Classic(classic) => Ok(Self(classic)),
            Rules::General(_) => Err(Error::new(
                "a Puzzle is N pieces on N×N with no walls; parse this board as a Problem",
            )),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&command::write(&self.0))
    }
}

pub(super) fn placements(puzzle: &puzzle::Puzzle) -> impl Iterator<Item = Placement> + use<> {
    let mut listing = Listing::new(puzzle);
    let stops = std::iter::repeat_with(move || listing.advance(Job::SLICE)).flatten();
    stops.map_while(|stop| if let Stop::Solution(it) = stop { Some(it) } else { None }).fuse()
}

pub(super) fn from_one(Square { row, column }: Square) -> (u32, u32) {
    (row + 1, column + 1)
}

pub(super) fn from_zero(squares: &[(u32, u32)]) -> Result<Vec<Square>, Error> {
    let square = |&(row, column): &(u32, u32)| match row.min(column) {
        0 => Err(Error(format!("row {row}, column {column} is off the board: both count from 1"))),
        _ => Ok(Square::new(row - 1, column - 1)),
    };
    squares.iter().map(square).collect()
}

#[test]
fn squares_count_from_one_on_the_way_in_and_out() {
    let puzzle = Puzzle::new(Piece::Rook, 3, &[(3, 1), (1, 2)], &[(2, 2)]).unwrap();
    assert_eq!(Vec::from_iter(puzzle.blocked().chain(puzzle.pins())), [(1, 2), (3, 1), (2, 2)]);
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    let error = Puzzle::new(Piece::Rook, 3, &[], &[(0, 2)]).unwrap_err();
    assert_eq!(error.to_string(), "row 0, column 2 is off the board: both count from 1");
}
