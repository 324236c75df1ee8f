//! How hard a puzzle is: the hardest deduction that it cannot be solved without.

use serde::{Deserialize, Serialize};

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Some line always has only one square left.
    #[default]
    Easy,
    /// Needs a square that would wipe out a line, or a few lines that lie within as many others.
    Medium,
    /// Needs a short look ahead.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in `easy`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
