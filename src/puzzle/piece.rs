//! The pieces: how each moves, and what can be asked of it.

use serde::{Deserialize, Serialize};

use super::Direction;

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Piece {
    /// Attacks along its row, its column and both diagonals.
    #[default]
    Queen,
    /// Attacks along its row and its column.
    Rook,
    /// Touches no other, and shares each row, column and region with a fixed number.
    Star,
}

/// A rule or a question that only some pieces have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Rectangles, and any number of pieces or the most.
    AnyNumber,
    Walls,
    /// Regions, and a number of pieces to each row, column and region.
    Regions,
    /// Counts that need no search: the rook polynomials, and totals of any length.
    Polynomials,
    /// Puzzles that are harder than easy. A rook puzzle never is: if every row had a second square,
    /// following those squares from row to row would close a cycle, and so give a second solution.
    Levels,
}

impl Piece {
    pub(crate) const ALL: [Self; 3] = [Self::Queen, Self::Rook, Self::Star];

    /// As in `queen`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Star => "star",
        }
    }

    /// The directions along which it attacks, as far as the edge or a wall.
    pub(crate) fn slides(self) -> &'static [Direction] {
        match self {
            Self::Queen => &Direction::ALL,
            Self::Rook => &[Direction::Row, Direction::Column],
            Self::Star => &[],
        }
    }

    pub(crate) fn has_diagonals(self) -> bool {
        self.slides().last() == Some(&Direction::Falling)
    }

    pub(crate) fn supports(self, feature: Feature) -> bool {
        use Feature::*;
        match self {
            Self::Queen => matches!(feature, AnyNumber | Walls | Levels),
            Self::Rook => matches!(feature, AnyNumber | Walls | Polynomials),
            Self::Star => matches!(feature, Regions | Levels),
        }
    }

    /// Refuses what belongs to other pieces. `asked` is how the user named it.
    pub(crate) fn check(self, feature: Feature, asked: &str) -> Result<(), String> {
        if self.supports(feature) {
            return Ok(());
        }
        let owners = Self::ALL.into_iter().filter(|it| it.supports(feature));
        let owners = crate::words::listed(owners.map(|it| format!("{}s", it.name())), "and");
        Err(format!("{asked} is for {owners}, and this puzzle has {}s", self.name()))
    }
}
