//! What can be asked of the generators.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::deduce::Level;
use crate::puzzle::{Feature, Piece};

/// A kind of puzzle that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub(super) piece: Piece,
    pub(super) size: u32,
    pub(super) level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("N must be from {} to {}", Recipe::sizes(*.0).start(), Recipe::sizes(*.0).end())]
    Size(Piece),
    #[error(
        "rook puzzles are always easy: with one solution, some line always has one square left"
    )]
    Level,
}

impl Recipe {
    pub fn sizes(piece: Piece) -> RangeInclusive<u32> {
        if piece.supports(Feature::Regions) { 5..=12 } else { 5..=16 }
    }

    pub fn new(piece: Piece, size: u32, level: Level) -> Result<Self, RecipeError> {
        match (
            Self::sizes(piece).contains(&size),
            level == Level::Easy || piece.supports(Feature::Levels),
        ) {
            (false, _) => Err(RecipeError::Size(piece)),
            (_, false) => Err(RecipeError::Level),
            _ => Ok(Self { piece, size, level }),
        }
    }

    /// The recipe that comes closest to a wish.
    pub fn nearest(piece: Piece, size: u32, level: Level) -> Self {
        let size = size.clamp(*Self::sizes(piece).start(), *Self::sizes(piece).end());
        Self {
            piece,
            size,
            level: if piece.supports(Feature::Levels) { level } else { Level::Easy },
        }
    }

    pub fn parts(self) -> (Piece, u32, Level) {
        (self.piece, self.size, self.level)
    }
}
