//! What a puzzle is, and what an answer to one is made of.

mod bulk;
mod classic;
mod constraints;
mod explanation;
mod general;
mod goal;
mod groups;
pub mod limits;
mod piece;
mod pins;
mod placement;
mod reason;
mod regions;
mod rules;
mod shape;
mod square;
mod square_set;
mod step;
mod stretch;
mod symmetry;
mod unit;
mod witness;

use serde::{Deserialize, Serialize};

use crate::words::{counted, grouped};

pub use classic::Classic;
pub use constraints::{Constraint, Rule};
pub use explanation::{Claim, Explanation, Most, Unblock, Why};
pub use general::General;
pub use goal::Goal;
pub use groups::Group;
pub use piece::{Feature, Piece};
pub use pins::Pins;
pub use placement::Placement;
pub use reason::{LineList, Reason};
pub use regions::{House, HouseList, Region, Regions};
pub use rules::{Clash, Rules, Tightening};
pub use shape::Shape;
pub use square::{Axis, Line, Square};
pub use square_set::SquareSet;
pub use step::{Count, Move, Part, Sign, Step, Technique, Walkthrough};
pub use stretch::{Direction, Stretch};
pub use symmetry::Symmetry;
pub use unit::Unit;
pub use witness::{DualWeights, LineNumbers, Sums};

/// The rules, a board, its blocked squares and its pinned pieces. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    rules: Rules,
    blocked: SquareSet,
    pins: Pins,
}

