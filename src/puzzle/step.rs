//! A step of a person's reasoning, as data that can be checked and drawn.
//!
//! Every step argues alike: suppose the opposite, make the moves that this forces, and count. Some groups
//! then need more pieces than their squares have room for.

use serde::{Deserialize, Serialize};

use super::{Square, Unit};

/// What a player can put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Piece,
    /// A note that no piece stands here.
    Pencil,
}

impl Sign {
    pub fn opposite(self) -> Self {
        match self {
            Self::Piece => Self::Pencil,
            Self::Pencil => Self::Piece,
        }
    }

    /// The squares on which some moves put it.
    pub fn squares_among(self, moves: &[Move]) -> Vec<Square> {
        moves.iter().filter(|it| it.sign == self).map(|it| it.square).collect()
    }
}

/// On a square that is not blocked or pinned, and that no other move is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub square: Square,
    pub sign: Sign,
}

impl Move {
    pub fn sign_on(moves: &[Self], square: Square) -> Option<Sign> {
        moves.iter().find(|it| it.square == square).map(|it| it.sign)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// What belongs on the squares.
    pub sign: Sign,
    /// There is only one if the sign is a piece, or if the count is short.
    pub squares: Vec<Square>,
    /// The steps that the opposite sign would force, in order. A direct argument has none.
    pub forced: Vec<Step>,
    pub count: Count,
    /// For knights, the pairs and single squares that the free squares were split into, if each needs a piece.
    pub pairing: Vec<Unit>,
}

/// Why a puzzle has no solution: a group needs a piece, and each of its free squares leads to a dead end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walkthrough {
    pub group: Unit,
    /// Each rules out one square, on the board as it is given.
    pub steps: Vec<Step>,
}

/// The pieces that some groups need, beside the room that they have.
///
/// Either the two are equal on the board as it stands, so that nothing can be spared. Or the count is
/// *short*, and its numbers are those of the board after the opposite sign and the forced steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub technique: Technique,
    /// Groups of one family. With none, it is the whole board that needs the pieces.
    pub needy: Vec<Unit>,
    pub need: usize,
    /// Every free square of the needy groups lies in one of these groups, or else in one of the parts.
    pub outer: Vec<Unit>,
    pub outer_room: usize,
    pub parts: Vec<Part>,
}

/// Free squares, and the most pieces that fit on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// A group that holds them all, and so limits them too.
    pub within: Option<Unit>,
    pub squares: Vec<Square>,
    pub room: usize,
}

/// The kinds of count, under the names that players know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Technique {
    /// A group has only as many free squares as it needs pieces.
    LastSquare,
    /// A piece elsewhere would leave a group no square.
    Wipeout,
    /// A house splits into as many 2×2 blocks as it needs stars.
    Blocks,
    /// Two neighbouring lines do.
    Squeeze,
    /// Regions need all the room of some lines.
    Undercounting,
    /// Lines need all the room of their regions' parts.
    Overcounting,
    /// Lines need all the room of some lines across them.
    HallSet,
    /// The groups of one family are too few for the pieces that are missing.
    Costly,
    /// This is no count. All the free squares that a piece attacks lie in the one needy group, so any
    /// solution is as good with a piece moved there. Unlike the others it may lose solutions.
    Harmless,
}

impl Count {
    pub fn room(&self) -> usize {
        self.outer_room + self.parts.iter().map(|it| it.room).sum::<usize>()
    }

    pub fn is_short(&self) -> bool {
        self.room() < self.need
    }
}

impl Step {
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.squares.iter().map(|&square| Move { square, sign: self.sign })
    }

    /// Whether a person finds it by trying a square, and not by looking at its needy groups.
    pub fn is_about_a_square(&self) -> bool {
        let is_of_blocks = matches!(self.count.technique, Technique::Blocks | Technique::Squeeze);
        !self.forced.is_empty() || self.count.is_short() && !is_of_blocks
    }

    /// How many further steps it has to follow, those within its cases included.
    pub fn follows(&self) -> usize {
        self.forced.iter().map(|it| 1 + it.follows()).sum()
    }

    /// How many dead ends it has to reach. A forced step that is itself a trial adds its own.
    pub fn cases(&self) -> usize {
        let trials = self.forced.iter().filter(|it| !it.forced.is_empty());
        1 + trials.map(Self::cases).sum::<usize>()
    }

    /// As in `finned-undercounting`. A count is finned if it holds only once a move is supposed.
    pub fn technique_name(&self) -> &'static str {
        match (self.count.technique, self.count.is_short()) {
            _ if self.cases() > 1 => "cases",
            _ if !self.forced.is_empty() => "trial",
            (Technique::LastSquare, _) => "last-square",
            (Technique::Wipeout, _) => "wipeout",
            (Technique::Blocks, _) => "blocks",
            (Technique::Squeeze, _) => "squeeze",
            (Technique::Undercounting, false) => "undercounting",
            (Technique::Undercounting, true) => "finned-undercounting",
            (Technique::Overcounting, false) => "overcounting",
            (Technique::Overcounting, true) => "finned-overcounting",
            (Technique::HallSet, false) => "hall-set",
            (Technique::HallSet, true) => "finned-hall-set",
            (Technique::Costly, _) => "costly",
            (Technique::Harmless, _) => "harmless",
        }
    }
}
