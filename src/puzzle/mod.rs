//! What a puzzle is, and what an answer to one is made of.

mod bulk;
mod classic;
mod explanation;
mod general;
mod goal;
pub mod limits;
mod piece;
mod pins;
mod placement;
mod reason;
mod regions;
mod shape;
mod square;
mod square_set;
mod stretch;
mod witness;

use serde::{Deserialize, Serialize};

use crate::words::{counted, grouped};

pub use classic::Classic;
pub use explanation::{Claim, Explanation, Most, Unblock, Why};
pub use general::General;
pub use goal::Goal;
pub use piece::Piece;
pub use pins::Pins;
pub use placement::Placement;
pub use reason::{LineList, Reason};
pub use regions::{House, HouseList, Region, Regions};
pub use shape::Shape;
pub use square::{Axis, Line, Square};
pub use square_set::SquareSet;
pub use stretch::{Direction, Stretch};
pub use witness::{DualWeights, LineNumbers, Slope, Sums};

/// The rules, a board, its blocked squares and its pinned pieces. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    piece: Piece,
    goal: Goal,
    /// Whether blocked squares stop attacks.
    has_walls: bool,
    /// Stars have them, and no other piece does.
    regions: Option<Regions>,
    blocked: SquareSet,
    pins: Pins,
}

/// Which family of searches and notations can take a puzzle. Whoever needs more than [`Puzzle`]
/// tells matches on this, so the compiler finds every such place when a family is added.
pub enum Rules {
    Classic(Classic),
    General(General),
}

/// Why some squares and a size make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("N must be from 1 to {}", grouped(limits::MAX_SIZE))]
    Size,
    #[error("a puzzle may list at most {} squares", grouped(limits::MAX_LISTED))]
    TooManySquares,
    #[error("{square} is off the {shape} board")]
    OffBoard { square: Square, shape: Shape },
    #[error("{0} is both pinned and blocked")]
    PinBlocked(Square),
    #[error(
        "a board of {0} is too large: with walls, unequal sides or another number of pieces, the limit \
         is {limit} rows and {limit} columns",
        limit = limits::MAX_GENERAL_SIDE
    )]
    TooLarge(Shape),
    #[error("the number of pieces must be 1 at least")]
    NoPieces,
    #[error("{} pieces are too many: the {shape} board has {}", grouped(*.pieces), counted(.shape.area() as usize, "square"))]
    TooManyPieces { pieces: u32, shape: Shape },
    #[error("{pins} pins are too many: pins count among the pieces, and there are {pieces} in all")]
    TooManyPins { pins: usize, pieces: usize },
    #[error("a board of stars is square, from 1×1 to {limit}×{limit}", limit = limits::MAX_STARS_SIDE)]
    StarsSize,
    #[error("a row holds from 1 to {} stars", limits::MAX_PER_HOUSE)]
    PerHouse,
    #[error("stars need a grid of regions")]
    NoRegions,
    #[error("stars take no walls, and their number follows from the regions")]
    RuleOfOthers,
}

impl Puzzle {
    /// A square listed twice counts once. Pins that attack each other are valid, and impossible.
    pub fn new(
        piece: Piece,
        shape: Shape,
        goal: Goal,
        has_walls: bool,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        shape.checked()?;
        if let Some(&square) = blocked.iter().chain(pins).find(|&&it| !shape.contains(it)) {
            return Err(PuzzleError::OffBoard { square, shape });
        }
        let blocked = SquareSet::new(shape, blocked);
        let pins = Pins::new(shape, pins.to_vec());
        Self { piece, goal, has_walls, regions: None, blocked, pins }.checked()
    }

    /// A puzzle of stars.
    pub fn of_regions(
        regions: Regions,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        Self::new(Piece::Rook, regions.shape(), Goal::Full, false, blocked, pins)?
            .with_regions(regions)
    }

    pub fn rules(&self) -> Rules {
        if self.is_classic() {
            Rules::Classic(Classic(Self { has_walls: false, ..self.clone() }))
        } else {
            Rules::General(General(self.clone()))
        }
    }

