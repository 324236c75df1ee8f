//! Finds the boards of stars in a screenshot or a photograph.
//!
//! `spans` proposes rectangles from the picture's long straight lines, and `lattice` keeps those that are
//! ruled into squares. `colour` reads each square, `borders` tells bold lines from thin ones, `regions` makes
//! N regions of the two, and `marks` reads the player's moves. If that gives no clear board, `frames`
//! straightens whatever looks like one, and the same steps run on that. A wrong board is worse than none,
//! so each step refuses what is not clear, or says which squares are in doubt.

mod borders;
mod colour;
#[cfg(feature = "cli")]
mod decode;
mod frames;
mod lattice;
mod marks;
mod palette;
mod pixels;
mod plane;
mod regions;
mod spans;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Move, Regions, Square};
use lattice::Lattice;
pub use pixels::Picture;
use plane::Plane;
use spans::Rectangle;

/// The most lattices whose colours are read, which bounds the work on a busy picture.
const MOST_LATTICES: usize = 8;

/// The least difference in brightness that shows a line: at first, and in a last try.
const FAINTEST: [u8; 2] = [8, 2];

/// A board in a picture.
#[derive(Clone)]
pub struct Sighting {
    /// With one star to a line, since a picture cannot say how many.
    pub regions: Regions,
    /// What a player has put on it.
    pub moves: Vec<Move>,
    /// The squares that may be of another region. With none, the reading is clear.
    pub doubtful: Vec<Square>,
    bounds: Rectangle,
}

/// Why a picture gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("no whole board of regions was found in it")]
    NoBoard,
    #[error("its {size}×{size} board seems to have {colours} colours, and should have {size}")]
    Colours { size: u32, colours: u32 },
}

/// The largest board and any that are about as large, in the order of reading.
pub fn read(picture: &Picture) -> Result<Vec<Sighting>, PictureError> {
    let pixels = u64::from(picture.width) * u64::from(picture.height);
    if pixels == 0 || picture.rgba.len() as u64 != 4 * pixels {
        return Err(PictureError::NoBoard);
    }
    let mut best = upright(picture, FAINTEST[0], None);
    if clarity(&best) < Clarity::Clear {
        let frames = frames::find(&Plane::new(picture, FAINTEST[0]));
        for faintest in FAINTEST {
            if clarity(&best) < Clarity::Clear {
                best = std::cmp::max_by_key(framed(picture, &frames, faintest), best, clarity);
            }
        }
    }
    let mut boards = best?;
    // Boards whose middles lie level with the highest that is left are one row.
    let mut rows = Vec::from_iter(boards.iter().map(|it| it.bounds.down));
    rows.sort_by_key(|it| it.start);
    boards.sort_by_key(|it| {
        (rows.iter().position(|row| row.end > it.bounds.down.sample(0, 1)), it.bounds.across.start)
    });
    Ok(boards)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    NoBoard,
    Refused,
    Doubtful,
    Clear,
}

fn clarity(boards: &Result<Vec<Sighting>, PictureError>) -> Clarity {
    match boards {
        Err(PictureError::NoBoard) => Clarity::NoBoard,
        Err(PictureError::Colours { .. }) => Clarity::Refused,
        Ok(boards) if boards.iter().any(|it| !it.doubtful.is_empty()) => Clarity::Doubtful,
        Ok(_) => Clarity::Clear,
    }
}

/// Reads the largest frame that holds a board, and the others of its size.
fn framed(
    picture: &Picture,
    frames: &[frames::Frame],
    faintest: u8,
) -> Result<Vec<Sighting>, PictureError> {
    let mut boards: Vec<Sighting> = Vec::new();
    let mut error = PictureError::NoBoard;
    for frame in frames {
        let bounds = frame.bounds();
        // A small example beside a board that cannot be read must not stand in for it.
        let is_example = frames.iter().any(|it| it.bounds().dwarfs(bounds))
            || bounds.area() * 30 < (picture.width * picture.height) as usize;
        if is_example || !boards.iter().all(|it| it.bounds.rivals(bounds)) {
            continue;
        }
        let Some((straight, within)) = frame.straightened(picture) else { continue };
        match upright(&straight, faintest, Some(within)) {
            Ok(found) if found.len() == 1 => boards.push(Sighting { bounds, ..found[0].clone() }),
            Ok(found) if boards.is_empty() => return Ok(found),
            Err(cause @ PictureError::Colours { .. }) => error = cause,
            _ => {}
        }
    }
    if boards.is_empty() { Err(error) } else { Ok(boards) }
}

/// Reads the boards whose lines run straight across and down. A `frame` is one more place to look.
fn upright(
    picture: &Picture,
    faintest: u8,
    frame: Option<Rectangle>,
) -> Result<Vec<Sighting>, PictureError> {
    let plane = Plane::new(picture, faintest);
    let turned = plane.transposed();
    let mut rectangles = spans::rectangles(&plane, &turned);
    rectangles.extend(frame);
    let lattices =
        Vec::from_iter(rectangles.iter().filter_map(|&it| lattice::fit(&plane, &turned, it)));
    let sight = |lattice: &Lattice, colours: colour::Colours| {
        let sides = borders::weigh(&plane, &turned, lattice, &colours.squares);
        let grouping = regions::find(lattice.size, &colours, &sides)?;
        let regions = Regions::new(
            lattice.size as u32,
            palette::regions(&grouping.groups, &colours.squares),
            1,
        );
        let regions = regions.expect("a lattice is within the limits");
        let squares = regions.shape().squares().enumerate();
        let doubtful =
            squares.filter(|(nth, _)| grouping.doubtful.contains(nth)).map(|(_, it)| it).collect();
        Ok(Sighting {
            regions,
            moves: marks::read(picture, lattice, &colours.squares),
            doubtful,
            bounds: lattice.bounds,
        })
    };

    // Every second line of a board makes a lattice too, so the number of squares counts as well.
    let lattices = greatest(&lattices, lattices.len(), |it| it.size * it.bounds.across.length());
    for lattice in lattices.iter().take(MOST_LATTICES) {
        let Some(colours) = colour::read_squares(picture, lattice) else { continue };
        // When the real board is cut off, a small example beside it must not stand in for it.
        let is_example = rectangles
            .iter()
            .any(|&it| it.dwarfs(lattice.bounds) && colour::is_patchwork(picture, it));
        if is_example || borders::is_corner(&plane, &turned, lattice) {
            break;
        }
        let mut boards = vec![sight(lattice, colours)?];
        for other in &lattices {
            if boards.iter().all(|it| it.bounds.rivals(other.bounds))
                && let Some(colours) = colour::read_squares(picture, other)
            {
                boards.push(sight(other, colours)?);
            }
        }
        return Ok(boards);
    }
    Err(PictureError::NoBoard)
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