/// Which searches can take a puzzle.
pub enum Family {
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
        "a board of {0} is too large: except for N queens or N rooks on N×N with no walls, the limit \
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
        rules: Rules,
        shape: Shape,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        shape.checked()?;
        if let Some(&square) = blocked.iter().chain(pins).find(|&&it| !shape.contains(it)) {
            return Err(PuzzleError::OffBoard { square, shape });
        }
        let blocked = SquareSet::new(shape, blocked);
        Self { rules, blocked, pins: Pins::new(shape, pins.to_vec()) }.checked()
    }

    /// A puzzle of stars.
    pub fn of_regions(
        regions: Regions,
        blocked: &[Square],
        pins: &[Square],
    ) -> Result<Self, PuzzleError> {
        let shape = regions.shape();
        Self::new(Rules::Stars(regions), shape, blocked, pins)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn supports(&self, feature: Feature) -> bool {
        self.piece().supports(feature)
    }

    pub fn family(&self) -> Family {
        if self.is_classic() {
            Family::Classic(Classic(Self { rules: Rules::plain(self.piece()), ..self.clone() }))
        } else {
            Family::General(General(self.clone()))
        }
    }

    /// Whether it asks for one piece in each row and column, and has no regions.
    pub fn is_classic(&self) -> bool {
        let Shape { rows, columns } = self.shape();
        rows == columns && self.has_one_to_a_row() && !self.supports(Feature::Regions)
    }

    /// Whether it is classic, and stays so when a square is blocked.
    pub fn is_plain(&self) -> bool {
        self.is_classic() && !self.has_walls()
    }

    pub fn piece(&self) -> Piece {
        self.rules.piece()
    }

    pub fn shape(&self) -> Shape {
        self.blocked.shape()
    }

    pub fn goal(&self) -> Goal {
        if let Rules::Chess { goal, .. } = self.rules { goal } else { Goal::Full }
    }

    /// How many pieces a solution has, the pins among them. None if that is as many as fit.
    pub fn piece_count(&self) -> Option<usize> {
        match self.goal() {
            Goal::Full => Some((self.shape().shortest() * self.per_line()) as usize),
            Goal::Exactly(count) => Some(count as usize),
            Goal::Most => None,
        }
    }

    /// The same where it is known that the most pieces are just the pins.
    pub fn pieces_or_pins(&self) -> usize {
        self.piece_count().unwrap_or(self.pins.len())
    }

    /// What is to be placed: `8 queens`, `as many rooks as fit`, or `1 star in each row, column and region`.
    pub fn task(&self) -> String {
        let name = self.piece().name();
        match (&self.rules, self.piece_count()) {
            (Rules::Stars(_), _) => format!(
                "{} in each row, column and region",
                counted(self.per_line() as usize, name)
            ),
            (_, Some(count)) => counted(count, name),
            (_, None) => format!("as many {name}s as fit"),
        }
    }

    pub fn regions(&self) -> Option<&Regions> {
        if let Rules::Stars(regions) = &self.rules { Some(regions) } else { None }
    }

    /// How many pieces a row or a column has room for, walls aside.
    pub fn per_line(&self) -> u32 {
        self.regions().map_or(1, Regions::per_house)
    }

    /// Whether every solution has exactly one piece in each row.
    pub fn has_one_to_a_row(&self) -> bool {
        self.piece_count() == Some(self.shape().rows as usize)
            && self.rules.has_one_to_a_line()
            && !self.is_walled()
    }

    pub fn has_walls(&self) -> bool {
        matches!(self.rules, Rules::Chess { has_walls: true, .. })
    }

    /// Whether any wall stops an attack. The rule alone makes no difference until a square is blocked.
    pub fn is_walled(&self) -> bool {
        self.rules.stops_attacks() && !self.blocked.is_empty()
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.has_walls() && self.blocked.contains(square)
    }

    /// Why two pieces cannot stand together, if they cannot.
    pub fn clash(&self, from: Square, to: Square) -> Option<Clash> {
        self.rules.clash(from, to, |it| self.blocked.contains(it))
    }

    pub fn attacks(&self, from: Square, to: Square) -> bool {
        self.clash(from, to).is_some()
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
        Self { rules: self.rules.clone(), blocked, pins }.checked()
    }

    fn with_rules(&self, rules: Rules) -> Result<Self, PuzzleError> {
        Self { rules, ..self.clone() }.checked()
    }

    /// With a chess piece, and so with no regions.
    pub fn with_piece(&self, piece: Piece) -> Result<Self, PuzzleError> {
        self.with_rules(Rules::Chess { piece, goal: self.goal(), has_walls: self.has_walls() })
    }

    /// With stars in these regions, whose board must be the puzzle's.
    pub fn with_regions(&self, regions: Regions) -> Result<Self, PuzzleError> {
        if self.has_walls() || self.goal() != Goal::Full {
            return Err(PuzzleError::RuleOfOthers);
        }
        self.with_rules(Rules::Stars(regions))
    }

    pub fn with_goal(&self, goal: Goal) -> Result<Self, PuzzleError> {
        self.with_chess_rules(goal, self.has_walls())
    }

    pub fn with_walls(&self, has_walls: bool) -> Result<Self, PuzzleError> {
        self.with_chess_rules(self.goal(), has_walls)
    }

    fn with_chess_rules(&self, goal: Goal, has_walls: bool) -> Result<Self, PuzzleError> {
        match self.rules {
            Rules::Chess { piece, .. } => self.with_rules(Rules::Chess { piece, goal, has_walls }),
            Rules::Stars(_) if !has_walls && self.is_full(goal) => Ok(self.clone()),
            Rules::Stars(_) => Err(PuzzleError::RuleOfOthers),
        }
    }

    fn is_full(&self, goal: Goal) -> bool {
        goal == Goal::Full || goal == Goal::Exactly(self.shape().shortest() * self.per_line())
    }

    /// Where the goal is the most pieces, asks for as many as a solution has. If it has none, the goal
    /// stays as it is.
    pub fn with_as_many_as(&self, solution: &Placement) -> Self {
        let fixed = self.with_goal(Goal::Exactly(solution.len() as u32));
        fixed.ok().filter(|_| self.goal() == Goal::Most).unwrap_or_else(|| self.clone())
    }

    /// None if the board has too few squares even to ask.
    pub fn with_one_more_than(&self, pieces: usize) -> Option<Self> {
        self.with_goal(Goal::Exactly(pieces as u32 + 1)).ok()
    }

    pub fn without_pins(&self) -> Self {
        Self { pins: Pins::default(), ..self.clone() }
    }

    /// The puzzle with some of its blocked squares open.
    pub fn with_opened(&self, is_opened: impl Fn(Square) -> bool) -> Self {
        Self { blocked: self.blocked.filtered(|square| !is_opened(square)), ..self.clone() }
    }

    fn checked(mut self) -> Result<Self, PuzzleError> {
        let (shape, is_full) = (self.shape(), self.is_full(self.goal()));
        match &mut self.rules {
            Rules::Chess { piece: Piece::Star, .. } => return Err(PuzzleError::NoRegions),
            Rules::Chess { goal, .. } if is_full => *goal = Goal::Full,
            Rules::Stars(regions) if regions.shape() != shape => {
                return Err(PuzzleError::StarsSize);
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
            Some(pieces) if self.goal() != Goal::Full && pieces as u64 > shape.area() => {
                Err(PuzzleError::TooManyPieces { pieces: pieces as u32, shape })
            }
            Some(pieces) if pins > pieces => Err(PuzzleError::TooManyPins { pins, pieces }),
            _ => Ok(()),
        }
    }
}
