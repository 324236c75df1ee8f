//! What a hint can say about a player's moves.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Clash, House, Move, Sign, Square, Step};

/// The longest side of a board that can be played.
pub const LARGEST_PLAYED: u32 = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Step(Box<Step>),
    Mistake(Move, Cause),
    /// Some solution uses the square. There are several, so no argument can show that it must.
    Guess(Square),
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
    /// The step shows that the opposite sign belongs there.
    Refuted(Box<Step>),
    /// No solution has the move, for no reason that is quick to see.
    NoSolution,
}

impl Hint {
    /// The argument that it rests on.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) | Self::Mistake(_, Cause::Refuted(step)) => Some(step),
            _ => None,
        }
    }

    /// The squares that it is about, and what belongs on them. A mistake is only taken back.
    pub fn consequence(&self) -> (Vec<Square>, Option<Sign>) {
        match self {
            Self::Step(step) => (step.squares.clone(), Some(step.sign)),
            Self::Guess(square) => (vec![*square], Some(Sign::Piece)),
            Self::Mistake(wrong, _) => (vec![wrong.square], None),
            Self::Impossible | Self::Finished => (Vec::new(), None),
        }
    }
}
