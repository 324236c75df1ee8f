use serde::{Deserialize, Serialize};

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

impl Piece {
    /// Those that attack along lines, and need no regions.
    pub(crate) const SLIDING: [Self; 2] = [Self::Queen, Self::Rook];

    /// As in `queen`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Star => "star",
        }
    }

    /// Whether it attacks along whole diagonals.
    pub(crate) fn has_diagonals(self) -> bool {
        match self {
            Self::Queen => true,
            Self::Rook | Self::Star => false,
        }
    }
}
