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
    /// Attacks the eight squares around it.
    King,
    /// Attacks the squares that are two away along a row or a column, and one to the side.
    Knight,
    /// Attacks along both diagonals.
    Bishop,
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
    NewPuzzles,
}

impl Piece {
    pub(crate) const ALL: [Self; 6] =
        [Self::Queen, Self::Rook, Self::Star, Self::King, Self::Knight, Self::Bishop];

    /// As in `queen`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Star => "star",
            Self::King => "king",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
        }
    }

    /// The directions along which it attacks, as far as the edge or a wall.
    pub(crate) fn slides(self) -> &'static [Direction] {
        match self {
            Self::Queen => &Direction::ALL,
            Self::Rook => &[Direction::Row, Direction::Column],
            Self::Bishop => &Direction::DIAGONALS,
            Self::Star | Self::King | Self::Knight => &[],
        }
    }

    /// How many lines away it attacks, one way and the other, with no regard for what lies between.
    pub(crate) fn leaps(self) -> &'static [[u32; 2]] {
        match self {
            Self::King | Self::Star => &[[0, 1], [1, 0], [1, 1]],
            Self::Knight => &[[1, 2], [2, 1]],
            Self::Queen | Self::Rook | Self::Bishop => &[],
        }
    }

    pub(crate) fn has_diagonals(self) -> bool {
        self.slides().last() == Some(&Direction::Falling)
    }

    pub(crate) fn supports(self, feature: Feature) -> bool {
        use Feature::*;
        match self {
            Self::Queen => matches!(feature, AnyNumber | Walls | Levels | NewPuzzles),
            Self::Rook => matches!(feature, AnyNumber | Walls | Polynomials | NewPuzzles),
            Self::Star => matches!(feature, Regions | Levels | NewPuzzles),
            Self::King | Self::Knight | Self::Bishop => matches!(feature, AnyNumber | Walls),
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
