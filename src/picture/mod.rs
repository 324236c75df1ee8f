//! Finds a board of coloured regions in a screenshot.
//!
//! `spans` proposes rectangles from the picture's long straight lines, and `lattice` keeps those
//! that are ruled evenly. `colour` reads each square, `borders` tells bold lines from thin ones, and
//! `regions` makes N regions of the two. A wrong board is worse than none, so each step refuses
//! what is not clear.

mod borders;
mod colour;
mod lattice;
mod pixels;
mod plane;
mod regions;
mod spans;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Puzzle, Region, Regions};
pub use pixels::Picture;
use plane::Plane;

/// The most lattices whose colours are read, which bounds the work on a busy picture.
const MOST_LATTICES: usize = 8;

/// The board in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Grid {
    /// The number of rows, of columns and of regions: from 4 to 25.
    size: u32,
    /// The region of each square in row order, numbered from 0 by first appearance.
    regions: Vec<u8>,
}

/// Why a picture gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ScreenshotError {
    /// Nothing looks like a whole board.
    #[error("no whole board of coloured regions was found in it")]
    NoBoard,
    /// The board has too many colours or too few.
    #[error("its {size}×{size} board seems to have {colours} colours, and should have {size}")]
    Colours {
        /// The number of rows.
        size: u32,
        /// The number of colours that could be told apart.
        colours: u32,
    },
    /// The board could be read in more than one way.
    #[error(
        "the regions of its {size}×{size} board are too hard to tell apart; try a sharper picture"
    )]
    Unclear {
        /// The number of rows.
        size: u32,
    },
    /// No board stands out from the others.
    #[error("it shows more than one board; crop it to the one that you want")]
    Several,
}

/// The largest board in the picture, without its marks. A picture cannot say how many stars a line holds.
pub fn read(picture: &Picture, per_line: u32) -> Result<Puzzle, ScreenshotError> {
    let Grid { size, regions } = find_grid(picture)?;
    let regions = Regions::new(size, regions.into_iter().map(Region).collect(), per_line);
    let puzzle = regions.and_then(|regions| Puzzle::of_regions(regions, &[], &[]));
    Ok(puzzle.expect("a lattice is within the limits"))
}

fn find_grid(picture: &Picture) -> Result<Grid, ScreenshotError> {
    let pixels = u64::from(picture.width) * u64::from(picture.height);
    if pixels == 0 || picture.rgba.len() as u64 != 4 * pixels {
        return Err(ScreenshotError::NoBoard);
    }
    let plane = Plane::new(picture);
    let turned = plane.transposed();

    let rectangles = spans::rectangles(&plane, &turned);
    let lattices: Vec<_> =
        rectangles.iter().filter_map(|&it| lattice::fit(&plane, &turned, it)).collect();

    // Every second line of a board makes a lattice too, so the number of squares counts as well.
    for lattice in greatest(&lattices, MOST_LATTICES, |it| it.size * it.bounds.across.length()) {
        let Some(colours) = colour::read_squares(picture, &lattice) else {
            continue;
        };
        // When the real board is cut off, a small example beside it must not stand in for it.
        let bounds = lattice.bounds;
        if rectangles.iter().any(|&it| it.dwarfs(bounds) && colour::is_patchwork(picture, it)) {
            break;
        }
        if borders::is_corner(&plane, &turned, &lattice) {
            break;
        }
        let sides = borders::weigh(&plane, &turned, &lattice, &colours.squares);
        let grid = regions::find(lattice.size, &colours, &sides)?;
        if lattices.iter().any(|it| it.bounds.rivals(bounds)) {
            return Err(ScreenshotError::Several);
        }
        return Ok(grid);
    }
    Err(ScreenshotError::NoBoard)
}

/// At most `count` of the items, from the greatest down.
fn greatest<T: Clone>(items: &[T], count: usize, size: impl Fn(&T) -> usize) -> Vec<T> {
    let mut order = Vec::from_iter(items);
    order.sort_by_cached_key(|&it| size(it));
    order.into_iter().rev().take(count).cloned().collect()
}

/// The middle value, of at least one.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values.collect(), 2)
}

/// The value that has one `parts`th of the values below it.
fn quantile(mut values: Vec<f32>, parts: usize) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / parts]
}
