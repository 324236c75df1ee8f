//! Lets the classic exact search take queens that leave a few rows or columns empty.
//!
//! Each column that must stay empty gets a queen from an extra row, and each such row from an extra column.
//! The extra lines lie so far out that their diagonals meet nothing. Then every line needs exactly one queen.
//! The extra lines of one axis are alike, so each more multiplies the work.

use std::collections::BTreeSet;

use crate::classic::solve::exact::Exact;
use crate::general::Model;
use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Axis, Line};

const MOST_EXTRA_LINES: usize = 4;

/// Whether it suits the search for so many queens.
pub fn suits(model: &Model, queens: usize) -> bool {
    model.has_whole_lines
        && model.families == 4
        && model.groups.partition_point(|it| it.family < 2) <= 2 * queens + MOST_EXTRA_LINES
}

/// The model must have as many rows and columns as queens, at least. Only those of a solution's squares that
/// it has are real.
pub fn search(model: &Model, queens: usize) -> Exact {
    let real =
        Axis::BOTH.map(|axis| BTreeSet::from_iter(model.squares.iter().map(|it| it.line(axis))));
    let mut lines = Vec::from_iter(real.iter().flatten().copied());
    let mut squares = model.squares.clone();
    let mut far_out = (1..).map(|nth| 2 * nth * MAX_GENERAL_SIDE);
    for axis in Axis::BOTH {
        for index in far_out.by_ref().take(real[axis.other()].len() - queens) {
            lines.push(axis.line(index));
            squares.extend(real[axis.other()].iter().map(|across: &Line| across.square(index)));
        }
    }
    Exact::of_lines(&lines, squares, model.tuning)
}
