//! How hard a puzzle is: the hardest deduction that it cannot be solved without.

use serde::{Deserialize, Serialize};

use super::deduction::Deduction;
use super::position::Position;
use crate::puzzle::{Piece, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Some line always has only one square left.
    #[default]
    Easy,
    /// Needs a square that would wipe out a line, or crowded lines.
    Medium,
    /// Needs a short look ahead.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// If every row had a second square for its rook, following those squares from row to row would
    /// close a cycle, and so give a second solution. Hence every rook puzzle is easy.
    pub fn exists_for(self, piece: Piece) -> bool {
        piece == Piece::Queen || self == Self::Easy
    }
}

/// What solving a puzzle takes. Harder grades are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub level: Level,
    /// How many deductions of that level, if the simplest is always taken.
    pub steps: u32,
}

impl Grade {
    pub const HARDEST: Self = Self { level: Level::Hard, steps: u32::MAX };

    /// None unless deductions solve the puzzle within a grade. N must fit a [`Position`].
    pub fn of(puzzle: &Puzzle, limit: Self) -> Option<Self> {
        let pins = puzzle.pins();
        if pins.iter().any(|&a| pins.iter().any(|&b| puzzle.piece().attacks(a, b))) {
            return None;
        }
        let (mut position, mut grade) = (Position::new(puzzle), Self::default());
        while !position.is_solved() {
            let deduction = Deduction::next(&position, limit.level)?;
            deduction.apply(&mut position);
            if deduction.level() > grade.level {
                grade = Self { level: deduction.level(), steps: 0 };
            }
            grade.steps += u32::from(deduction.level() == grade.level);
            if grade > limit {
                return None;
            }
        }
        Some(grade)
    }
}
