use serde::{Deserialize, Serialize};

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    /// Attacks along its row, its column and both diagonals.
    #[default]
    Queen,
    /// Attacks along its row and its column.
    Rook,
}

impl Piece {
    pub(crate) const BOTH: [Self; 2] = [Self::Queen, Self::Rook];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
        }
    }

    #[inline(always)]
    pub(crate) fn has_diagonals(self) -> bool {
        match self {
            Self::Queen => true,
            Self::Rook => false,
        }
    }
}
