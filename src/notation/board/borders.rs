//! Regions as the borders between squares, which is how puzz.link and SBN hold them.

use std::collections::BTreeSet;

use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Region, Regions, Shape, Square};

/// Two squares side by side, the upper or the left one first.
pub type Neighbours = [Square; 2];

/// Where borders can be, row by row: between the columns, and between the rows.
pub fn places(shape: Shape) -> [Vec<Neighbours>; 2] {
    [(0, 1), (1, 0)].map(|(down, right)| {
        let pairs = shape.squares().map(|it| [it, Square::new(it.row + down, it.column + right)]);
        pairs.filter(|&[_, next]| shape.contains(next)).collect()
    })
}

/// The areas that the borders enclose, numbered in reading order, with one star to a line.
pub fn regions(size: u32, borders: impl Iterator<Item = Neighbours>) -> Result<Regions, String> {
    let shape = Shape::square(size);
    let borders = BTreeSet::from_iter(borders);
    let mut areas = vec![None; shape.area() as usize];
    let mut unused = (0..MAX_STARS_SIDE as u8).map(Region);
    for first in shape.squares() {
        if areas[shape.index(first)].is_some() {
            continue;
        }
        let area =
            unused.next().ok_or_else(|| format!("a board has {MAX_STARS_SIDE} regions at most"))?;
        let mut pending = vec![first];
        while let Some(square) = pending.pop() {
            if areas[shape.index(square)].replace(area).is_none() {
                let is_joined =
                    |&next: &Square| !borders.contains(&[square.min(next), square.max(next)]);
                pending.extend(shape.beside(square).filter(is_joined));
            }
        }
    }
    Regions::new(size, areas.into_iter().flatten().collect(), 1).map_err(|error| error.to_string())
}

pub fn is_border(regions: &Regions, [first, second]: Neighbours) -> bool {
    regions.at(first) != regions.at(second)
}
