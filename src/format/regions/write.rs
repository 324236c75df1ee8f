//! Writes regions as letters.

use super::read::SMALLEST_EVIDENT;
use crate::puzzle::{Placement, Puzzle, Regions};

/// The rows of letters, with `between` after each but the last.
pub fn write_rows(regions: &Regions, between: &str) -> String {
    let mut text = String::new();
    for square in regions.shape().squares() {
        if square.column == 0 && square.row > 0 {
            text += between;
        }
        text.push(regions.at(square).letter());
    }
    text
}

/// The line above a grid whose letters alone would be read as another puzzle, or as none.
pub fn write_heading(regions: &Regions) -> Option<String> {
    let size = regions.shape().rows as usize;
    let is_evident = size >= SMALLEST_EVIDENT && regions.used().count() == size;
    (regions.per_house() > 1 || !is_evident).then(|| format!("per: {}", regions.per_house()))
}

/// The letters alone if that is all there is to show. Otherwise they stand apart, with `*` after that
/// of a star and `#` after that of a blocked square. With no placement, the stars are the pins.
pub fn write_grid(puzzle: &Puzzle, regions: &Regions, placement: Option<&Placement>) -> String {
    if placement.is_none() && puzzle.listed() == 0 {
        return write_rows(regions, "\n") + "\n";
    }
    let mut text = String::new();
    for square in regions.shape().squares() {
        let has_star = placement.map_or_else(|| puzzle.is_pinned(square), |it| it.contains(square));
        text.push(regions.at(square).letter());
        text += match (has_star, puzzle.blocked().contains(square)) {
            (true, _) => "* ",
            (false, true) => "# ",
            (false, false) => "  ",
        };
        if square.column + 1 == regions.shape().columns {
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
    }
    text
}
