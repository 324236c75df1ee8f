//! How hard a puzzle is: the hardest deduction that it cannot be solved without.

use serde::{Deserialize, Serialize};

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Needs only last squares, and a group that lies within another. With several stars to a line, also
    /// the 2×2 blocks of one house or of two lines.
    #[default]
    Easy,
    /// Needs a square that would wipe out a line, or a count across a few lines or regions.
    Medium,
    /// Needs a count across many, or a trial of up to three forced pieces. With several stars to a line,
    /// also a finned count.
    Hard,
    /// Needs more: a Hall set after a supposed piece, a longer trial, or cases.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// As in "It is `easy, and needs no guessing`".
    pub(crate) fn promise(self) -> String {
        let needs = if self == Self::Expert { "may need long trials" } else { "needs no guessing" };
        format!("{}, and {needs}", self.name())
    }

    /// As in `easy`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