    pub fn is_classic(&self) -> bool {
        let Shape { rows, columns } = self.shape();
        rows == columns && self.goal == Goal::Full && !self.is_walled() && self.regions.is_none()
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.blocked.shape()
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// How many pieces a solution has, the pins among them. None if that is as many as fit.
    pub fn piece_count(&self) -> Option<usize> {
        match self.goal {
            Goal::Full => Some((self.shape().shortest() * self.per_line()) as usize),
            Goal::Exactly(count) => Some(count as usize),
            Goal::Most => None,
        }
    }

    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// How many pieces a row or a column has room for, walls aside.
    pub fn per_line(&self) -> u32 {
        self.regions().map_or(1, Regions::per_house)
    }

    /// Whether every solution has exactly one piece in each row.
    pub fn has_one_to_a_row(&self) -> bool {
        self.piece_count() == Some(self.shape().rows as usize) && !self.is_walled()
    }

    pub fn has_walls(&self) -> bool {
        self.has_walls
    }

    /// Whether any wall stands. The rule alone makes no difference until a square is blocked.
    pub fn is_walled(&self) -> bool {
        self.has_walls && !self.blocked.is_empty()
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.has_walls && self.blocked.contains(square)
    }

    /// Whether two pieces cannot stand together. Queens and rooks attack along a line, through anything
    /// but a wall. Stars attack what they touch, and their houses if those hold only one.
    pub fn attacks(&self, from: Square, to: Square) -> bool {
        let [rows, columns] = [from.row.abs_diff(to.row), from.column.abs_diff(to.column)];
        if let Some(regions) = &self.regions {
            let shares_house = rows == 0 || columns == 0 || regions.at(from) == regions.at(to);
            return from != to && (from.touches(to) || shares_house && regions.per_house() == 1);
        }
        let is_diagonal = rows == columns && self.piece.has_diagonals();
        let is_in_line = from != to && (rows == 0 || columns == 0 || is_diagonal);
        is_in_line && !(self.has_walls && from.between(to).any(|it| self.blocked.contains(it)))
    }

    pub fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    pub fn pins(&self) -> &Pins {
        &self.pins
    }

    pub fn is_pinned(&self, square: Square) -> bool {
        self.pins.contains(square)
    }

    /// How many squares are blocked or pinned.
    pub fn listed(&self) -> usize {
        self.blocked.len() + self.pins.len()
    }

    /// The puzzle with other blocked squares and pins, on the board that they belong to.
    pub fn with_squares(&self, blocked: SquareSet, pins: Pins) -> Result<Self, PuzzleError> {
        Self { blocked, pins, regions: self.regions.clone(), ..*self }.checked()
    }

    /// With queens or rooks, and so with no regions.
    pub fn with_piece(&self, piece: Piece) -> Result<Self, PuzzleError> {
        Self { piece, regions: None, ..self.clone() }.checked()
    }

    /// With stars in these regions, whose board must be the puzzle's.
    pub fn with_regions(&self, regions: Regions) -> Result<Self, PuzzleError> {
        Self { piece: Piece::Star, regions: Some(regions), ..self.clone() }.checked()
    }

    pub fn with_goal(&self, goal: Goal) -> Result<Self, PuzzleError> {
        Self { goal, ..self.clone() }.checked()
    }

    /// Where the goal is the most pieces, asks for as many as a solution has. If it has none, the goal
    /// stays as it is.
    pub fn with_as_many_as(&self, solution: &Placement) -> Self {
        let fixed = self.with_goal(Goal::Exactly(solution.len() as u32));
        fixed.ok().filter(|_| self.goal == Goal::Most).unwrap_or_else(|| self.clone())
    }

    pub fn with_walls(&self, has_walls: bool) -> Result<Self, PuzzleError> {
        Self { has_walls, ..self.clone() }.checked()
    }

    pub fn without_pins(&self) -> Self {
        Self { pins: Pins::default(), ..self.clone() }
    }

    /// The puzzle with some of its blocked squares open.
    pub fn with_opened(&self, is_opened: impl Fn(Square) -> bool) -> Self {
        Self { blocked: self.blocked.filtered(|square| !is_opened(square)), ..self.clone() }
    }

    fn checked(mut self) -> Result<Self, PuzzleError> {
        if self.goal == Goal::Exactly(self.shape().shortest() * self.per_line()) {
            self.goal = Goal::Full;
        }
        match (self.piece, &self.regions) {
            (Piece::Star, None) => return Err(PuzzleError::NoRegions),
            (_, Some(regions)) if regions.shape() != self.shape() => {
                return Err(PuzzleError::StarsSize);
            }
            (_, Some(_)) if self.has_walls || self.goal != Goal::Full => {
                return Err(PuzzleError::RuleOfOthers);
            }
            _ => {}
        }
        if !self.is_classic() {
            self.check_general()?;
        }
        if self.listed() > limits::MAX_LISTED as usize {
            return Err(PuzzleError::TooManySquares);
        }
        let both = if self.pins.len() <= self.blocked.len() {
            self.pins.iter().find(|&pin| self.blocked.contains(pin))
        } else {
            self.blocked.iter().find(|&square| self.pins.contains(square))
        };
        both.map_or(Ok(self), |square| Err(PuzzleError::PinBlocked(square)))
    }

    fn check_general(&self) -> Result<(), PuzzleError> {
        let shape = self.shape();
        let pins = self.pins.len();
        match self.piece_count() {
            Some(0) => Err(PuzzleError::NoPieces),
            _ if shape.longest() > limits::MAX_GENERAL_SIDE => Err(PuzzleError::TooLarge(shape)),
            Some(pieces) if self.goal != Goal::Full && pieces as u64 > shape.area() => {
                Err(PuzzleError::TooManyPieces { pieces: pieces as u32, shape })
            }
            Some(pieces) if pins > pieces => Err(PuzzleError::TooManyPins { pins, pieces }),
            _ => Ok(()),
        }
    }
}
