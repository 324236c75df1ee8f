//! What is known about an impossible puzzle, as squares to paint and as sentences.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Piece, Placement, Reason, Square};
use crate::words::{counted, grouped};

/// The verifier has passed every part. What is not *proven* is the best found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub why: Why,
    pub unblock: Unblock,
    pub most: Most,
}

/// The simplest reason found. [`Reason::lines`] tells what to paint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub reason: Reason,
    /// Whether the reason needs every line that it names. It is true either way.
    pub is_proven: bool,
}

/// The fewest blocked squares to open so that a solution exists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unblock {
    /// Opening `squares`, which are in row order, allows `solution`.
    Squares { squares: Arc<[Square]>, solution: Placement, is_proven: bool },
    /// No unblocking helps: queens never fit at N = 2 or 3.
    TooSmall,
    /// No unblocking helps: the pins allow no solution even on an open board.
    Pins,
    /// No way is found yet, and none is ruled out.
    Unknown,
}

/// The most pieces that fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Most {
    pub piece: Piece,
    /// In row order. The pins are among them, unless they are ignored.
    pub squares: Arc<[Square]>,
    /// Pins that attack each other fit in no placement, so then all pins are ignored.
    pub ignores_pins: bool,
    pub is_proven: bool,
}

impl Explanation {
    /// Whether more work could improve nothing.
    pub fn is_proven(&self) -> bool {
        self.why.is_proven && self.unblock.is_proven() && self.most.is_proven
    }
}

impl Unblock {
    /// The squares to open, if a way is known.
    pub fn squares(&self) -> Option<&[Square]> {
        if let Self::Squares { squares, .. } = self { Some(squares) } else { None }
    }

    pub fn is_proven(&self) -> bool {
        !matches!(self, Self::Unknown | Self::Squares { is_proven: false, .. })
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match (&self.reason, self.is_proven) {
            (Reason::Unservable(_), true) => " Without any one of these lines, they can (proven).",
            (Reason::Unservable(_), false) => " Fewer lines may be to blame (best found).",
            (_, false) => " There may be a simpler reason (best found).",
            (_, true) => "",
        };
        write!(f, "{}{label}", self.reason)
    }
}

impl fmt::Display for Unblock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 8;
        let (squares, is_proven) = match self {
            Self::Squares { squares, is_proven, .. } => (squares, *is_proven),
            Self::TooSmall => return write!(f, "No unblocking can help: the board is too small."),
            Self::Pins => {
                return write!(f, "No unblocking can help: the pins rule out every solution.");
            }
            Self::Unknown => return write!(f, "No squares were found whose opening would help."),
        };
        let mut names = Vec::from_iter(squares.iter().take(MOST_NAMED).map(Square::to_string));
        if squares.len() > MOST_NAMED {
            names.push(format!("and {} more", grouped(squares.len() - MOST_NAMED)));
        }
        let label = if is_proven { "proven fewest" } else { "best found" };
        let count = counted(squares.len(), "square");
        write!(f, "Opening {count} gives a solution ({label}): {}.", names.join("; "))
    }
}

impl fmt::Display for Most {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = counted(self.squares.len(), self.piece.name());
        let pins = if self.ignores_pins { "Without the pins, there" } else { "There" };
        let label = if self.is_proven { " and no more (proven)" } else { " (best found)" };
        write!(f, "{pins} is room for {count}{label}.")
    }
}
