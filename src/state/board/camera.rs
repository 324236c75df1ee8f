//! Which part of the board is in view. Lengths are in squares, and places in the view are
//! fractions of its sides, so nothing here depends on pixels.

use std::ops::Range;

use crate::puzzle::{Axis, Shape, Square};

/// The fewest squares across a view that is zoomed all the way in.
const CLOSEST: f64 = 8.0;

/// A place in the view, by [`Axis`]: `[0.0, 0.0]` is the top left, `[1.0, 1.0]` the bottom right.
pub type Place = [f64; 2];

pub const CENTRE: Place = [0.5; 2];

/// A window that never leaves the board. It is square, unless the board is narrower than it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    shape: Shape,
    corner: [f64; 2],
    span: f64,
}

impl Camera {
    pub fn whole(shape: Shape) -> Self {
        Self { shape, corner: [0.0; 2], span: shape.longest().into() }
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn is_whole(self) -> bool {
        self.span >= self.shape.longest().into()
    }

    /// How many squares fit along the longer side of the view.
    pub fn span(self) -> f64 {
        self.span
    }

    /// How many rows, or how many columns, fit in the view.
    fn extent(self, axis: Axis) -> f64 {
        self.span.min(self.shape.count(axis).into())
    }

    /// The view's height or width, as a share of its longer side.
    pub fn proportion(self, axis: Axis) -> f64 {
        self.extent(axis) / self.span
    }

    /// How far down and across one place is from another, as shares of the longer side.
    pub fn gap(self, from: Place, to: Place) -> [f64; 2] {
        Axis::BOTH.map(|axis| (to[axis] - from[axis]).abs() * self.proportion(axis))
    }

    /// Magnifies by `factor`, keeping still what lies under `pivot`.
    pub fn zoomed(self, factor: f64, pivot: Place) -> Self {
        let span = (self.span / factor).max(CLOSEST).min(self.shape.longest().into());
        let zoomed = Self { span, ..self };
        zoomed.moved(Axis::BOTH.map(|axis| pivot[axis] * (self.extent(axis) - zoomed.extent(axis))))
    }

    /// Drags the board so that what lay under `from` lies under `to`.
    pub fn dragged(self, from: Place, to: Place) -> Self {
        self.moved(Axis::BOTH.map(|axis| (from[axis] - to[axis]) * self.extent(axis)))
    }

    /// Centres on a square, zooming in to `span` if the view is wider.
    pub fn visiting(self, square: Square, span: f64) -> Self {
        let close = self.zoomed((self.span / span).max(1.0), CENTRE);
        close.dragged(close.place_of(square), CENTRE)
    }

    /// Moves as little as it takes to show all of a square.
    pub fn showing(self, square: Square) -> Self {
        self.moved(Axis::BOTH.map(|axis| {
            let offset = middle(square, axis) - self.corner[axis];
            offset - offset.min(self.extent(axis) - 0.5).max(0.5)
        }))
    }

    fn moved(self, by: [f64; 2]) -> Self {
        let furthest = |axis| f64::from(self.shape.count(axis)) - self.extent(axis);
        Self {
            corner: Axis::BOTH
                .map(|axis| (self.corner[axis] + by[axis]).clamp(0.0, furthest(axis))),
            ..self
        }
    }

    /// The square under a place, if the place is in the view.
    pub fn square_at(self, place: Place) -> Option<Square> {
        let index = |axis| {
            ((self.corner[axis] + place[axis] * self.extent(axis)) as u32)
                .min(self.shape.count(axis) - 1)
        };
        let is_in_view = place.iter().all(|fraction| (0.0..=1.0).contains(fraction));
        is_in_view.then(|| Square::new(index(Axis::Row), index(Axis::Column)))
    }

    /// Where the middle of a square is.
    pub fn place_of(self, square: Square) -> Place {
        Axis::BOTH.map(|axis| self.fraction(axis, middle(square, axis)))
    }

    /// How far across the view a position lies. Line `i` runs from position `i` to `i + 1`.
    pub fn fraction(self, axis: Axis, position: f64) -> f64 {
        (position - self.corner[axis]) / self.extent(axis)
    }

    /// The rows or columns that are at least partly in view.
    pub fn lines(self, axis: Axis) -> Range<u32> {
        self.corner[axis] as u32
            ..((self.corner[axis] + self.span).ceil() as u32).min(self.shape.count(axis))
    }

    /// Round line numbers, counted from 1, to label an edge that has room for `room` of them.
    pub fn labels(self, axis: Axis, room: f64) -> impl Iterator<Item = u32> {
        let mut round = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let step =
            round.find(|&step| f64::from(step) * room >= self.extent(axis)).unwrap_or(u32::MAX);
        let lines = self.lines(axis);
        (lines.start / step + 1..=lines.end / step).map(move |multiple| multiple * step).filter(
            move |&number| (0.0..=1.0).contains(&self.fraction(axis, f64::from(number) - 0.5)),
        )
    }
}

fn middle(square: Square, axis: Axis) -> f64 {
    f64::from(square.line(axis).index) + 0.5
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_square_under_the_pointer() {
        let whole = Camera::whole(Shape::square(10_000_000));
        let pivot = [0.123_456_75, 0.987_654_35];
        let close = (0..40).fold(whole, |camera, _| camera.zoomed(1.7, pivot));
        assert_eq!(close.span(), CLOSEST);
        assert_eq!(close.square_at(pivot), Some(Square::new(1_234_567, 9_876_543)));
        assert_eq!(close.zoomed(1e-9, CENTRE), whole);
    }

    #[test]
    fn the_view_stays_on_the_board() {
        let corner = Camera::whole(Shape::square(100)).visiting(Square::new(99, 0), 10.0);
        assert_eq!(Axis::BOTH.map(|axis| corner.lines(axis)), [90..100, 0..10]);
        assert_eq!(corner.dragged([1.0, 0.0], [0.0, 1.0]), corner);
        assert_eq!(corner.square_at([1.0, 0.0]), Some(Square::new(99, 0)));
        assert_eq!(corner.square_at([1.1, 0.0]), None);
    }

    #[test]
    fn the_view_follows_a_square_only_past_its_edge() {
        let view = Camera::whole(Shape::square(100)).visiting(Square::new(0, 0), 10.0);
        assert_eq!(view.showing(Square::new(9, 9)), view);
        assert_eq!(view.showing(Square::new(10, 9)).lines(Axis::Row), 1..11);
    }

    #[test]
    fn the_view_of_a_narrow_board_is_as_narrow_until_it_is_filled() {
        let whole = Camera::whole(Shape { rows: 10, columns: 100 });
        let proportions = |camera: Camera| Axis::BOTH.map(|axis| camera.proportion(axis));
        let pivot = [0.95, 0.255];
        let [near, nearest] = [5.0, 100.0].map(|factor| whole.zoomed(factor, pivot));
        assert_eq!([whole, near, nearest].map(proportions), [[0.1, 1.0], [0.5, 1.0], [1.0, 1.0]]);
        for camera in [whole, near, nearest] {
            assert_eq!(camera.square_at(pivot), Some(Square::new(9, 25)));
        }
        assert_eq!(nearest.zoomed(0.001, CENTRE), whole);
    }

    #[test]
    fn labels_thin_out_to_round_numbers() {
        let labels =
            |size, room| Vec::from_iter(Camera::whole(Shape::square(size)).labels(Axis::Row, room));
        assert_eq!(labels(4, 10.0), [1, 2, 3, 4]);
        assert_eq!(labels(64, 4.0), [20, 40, 60]);
        assert_eq!(labels(64, 0.0), [0_u32; 0]);
    }
}
