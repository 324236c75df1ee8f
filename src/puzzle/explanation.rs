//! What is known about an impossible puzzle, as squares to paint and as sentences.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Piece, Placement, Puzzle, Reason, Square};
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
    /// No unblocking helps: that many pieces do not fit even on an open board.
    TooSmall,
    /// No unblocking helps: the pins allow no solution even on an open board.
    Pins,
    /// No unblocking helps: the regions allow no solution even on an open board.
    Regions,
    /// None is suggested: to open a wall is also to let attacks through.
    Walls,
    /// No way is found yet, and none is ruled out.
    Unknown,
}

/// The most pieces that fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Most {
    pub piece: Piece,
    /// The pins are among them, unless they are ignored.
    pub pieces: Placement,
    /// Pins that attack each other fit in no placement, so then all pins are ignored.
    pub ignores_pins: bool,
    pub is_proven: bool,
}

impl Explanation {
    /// Whether more work could improve nothing.
    pub fn is_proven(&self) -> bool {
        let is_settled = self.unblock.is_proven() || self.unblock == Unblock::Walls;
        self.why.is_proven && is_settled && self.most.is_proven
    }
}

impl Unblock {
    /// The squares to open, if a way is known.
    pub fn squares(&self) -> Option<&[Square]> {
        if let Self::Squares { squares, .. } = self { Some(squares) } else { None }
    }

    pub fn is_proven(&self) -> bool {
        !matches!(self, Self::Walls | Self::Unknown | Self::Squares { is_proven: false, .. })
    }
}

/// A finding in a few words, and how sure it is.
pub type Claim = (String, &'static str);

const BEST_FOUND: &str = "best found";

impl Why {
    /// What to bear in mind about the reason.
    pub fn caveat(&self) -> Option<&'static str> {
        match (&self.reason, self.is_proven) {
            (Reason::Unservable(_), true) => {
                Some("Each of these lines is needed: the rest can be filled without it.")
            }
            (Reason::Unservable(_), false) => {
                Some("A longer search might find that fewer lines are to blame.")
            }
            (_, false) => Some("A longer search might find a simpler reason."),
            (Reason::Exhausted, true) => Some("No simpler reason was found."),
            (_, true) => None,
        }
    }

    pub fn sentences(&self, puzzle: &Puzzle) -> String {
        let reason = self.reason.sentence(puzzle);
        self.caveat().map_or(reason.clone(), |caveat| format!("{reason} {caveat}"))
    }
}

impl Unblock {
    pub fn claim(&self) -> Claim {
        let (text, label) = match self {
            Self::Squares { squares, is_proven, .. } => {
                let label = if *is_proven { "proven fewest" } else { BEST_FOUND };
                return (format!("{} to open", counted(squares.len(), "square")), label);
            }
            Self::TooSmall => ("No unblocking can help:", "the board is too small"),
            Self::Pins => ("No unblocking can help:", "the pins are to blame"),
            Self::Regions => ("No unblocking can help:", "the regions are to blame"),
            Self::Walls => ("No walls to open are suggested:", "attacks would pass"),
            Self::Unknown => ("No squares to open found", "undecided"),
        };
        (text.into(), label)
    }
}

impl Most {
    pub fn claim(&self) -> Claim {
        let proviso = if self.ignores_pins { " without the pins" } else { "" };
        let label = if self.is_proven { "proven most" } else { BEST_FOUND };
        (format!("Room for {}{proviso}", self.count()), label)
    }

    fn count(&self) -> String {
        counted(self.pieces.len(), self.piece.name())
    }
}

impl fmt::Display for Unblock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 8;
        let (finding, label) = self.claim();
        let squares = match self {
            Self::Squares { squares, .. } => squares,
            Self::TooSmall | Self::Regions => return write!(f, "{finding} {label}."),
            Self::Pins => return write!(f, "{finding} the pins rule out every solution."),
            Self::Walls => return write!(f, "{finding} that would also let attacks through."),
            Self::Unknown => return write!(f, "No squares were found whose opening would help."),
        };
        let mut names = Vec::from_iter(squares.iter().take(MOST_NAMED).map(Square::to_string));
        if squares.len() > MOST_NAMED {
            names.push(format!("and {} more", grouped(squares.len() - MOST_NAMED)));
        }
        let count = counted(squares.len(), "square");
        write!(f, "Opening {count} gives a solution ({label}): {}.", names.join("; "))
    }
}

impl fmt::Display for Most {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.ignores_pins { "Without the pins, there" } else { "There" };
        if self.is_proven {
            write!(f, "{start} is room for {} and no more (proven).", self.count())
        } else {
            write!(f, "{start} is room for {} ({BEST_FOUND}).", self.count())
        }
    }
}
