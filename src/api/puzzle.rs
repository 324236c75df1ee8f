use std::fmt;
use std::str::FromStr;

use super::squares::{from_one, from_zero};
use super::{Error, Placement};
use crate::job::{self, Job, Listing, Stop};
use crate::notation::{self, ReadOptions, command};
use crate::puzzle::{self, Piece};
use crate::verify::{self, Marking};

/// How many pieces a solution has, the pins among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// This many.
    Exactly(u32),
    /// As many as fit.
    Most,
}

/// A board, its rules, its blocked squares and its pinned pieces. Cheap to clone.
///
/// It parses from every notation that the command line reads, and displays as its command:
///
/// ```
/// use npieces::Puzzle;
///
/// let puzzle: Puzzle = "letting n = 7 letting blocks = [[7,7], [1,1]]".parse()?;
/// assert_eq!(puzzle.to_string(), "nqueen 7 2 1 1 7 7");
///
/// let stars: Puzzle = "AABB\nAACB\nDCCB\nDDCC".parse()?;
/// assert_eq!(stars.to_string(), "nstar AABB/AACB/DCCB/DDCC");
/// # Ok::<(), npieces::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub(super) puzzle::Puzzle);

impl Puzzle {
    /// The kind of piece to place.
    pub fn piece(&self) -> Piece {
        self.0.piece()
    }

    /// N, for a board of N×N. For a rectangle, its longer side.
    pub fn size(&self) -> u32 {
        self.0.shape().longest()
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.0.shape().rows
    }

    /// The number of columns.
    pub fn columns(&self) -> u32 {
        self.0.shape().columns
    }

    /// How many pieces a solution has.
    pub fn pieces(&self) -> Pieces {
        self.0.piece_count().map_or(Pieces::Most, |count| Pieces::Exactly(count as u32))
    }

    /// Whether blocked squares stop attacks.
    pub fn has_walls(&self) -> bool {
        self.0.has_walls()
    }

    /// The blocked squares, in row and then column order.
    pub fn blocked(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.blocked().iter().map(from_one)
    }

    /// The pinned pieces, in row and then column order.
    pub fn pins(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.pins().iter().map(from_one)
    }

    /// Every solution in lexicographic order. For [`Pieces::Most`] those are the largest placements.
    ///
    /// On a large board, the first in this order can take far longer to find than just any.
    ///
    /// ```
    /// let puzzle: npieces::Puzzle = "nqueen 4 0".parse()?;
    /// let columns = Vec::from_iter(puzzle.solutions().map(|solution| solution.columns()));
    /// assert_eq!(columns, [[2, 4, 1, 3], [3, 1, 4, 2]]);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Placement> + use<> {
        let mut listing = Listing::new(&self.0);
        let stops = std::iter::repeat_with(move || listing.advance(Job::SLICE)).flatten();
        let solution =
            |stop| if let Stop::Solution(it) = stop { Some(Placement(it)) } else { None };
        stops.map_while(solution).fuse()
    }

    /// The rules that an answer breaks, up to 10,000. For [`Pieces::Most`], it does not check that no
    /// more pieces fit. A square that is listed twice counts once.
    ///
    /// ```
    /// let puzzle: npieces::Puzzle = "nrook 2 1 1 1".parse()?;
    /// assert_eq!(puzzle.check(&[(1, 2), (2, 1)])?, []);
    ///
    /// let mistakes = puzzle.check(&[(1, 1), (2, 2)])?;
    /// assert_eq!(mistakes[0].to_string(), "The rook on row 1, column 1 stands on a blocked square.");
    /// assert_eq!(mistakes[0].squares(), [(1, 1)]);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a row or a column is 0.
    pub fn check(&self, answer: &[(u32, u32)]) -> Result<Vec<Mistake>, Error> {
        let mut squares = from_zero(answer)?;
        squares.sort_unstable();
        squares.dedup();
        let marking = Marking::new(&self.0, self.0.shape(), &squares.into_iter().collect());
        let piece = self.piece();
        Ok(marking.mistakes.into_iter().map(|mistake| Mistake { mistake, piece }).collect())
    }
}

/// Text that names no piece is a puzzle for queens. Text with two meanings is an error.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading =
            notation::read(text.as_bytes(), &ReadOptions::default()).map_err(Error::new)?;
        Ok(Self(job::settle(reading).puzzle))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&command::write(&self.0))
    }
}

/// One rule that an answer breaks. It displays as a sentence, whose wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    mistake: verify::Mistake,
    piece: Piece,
}

impl Mistake {
    /// The squares that it is about, if it names any.
    pub fn squares(&self) -> Vec<(u32, u32)> {
        self.mistake.squares().into_iter().map(from_one).collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mistake.sentence(self.piece))
    }
}
