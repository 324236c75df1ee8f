//! The puzzles that are not classic: other pieces, other numbers of them, rectangles and walls.

use std::ops::Deref;

use super::Puzzle;

/// Its sides are at most [`super::limits::MAX_GENERAL_SIDE`]. Only [`Puzzle::family`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct General(pub(super) Puzzle);

impl Deref for General {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.0
    }
}
