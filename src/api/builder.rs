use super::squares::from_zero;
use super::{Error, Pieces, Puzzle};
use crate::notation::command;
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{self, Goal, Piece, PuzzleError, Shape};

/// Gathers the parts of a [`Puzzle`], in any order. [`Puzzle::builder`] makes one.
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    piece: Piece,
    shape: Shape,
    goal: Goal,
    has_walls: bool,
    blocked: Vec<(u32, u32)>,
    pins: Vec<(u32, u32)>,
    /// The rows with a slash between them, and the stars to a line.
    regions: Option<(String, u32)>,
}

impl Puzzle {
    /// N pieces on N×N. Squares are `(row, column)`, counted from 1. One that is listed twice counts once.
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
    /// the board, or a pin is blocked. Pins that attack each other make an impossible puzzle. Stars
    /// need regions, which only [`Self::builder`] takes.
    pub fn new(
        piece: Piece,
        size: u32,
        blocked: &[(u32, u32)],
        pins: &[(u32, u32)],
    ) -> Result<Self, Error> {
        Self::builder(piece, size, size).blocked(blocked).pins(pins).build()
    }

    /// Starts from an open board, with as many pieces as its shorter side has squares.
    ///
    /// ```
    /// use npieces::{Piece, Pieces, Puzzle};
    ///
    /// let puzzle = Puzzle::builder(Piece::Queen, 8, 8)
    ///     .blocked(&[(3, 4)])
    ///     .walls(true)
    ///     .pieces(Pieces::Exactly(9))
    ///     .build()?;
    /// assert_eq!(puzzle.to_string(), "nqueen 8 1 3 4 --pieces 9 --walls");
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn builder(piece: Piece, rows: u32, columns: u32) -> PuzzleBuilder {
        PuzzleBuilder {
            piece,
            shape: Shape { rows, columns },
            goal: Goal::Full,
            has_walls: false,
            blocked: Vec::new(),
            pins: Vec::new(),
            regions: None,
        }
    }
}

impl PuzzleBuilder {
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

    /// Sets the regions of a puzzle of stars, as a letter for each square of each row, and how many stars
    /// each row, column and region holds.
    ///
    /// ```
    /// use npieces::{Piece, Puzzle};
    ///
    /// let rows = ["AABB", "AACB", "DCCB", "DDCC"];
    /// let puzzle = Puzzle::builder(Piece::Star, 4, 4).regions(&rows, 1).build()?;
    /// assert_eq!(puzzle.to_string(), "nstar AABB/AACB/DCCB/DDCC");
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn regions(self, rows: &[&str], stars_per_line: u32) -> Self {
        Self { regions: Some((rows.join("/"), stars_per_line)), ..self }
    }

    /// Checks that the parts go together.
    ///
    /// # Errors
    ///
    /// Wherever [`Puzzle::new`] fails. Unless it is N pieces on N×N with no walls, also if a side is
    /// longer than 100, or the pieces are none, more than the squares or fewer than the pins. Stars
    /// need regions that fill the board, and no other piece takes any.
    pub fn build(self) -> Result<Puzzle, Error> {
        let Self { piece, shape, goal, has_walls, .. } = self;
        if self.blocked.len() + self.pins.len() > MAX_LISTED as usize {
            return Err(Error::new(PuzzleError::TooManySquares));
        }
        let (blocked, pins) = (from_zero(&self.blocked)?, from_zero(&self.pins)?);
        let puzzle = match &self.regions {
            None => puzzle::Puzzle::new(
                puzzle::Rules::Chess { piece, goal, has_walls },
                shape,
                &blocked,
                &pins,
            ),
            Some(_) if piece != Piece::Star => return Err(Error::new("only stars have regions")),
            Some((rows, stars_per_line)) => {
                let regions = command::parse_regions(rows).map_err(Error::new)?;
                if regions.shape() != shape {
                    let found = regions.shape();
                    return Err(Error::new(format!("the regions are {found}, not {shape}")));
                }
                regions
                    .with_per_house(*stars_per_line)
                    .and_then(|regions| puzzle::Puzzle::of_regions(regions, &blocked, &pins))
                    .and_then(|puzzle| puzzle.with_goal(goal)?.with_walls(has_walls))
            }
        };
        puzzle.map(Puzzle).map_err(Error::new)
    }
}

#[test]
fn a_puzzle_gives_back_its_parts() {
    let start = Puzzle::builder(Piece::Rook, 2, 5).pins(&[(1, 5), (1, 1)]).blocked(&[(1, 3)]);
    let puzzle = start.pieces(Pieces::Most).walls(true).build().unwrap();
    assert_eq!((puzzle.piece(), puzzle.rows(), puzzle.columns()), (Piece::Rook, 2, 5));
    assert_eq!((puzzle.pieces(), puzzle.has_walls()), (Pieces::Most, true));
    assert_eq!(Vec::from_iter(puzzle.blocked().chain(puzzle.pins())), [(1, 3), (1, 1), (1, 5)]);
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

#[test]
fn parts_that_clash_are_refused_with_the_cause() {
    let of = |piece| Puzzle::builder(piece, 2, 2);
    let stars = || of(Piece::Star).regions(&["AA", "BB"], 1);
    for (builder, cause) in [
        (of(Piece::Rook).pins(&[(0, 2)]), "both count from 1"),
        (of(Piece::Rook).pieces(Pieces::Exactly(1)).pins(&[(1, 1), (2, 2)]), "2 pins are too many"),
        (of(Piece::Star), "stars need a grid of regions"),
        (of(Piece::Rook).regions(&["AA", "BB"], 1), "only stars have regions"),
        (of(Piece::Star).regions(&["A"], 1), "the regions are 1×1, not 2×2"),
        (of(Piece::Star).regions(&["AA", "BB"], 0), "a row holds from 1"),
        (stars().walls(true), "stars take no walls"),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for rows in [&[][..], &[""], &["AA", "B"], &["A A", "BB"]] {
        assert!(of(Piece::Star).regions(rows, 1).build().is_err(), "{rows:?}");
    }
}
