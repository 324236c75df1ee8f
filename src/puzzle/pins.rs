//! The pinned squares of a board.
//!
//! Pins that can stand together are at most one to a row, and a sorted list holds them. But a short
//! link can pin millions of squares, so any more than that go in a set, which may be a bitmap.

use std::sync::Arc;

use either::Either;
use serde::{Deserialize, Serialize};

use super::{Shape, Square, SquareSet};

/// Cheap to clone. The storage follows from the number of pins, so equal pins are stored alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pins(Storage);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Storage {
    List(Arc<[Square]>),
    Set(SquareSet),
}

impl Default for Pins {
    fn default() -> Self {
        Self(Storage::List(Arc::default()))
    }
}

impl From<SquareSet> for Pins {
    fn from(set: SquareSet) -> Self {
        if set.len() > set.shape().rows as usize {
            Self(Storage::Set(set))
        } else {
            Self(Storage::List(set.iter().collect()))
        }
    }
}

impl Pins {
    /// The squares must lie on the board. They may repeat and come in any order.
    pub fn new(shape: Shape, mut squares: Vec<Square>) -> Self {
        if squares.len() > shape.rows as usize {
            return SquareSet::new(shape, &squares).into();
        }
        squares.sort_unstable();
        squares.dedup();
        Self(Storage::List(squares.into()))
    }

    pub fn len(&self) -> usize {
        match &self.0 {
            Storage::List(list) => list.len(),
            Storage::Set(set) => set.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn contains(&self, square: Square) -> bool {
        match &self.0 {
            Storage::List(list) => list.binary_search(&square).is_ok(),
            Storage::Set(set) => set.shape().contains(square) && set.contains(square),
        }
    }

    /// In row, then column order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        match &self.0 {
            Storage::List(list) => Either::Left(list.iter().copied()),
            Storage::Set(set) => Either::Right(set.iter()),
        }
    }

    /// The pins of one row, from the left.
    pub fn in_row(&self, row: u32) -> impl Iterator<Item = Square> + '_ {
        match &self.0 {
            Storage::List(list) => Either::Left(Square::in_row(list, row).iter().copied()),
            Storage::Set(set) => Either::Right(set.row(row).map(move |it| Square::new(row, it))),
        }
    }

    pub fn to_set(&self, shape: Shape) -> SquareSet {
        match &self.0 {
            Storage::List(list) => SquareSet::new(shape, list),
            Storage::Set(set) => set.clone(),
        }
    }

    /// The pins without `remove`, and then with `add`. The squares must lie on the board.
    pub fn edited(&self, shape: Shape, add: &[Square], remove: &[Square]) -> Self {
        match &self.0 {
            Storage::List(list) => {
                let kept = list.iter().filter(|pin| !remove.contains(pin));
                Self::new(shape, kept.chain(add).copied().collect())
            }
            Storage::Set(set) => set.edited(add, remove).into(),
        }
    }

    /// The pins that lie on a board of another size.
    pub fn resized(&self, shape: Shape) -> Self {
        match &self.0 {
            Storage::List(_) => {
                Self::new(shape, self.iter().filter(|&it| shape.contains(it)).collect())
            }
            Storage::Set(set) => set.resized(shape).into(),
        }
    }
}

#[test]
fn few_pins_and_many_behave_alike() {
    let mut rng = fastrand::Rng::with_seed(0);
    for count in 0..40 {
        let mut draw = || Square::new(rng.u32(..6), rng.u32(..6));
        let added = draw();
        let removed = draw();
        let squares = Vec::from_iter((0..count).map(|_| draw()));
        let pins = Pins::new(Shape::square(6), squares.clone())
            .edited(Shape::square(6), &[added], &[removed])
            .resized(Shape::square(5));
        let set = SquareSet::new(Shape::square(6), &squares)
            .edited(&[added], &[removed])
            .resized(Shape::square(5));
        assert!((0..5).flat_map(|row| pins.in_row(row)).eq(set.iter()));
        assert!(crate::testing::all_squares(5).all(|it| pins.contains(it) == set.contains(it)));
        assert_eq!(pins, set.into());
    }
}
