//! What a search tells whoever is watching it.

use std::collections::VecDeque;

use super::Inference;
use crate::puzzle::{Axis, Line, Reason, Square};

/// One thing that a search did. Replayed in order on the pinned board, the events give its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search turns to a line that has no piece.
    Consider(Line),
    /// A square is tried, and is blocked or attacked.
    Refuse(Square),
    Place(Square),
    /// A queen goes on the last open square of its row or column.
    Force(Square, Axis),
    /// The line has no square left to try.
    DeadEnd(Line),
    /// With the latest piece, the line has no square left.
    WipeOut(Line),
    /// Every row has its piece, and the search goes on.
    Solution,
    /// Every move is rated. The fewest attacking pairs that any leaves, and the moves that do.
    Survey(Option<(u64, Vec<Square>)>),
    /// The piece of this square's row goes to it. It was drawn from `ties` equally good squares.
    Move {
        to: Square,
        ties: usize,
    },
    /// These replace all the pieces.
    Restart(Vec<Square>),
    /// Every line has squares left, but the weights prove that they cannot all be used.
    Outweigh,
    /// All but the first `keep` pieces are taken back.
    Retreat {
        keep: usize,
    },
    /// A queen leaves the board, to make room on a square that it attacks.
    Evict {
        queen: Square,
        by: Square,
    },
    /// Where a new rook will go, and then each rook that the one before it displaces.
    Chain(Vec<Square>),
    /// The rook of this square's row moves to it.
    Slide(Square),
    /// No chain makes room for another rook.
    NoChain(Reason),
}

/// Events come as closures, so that a search does not even build them for [`Silent`].
pub trait Observer {
    /// Whether the search may take short cuts that tell no events. They never change its answer.
    const ALLOWS_SHORT_CUTS: bool;

    fn see(&mut self, event: impl FnOnce() -> Event);

    /// Only a proof has a use for these.
    fn follow(&mut self, _: impl FnOnce() -> Inference) {}
}

/// Nobody is watching.
pub struct Silent;

impl Observer for Silent {
    const ALLOWS_SHORT_CUTS: bool = true;

    fn see(&mut self, _: impl FnOnce() -> Event) {}
}

/// Records every event.
impl Observer for VecDeque<Event> {
    const ALLOWS_SHORT_CUTS: bool = false;

    fn see(&mut self, event: impl FnOnce() -> Event) {
        self.push_back(event());
    }
}
