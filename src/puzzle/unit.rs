//! What a group of squares is, to a person.

use serde::{Deserialize, Serialize};

use super::{House, Square, Stretch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unit {
    Stretch(Stretch),
    House(House),
    /// A 2×2 block, by its top left and its bottom right square. The edge of the board may cut it short.
    Block([Square; 2]),
    /// Two squares that are a knight's move apart, or one square twice.
    Pair([Square; 2]),
}

impl Unit {
    pub fn stretch(self) -> Option<Stretch> {
        if let Self::Stretch(stretch) = self { Some(stretch) } else { None }
    }

    /// Whether both are lines, and the other is the next after this one.
    pub fn is_just_before(self, other: Self) -> bool {
        matches!((self, other), (Self::House(House::Line(a)), Self::House(House::Line(b))) if b == a.axis.line(a.index + 1))
    }

    /// In order. A house has none of its own, since only the regions can tell them.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Stretch(stretch) => stretch.squares().collect(),
            Self::House(_) => Vec::new(),
            Self::Block([first, last]) => {
                let in_row =
                    |row| (first.column..=last.column).map(move |column| Square::new(row, column));
                (first.row..=last.row).flat_map(in_row).collect()
            }
            Self::Pair([first, last]) if first == last => vec![first],
            Self::Pair(both) => both.into(),
        }
    }

    /// The squares at which a line that is drawn through it starts, turns and ends.
    pub fn corners(self) -> Vec<Square> {
        match self {
            Self::Stretch(stretch) => vec![stretch.first, stretch.last()],
            Self::House(_) => Vec::new(),
            Self::Block([first, last]) => {
                vec![
                    first,
                    Square::new(first.row, last.column),
                    last,
                    Square::new(last.row, first.column),
                    first,
                ]
            }
            Self::Pair(both) => both.into(),
        }
    }
}
