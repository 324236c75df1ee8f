//! A player's moves, and what a hint can say about them.

use serde::{Deserialize, Serialize};

use super::{Deduction, Trail};
use crate::puzzle::{Clash, House, Square};

/// The longest side of a board that can be played.
pub const LARGEST_PLAYED: u32 = 64;

/// What a player can put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Piece,
    /// A note that no piece stands here.
    Pencil,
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
pub enum Hint {
    Deduce(Deduction),
    Mistake(Square, Cause),
    /// No deduction applies, and some solution uses the square.
    Suggest(Square),
    Impossible,
    Finished,
}

/// Why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The piece cannot stand with the earlier one on this square.
    Clash(Square, Clash),
    /// The house has all its stars already.
    Overfull(House),
    /// The piece or the pencil mark leads to a dead end.
    Trail(Sign, Trail),
    /// No solution has the piece, for no reason that is quick to see.
    NoSolution,
    /// The square is pencilled out, but needs a piece.
    Needed,
}
