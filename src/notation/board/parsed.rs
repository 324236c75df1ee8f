//! A board as a reader gathers it. Unlike a puzzle it takes no memory for N, so a file of many
//! huge boards can be listed in the time that it takes to read.

use super::marks::Marks;
use super::names::Names;
use super::options::{Origin, ReadOptions};
use crate::notation::text::{Span, TextError};
use crate::puzzle::limits::{MAX_LISTED, MAX_PER_HOUSE};
use crate::puzzle::{
    Axis, Feature, Goal, Piece, Puzzle, PuzzleError, Regions, Rules, Shape, Square, Stretch,
};
use crate::words::grouped;

/// What the text of a board leaves to whoever reads it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Complete,
    /// A grid or a sheet, which cannot hold the rules.
    Grid,
    /// Pairs that do not say whether the row or the column comes first.
    BarePairs,
}

#[derive(Default)]
pub struct Parsed {
    /// How the summary begins.
    pub notation: &'static str,
    pub form: Form,
    /// What the board is called among several, if its own line says so.
    pub name: Option<String>,
    /// Of its rows and columns.
    pub names: Option<Names>,
    pub piece: Option<Piece>,
    pub shape: Shape,
    /// Whether only the count of its rows says that the board is not square.
    pub is_shape_unconfirmed: bool,
    pub goal: Goal,
    pub has_walls: bool,
    /// With them the piece is a star, and `per` says how many each holds, if the text does.
    pub regions: Option<Regions>,
    pub per: Option<u32>,
    pub blocked: Vec<Square>,
    pub pins: Vec<Square>,
    pub marks: Marks,
    /// All blocked. A few characters can stand for millions of squares.
    pub diagonals: Vec<Stretch>,
    /// The byte to point at if the squares do not go together.
    pub offset: usize,
    /// The same, if the rules do not go with the board.
    pub rules_offset: Option<usize>,
}

impl Parsed {
    pub fn new(notation: &'static str, shape: Shape, offset: usize) -> Self {
        Self { notation, shape, offset, ..Self::default() }
    }

    pub fn of_regions(
        notation: &'static str,
        regions: Regions,
        per: Option<u32>,
        offset: usize,
    ) -> Self {
        let board = Self::new(notation, regions.shape(), offset);
        Self { piece: Some(Piece::Star), regions: Some(regions), per, ..board }
    }

    /// Where neither the text nor the options say how many stars a line holds, the puzzle has the
    /// fewest that leave room for its pins.
    pub fn into_puzzle(mut self, options: &ReadOptions) -> Result<Puzzle, TextError> {
        let offset = self.offset;
        let rules_offset = self.rules_offset.unwrap_or(offset);
        let locate = |error| match error {
            PuzzleError::TooLarge(_) | PuzzleError::TooManyPieces { .. } => {
                TextError::new(rules_offset, error)
            }
            _ => TextError::new(offset, error),
        };
        let shape = self.shape.checked().map_err(locate)?;
        let on_diagonals = self.diagonals.iter().map(|it| u64::from(it.length));
        let listed = self.blocked.len() + self.pins.len();
        if on_diagonals.sum::<u64>() + listed as u64 > MAX_LISTED.into() {
            return Err(locate(PuzzleError::TooManySquares));
        }
        self.marks.settle(shape, [&mut self.blocked, &mut self.pins], options).map_err(locate)?;
        self.blocked.extend(self.diagonals.iter().flat_map(|it| it.squares()));
        let piece = self.piece.unwrap_or(options.piece);
        let goal = options.goal.unwrap_or(self.goal);
        let has_walls = options.has_walls || self.has_walls;
        let per = options.per.or(self.per);
        if piece.supports(Feature::Regions) && self.regions.is_none() {
            return Err(locate(PuzzleError::NoRegions));
        }
        check_rules(piece, goal != Goal::Full, has_walls, per)
            .map_err(|cause| TextError::new(rules_offset, cause))?;
        let fewest = (self.pins.len() as u32).div_ceil(shape.rows).clamp(1, MAX_PER_HOUSE);
        let puzzle = match self.regions {
            Some(regions) => regions
                .with_per_house(per.unwrap_or(fewest))
                .and_then(|regions| Puzzle::of_regions(regions, &self.blocked, &self.pins)),
            None => Puzzle::new(
                Rules::Chess { piece, goal, has_walls },
                shape,
                &self.blocked,
                &self.pins,
            ),
        };
        puzzle.map_err(locate)
    }
}

/// Refuses a rule that belongs to another piece.
pub fn check_rules(
    piece: Piece,
    has_goal: bool,
    has_walls: bool,
    per: Option<u32>,
) -> Result<(), String> {
    let given = [
        (has_goal, Feature::AnyNumber, "--pieces"),
        (has_walls, Feature::Walls, "--walls"),
        (per.is_some(), Feature::Regions, "--per"),
    ];
    let mut given = given.into_iter().filter(|&(is_given, ..)| is_given);
    given.try_for_each(|(_, feature, flag)| piece.check(feature, flag))
}

/// The square of a row and a column, which must be on the board.
#[inline]
pub fn read_square(
    [row, column]: [Span; 2],
    origin: Origin,
    shape: Shape,
) -> Result<Square, TextError> {
    let index = |cell: Span, axis| match cell.number().and_then(|it| it.checked_sub(origin as u32))
    {
        Some(index) if index < shape.count(axis) => Ok(index),
        _ => off_board(cell, origin, shape, axis),
    };
    Ok(Square::new(index(row, Axis::Row)?, index(column, Axis::Column)?))
}

#[cold]
fn off_board(cell: Span, origin: Origin, shape: Shape, axis: Axis) -> Result<u32, TextError> {
    let Some(number) = cell.number() else { return cell.unexpected("a whole number") };
    let first = origin as u32;
    let last = shape.count(axis) - 1 + first;
    let lines = if shape.rows == shape.columns { "rows and column" } else { axis.name() };
    cell.fail(format!("{number} is off the board, whose {lines}s run from {first} to {last}"))
}

/// "595 blocked", or "4 blocked, 2 pinned".
pub fn tally(blocked: usize, pinned: usize) -> String {
    match pinned {
        0 => format!("{} blocked", grouped(blocked)),
        _ => format!("{} blocked, {} pinned", grouped(blocked), grouped(pinned)),
    }
}
