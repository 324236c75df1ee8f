//! A placement on one line, for boards on which a row may hold any number of pieces.

use crate::puzzle::Placement;

/// In the place of an empty line, which nobody would see.
pub const NO_SQUARES: &str = "none";

/// `(1,2) (2,4)`, counted from 1.
pub fn write_squares(placement: &Placement) -> String {
    let pairs = placement.squares().map(|it| format!("({},{})", it.row + 1, it.column + 1));
    let line = Vec::from_iter(pairs).join(" ");
    if line.is_empty() { NO_SQUARES.into() } else { line }
}
