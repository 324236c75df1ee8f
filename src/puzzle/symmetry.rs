//! The turns and mirror images of a board.

use super::{House, Placement, Puzzle, Regions, Shape, Square};

#[derive(Clone, Copy)]
pub struct Symmetry {
    shape: Shape,
    /// From the lowest: transpose, and then flip the rows, and flip the columns.
    bits: u8,
}

impl Symmetry {
    /// Eight of a square and four of a rectangle. The identity comes first.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        (0..8)
            .step_by(if shape.rows == shape.columns { 1 } else { 2 })
            .map(move |bits| Self { shape, bits })
    }

    pub fn image(self, square: Square) -> Square {
        let Square { row, column } = if self.bits & 1 == 0 { square } else { square.transposed() };
        let flip = |bit: u8, count: u32, index| {
            if self.bits & bit == 0 { index } else { count - 1 - index }
        };
        Square::new(flip(2, self.shape.rows, row), flip(4, self.shape.columns, column))
    }

    /// Whether the image of the pieces comes before them in the list of solutions.
    pub fn gives_an_earlier(self, pieces: &Placement) -> bool {
        let mut image = Vec::from_iter(pieces.squares().map(|it| self.image(it)));
        image.sort_unstable();
        image.into_iter().lt(pieces.squares())
    }

    fn keeps(self, regions: &Regions) -> bool {
        regions.used().all(|region| {
            let mut images =
                regions.squares_of(House::Region(region)).map(|it| regions.at(self.image(it)));
            let first = images.next();
            images.all(|it| Some(it) == first)
        })
    }
}

impl Puzzle {
    /// All but the identity that keep the blocked squares, the pins and the regions' outlines.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all(self.shape()).skip(1).filter(|symmetry| {
            self.blocked.iter().all(|it| self.blocked.contains(symmetry.image(it)))
                && self.pins.iter().all(|it| self.is_pinned(symmetry.image(it)))
                && self.regions().is_none_or(|it| symmetry.keeps(it))
        })
    }
}
