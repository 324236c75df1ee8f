use serde::{Deserialize, Serialize};

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    #[default]
    Queen,
    Rook,
    /// Touches no other, and shares each row, column and region with a fixed number.
    Star,
}

impl Piece {
    /// Those that attack along lines, and need no regions.
    pub const SLIDING: [Self; 2] = [Self::Queen, Self::Rook];

    pub fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Star => "star",
        }
    }

    pub fn slider(self) -> Option<Slider> {
        match self {
            Self::Queen => Some(Slider::Queen),
            Self::Rook => Some(Slider::Rook),
            Self::Star => None,
        }
    }

    /// Whether it attacks along whole diagonals.
    #[inline(always)]
    pub fn has_diagonals(self) -> bool {
        match self {
            Self::Queen => true,
            Self::Rook | Self::Star => false,
        }
    }
}

// The library's released `Piece`, which can never gain a variant. The classic searches match on it too.
/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Slider {
    /// Attacks along its row, its column and both diagonals.
    #[default]
    Queen,
    /// Attacks along its row and its column.
    Rook,
}

impl Slider {
    pub(crate) fn piece(self) -> Piece {
        match self {
            Self::Queen => Piece::Queen,
            Self::Rook => Piece::Rook,
        }
    }
}
