use std::fmt;
use std::str::FromStr;

use super::answer::squares;
use super::puzzle::{from_one, from_zero, placements};
use super::{Error, Puzzle};
use crate::notation::{self, ReadOptions, command};
use crate::puzzle::{self, Goal, Shape, Slider as Piece};

/// A puzzle under any rules: a rectangle, any number of pieces, walls, or stars in regions. Cheap to clone.
///
/// It parses from every notation that the command line reads, and displays as its command:
///
/// ```
/// use npieces::{Problem, Puzzle};
///
/// let problem: Problem = "X..\n...".parse()?;
/// assert_eq!(problem.to_string(), "nqueen 2x3 1 1 1");
///
/// let error = "nqueen 2x3 0".parse::<Puzzle>().unwrap_err();
/// assert!(error.to_string().contains("Problem"));
///
/// let stars: Problem = "AABB\nAACB\nDCCB\nDDCC".parse()?;
/// assert_eq!(stars.to_string(), "nstar AABB/AACB/DCCB/DDCC");
/// # Ok::<(), npieces::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem(pub(super) puzzle::Puzzle);

/// What a [`Problem`] places. Unlike [`Piece`], it may gain variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceKind {
    /// Attacks along its row, its column and both diagonals.
    Queen,
    /// Attacks along its row and its column.
    Rook,
    /// Touches no other, and shares each row, column and region with a fixed number.
    Star,
}

/// How many pieces a solution has, the pins among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// This many.
    Exactly(u32),
    /// As many as fit.
    Most,
}

/// Gathers the parts of a [`Problem`], in any order. [`Problem::builder`] makes one.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct ProblemBuilder {
    piece: Piece,
    shape: Shape,
    goal: Goal,
    has_walls: bool,
    blocked: Vec<(u32, u32)>,
    pins: Vec<(u32, u32)>,
}

impl Problem {
    /// Starts from an open board, with as many pieces as its shorter side has squares.
    ///
    /// ```
    /// use npieces::{Piece, Pieces, Problem};
    ///
    /// let problem = Problem::builder(Piece::Queen, 8, 8)
    ///     .blocked(&[(3, 4)])
    ///     .walls(true)
    ///     .pieces(Pieces::Exactly(9))
    ///     .build()?;
    /// assert_eq!(problem.to_string(), "nqueen 8 1 3 4 --pieces 9 --walls");
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn builder(piece: Piece, rows: u32, columns: u32) -> ProblemBuilder {
        ProblemBuilder {
            piece,
            shape: Shape { rows, columns },
            goal: Goal::Full,
            has_walls: false,
            blocked: Vec::new(),
            pins: Vec::new(),
        }
    }

    /// The kind of piece to place.
    pub fn piece(&self) -> PieceKind {
        match self.0.piece() {
            puzzle::Piece::Queen => PieceKind::Queen,
            puzzle::Piece::Rook => PieceKind::Rook,
            puzzle::Piece::Star => PieceKind::Star,
        }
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

    /// Every solution in lexicographic order, each as the squares of its pieces. For
    /// [`Pieces::Most`] those are the largest placements.
    ///
    /// ```
    /// let problem: npieces::Problem = "nqueen 2x3 0".parse()?;
    /// assert_eq!(Vec::from_iter(problem.solutions()), [[(1, 1), (2, 3)], [(1, 3), (2, 1)]]);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Vec<(u32, u32)>> + use<> {
        placements(&self.0).map(|it| squares(&it))
    }
}

impl ProblemBuilder {
    /// Sets the blocked squares, as `(row, column)` counted from 1.
    pub fn blocked(self, squares: &[(u32, u32)]) -> Self {
        Self { blocked: squares.to_vec(), ..self }
    }

    /// Sets the squares on which every solution has a piece.
    pub fn pins(self, squares: &[(u32, u32)]) -> Self {
        Self { pins: squares.to_vec(), ..self }
    }

    /// Sets how many pieces a solution has.
    pub fn pieces(self, pieces: Pieces) -> Self {
        let goal = match pieces {
            Pieces::Exactly(count) => Goal::Exactly(count),
            Pieces::Most => Goal::Most,
        };
        Self { goal, ..self }
    }

    /// Sets whether blocked squares stop attacks.
    pub fn walls(self, has_walls: bool) -> Self {
        Self { has_walls, ..self }
    }

    /// Checks that the parts go together.
    ///
    /// # Errors
    ///
    /// Wherever [`Puzzle::new`] fails. Unless it is N pieces on N×N with no walls, also if a side is
    /// longer than 100, or the pieces are none, more than the squares or fewer than the pins.
    pub fn build(self) -> Result<Problem, Error> {
        let blocked = from_zero(&self.blocked)?;
        let pins = from_zero(&self.pins)?;
        let piece = self.piece.piece();
        puzzle::Puzzle::new(piece, self.shape, self.goal, self.has_walls, &blocked, &pins)
            .map(Problem)
            .map_err(Error::new)
    }
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        Self(puzzle.0.into())
    }
}

/// Text that names no piece is a problem for queens. Text with two meanings is an error.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading =
            notation::read(text.as_bytes(), &ReadOptions::default()).map_err(Error::new)?;
        Ok(Self(crate::job::settle(reading).puzzle))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&command::write(&self.0))
    }
}

#[test]
fn a_problem_gives_back_its_parts_or_says_why_they_clash() {
    let start =
        Problem::builder(Piece::Rook, 2, 5).pins(&[(1, 5), (1, 1), (2, 2)]).blocked(&[(1, 3)]);
    let problem = start.clone().pieces(Pieces::Most).walls(true).build().unwrap();
    assert_eq!((problem.piece(), problem.rows(), problem.columns()), (PieceKind::Rook, 2, 5));
    assert_eq!((problem.pieces(), problem.has_walls()), (Pieces::Most, true));
    assert_eq!(
        Vec::from_iter(problem.blocked().chain(problem.pins())),
        [(1, 3), (1, 1), (1, 5), (2, 2)]
    );
    assert_eq!(problem.to_string().parse(), Ok(problem));
    assert!(start.build().unwrap_err().to_string().starts_with("3 pins are too many"));
}
