//! What can be asked of the generators.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::deduce::Level;
use crate::puzzle::{Feature, Piece};
use crate::words::{counted, listed};

/// A kind of puzzle. A generator takes only one that is [`Self::checked`] or [`Self::nearest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub piece: Piece,
    /// How many pieces a row holds.
    pub per: u32,
    pub size: u32,
    pub level: Level,
}

impl Recipe {
    /// With one piece to a row.
    pub fn new(piece: Piece, size: u32, level: Level) -> Self {
        Self { piece, per: 1, size, level }
    }

    /// How many pieces a row of a new puzzle of this piece may hold.
    pub fn counts(self) -> RangeInclusive<u32> {
        if self.piece.supports(Feature::Regions) { 1..=3 } else { 1..=1 }
    }

    /// The sizes for this piece and count.
    pub fn sizes(self) -> RangeInclusive<u32> {
        match self.per {
            _ if !self.piece.supports(Feature::Regions) => 5..=16,
            ..=1 => 5..=12,
            2 => 9..=12,
            _ => 13..=14,
        }
    }

    /// The levels for this piece and size. On a small board every trial is short.
    pub fn levels(self) -> RangeInclusive<Level> {
        match self.size {
            _ if !self.piece.supports(Feature::Levels) => Level::Easy..=Level::Easy,
            ..8 => Level::Easy..=Level::Hard,
            _ => Level::Easy..=Level::Expert,
        }
    }

    pub fn checked(self) -> Result<Self, String> {
        let Self { piece, per, size, level } = self;
        piece.check(Feature::NewPuzzles, "generate")?;
        let range = |it: RangeInclusive<u32>| format!("from {} to {}", it.start(), it.end());
        let pieces = counted(per as usize, piece.name());
        if !self.counts().contains(&per) {
            Err(format!("a row of a new puzzle holds {} {}s", range(self.counts()), piece.name()))
        } else if !self.sizes().contains(&size) && per > 1 {
            Err(format!("with {pieces} to a row, N must be {}", range(self.sizes())))
        } else if !self.sizes().contains(&size) {
            Err(format!("N must be {}", range(self.sizes())))
        } else if self.levels().contains(&level) {
            Ok(self)
        } else if piece.supports(Feature::Levels) {
            let levels =
                Level::ALL.into_iter().filter(|it| self.levels().contains(it)).map(Level::name);
            Err(format!("a puzzle of {size}×{size} can only be {}", listed(levels, "or")))
        } else {
            let piece = piece.name();
            Err(format!(
                "{piece} puzzles are always easy: with one solution, some line always has one square left"
            ))
        }
    }

    /// The recipe that comes closest to this wish. The piece counts most, and the level least.
    pub fn nearest(mut self) -> Self {
        fn clamped<T: Ord + Copy>(value: T, range: RangeInclusive<T>) -> T {
            value.clamp(*range.start(), *range.end())
        }
        if !self.piece.supports(Feature::NewPuzzles) {
            self.piece = Piece::default();
        }
        self.per = clamped(self.per, self.counts());
        self.size = clamped(self.size, self.sizes());
        self.level = clamped(self.level, self.levels());
        self
    }
}
