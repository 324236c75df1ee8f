//! A set of squares that takes memory in proportion to its rows plus its members.
//!
//! A thin set lists the columns of each row. A set with at least one square in 32 is a bitmap,
//! which is then the smaller of the two. The choice follows from the members alone, so equal sets
//! are stored alike.

mod edit;

use std::iter::successors;
use std::sync::Arc;

use either::Either;
use serde::{Deserialize, Serialize};

use super::{Shape, Square};
use crate::bits::ones;

/// An immutable set of squares of one board. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareSet {
    shape: Shape,
    len: usize,
    storage: Arc<Storage>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Storage {
    /// Row `r` holds the ascending `columns[starts[r]..starts[r + 1]]`.
    Lists {
        #[serde(with = "super::bulk")]
        starts: Vec<u32>,
        #[serde(with = "super::bulk")]
        columns: Vec<u32>,
    },
    /// Each row is a whole number of words.
    Bitmap(Vec<u64>),
}

fn is_dense(shape: Shape, len: usize) -> bool {
    32 * len as u64 >= shape.area()
}

impl SquareSet {
    /// The squares must lie on the board. They may repeat and come in any order.
    pub fn new(shape: Shape, squares: &[Square]) -> Self {
        Self::collect(shape, squares.len(), || squares.iter().copied())
    }

    /// `squares` yields about `estimate` squares, the same ones each time it is called.
    fn collect<I>(shape: Shape, estimate: usize, squares: impl Fn() -> I) -> Self
    where
        I: Iterator<Item = Square>,
    {
        let set = if is_dense(shape, estimate) {
            Self::bitmap(shape, squares())
        } else {
            Self::lists(shape, squares)
        };
        set.settled()
    }

    /// Moves the members to the other storage if their density calls for it.
    fn settled(self) -> Self {
        match (&*self.storage, is_dense(self.shape, self.len)) {
            (Storage::Bitmap(_), false) => Self::lists(self.shape, || self.iter()),
            (Storage::Lists { .. }, true) => Self::bitmap(self.shape, self.iter()),
            _ => self,
        }
    }

    fn bitmap(shape: Shape, squares: impl Iterator<Item = Square>) -> Self {
        let stride = shape.columns.div_ceil(64) as usize;
        let mut words = vec![0_u64; shape.rows as usize * stride];
        squares.for_each(|Square { row, column }| {
            words[row as usize * stride + column as usize / 64] |= 1 << (column % 64);
        });
        let len = words.iter().map(|word| word.count_ones() as usize).sum();
        Self { shape, len, storage: Arc::new(Storage::Bitmap(words)) }
    }

    /// A counting sort by row, then a sort of each row.
    fn lists<I: Iterator<Item = Square>>(shape: Shape, squares: impl Fn() -> I) -> Self {
        let rows = shape.rows as usize;
        let mut starts = vec![0_u32; rows + 2];
        squares().for_each(|square| starts[square.row as usize + 2] += 1);
        for row in 1..rows + 2 {
            starts[row] += starts[row - 1];
        }
        // Filling a row moves its entry from its start to its end, which is the next row's start.
        let mut columns = vec![0; starts[rows + 1] as usize];
        squares().for_each(|square| {
            let next = &mut starts[square.row as usize + 1];
            columns[*next as usize] = square.column;
            *next += 1;
        });
        starts.pop();

        let mut len = 0;
        for row in 0..rows {
            let listed = starts[row] as usize..starts[row + 1] as usize;
            starts[row] = len as u32;
            columns[listed.clone()].sort_unstable();
            for at in listed.clone() {
                if at == listed.start || columns[at] != columns[len - 1] {
                    columns[len] = columns[at];
                    len += 1;
                }
            }
        }
        starts[rows] = len as u32;
        columns.truncate(len);
        Self { shape, len, storage: Arc::new(Storage::Lists { starts, columns }) }
    }

    pub fn filtered(&self, is_kept: impl Fn(Square) -> bool) -> Self {
        Self::collect(self.shape, self.len, || self.iter().filter(|&square| is_kept(square)))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The square must lie on the board.
    pub fn contains(&self, square: Square) -> bool {
        match self.stored(square.row) {
            Either::Left(columns) => columns.binary_search(&square.column).is_ok(),
            Either::Right(words) => {
                words[square.column as usize / 64] >> (square.column % 64) & 1 == 1
            }
        }
    }

    /// The members in row, then column order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let rows = match &*self.storage {
            // Where nearly every row is empty, searching for the next one beats visiting them all.
            Storage::Lists { starts, .. } if 64 * self.len < self.shape.rows as usize => {
                let row_of = |at: u32| starts.partition_point(|&start| start <= at) as u32 - 1;
                let rows = successors(Some(row_of(0)), move |&row| {
                    starts.get(row as usize + 1).map(|&at| row_of(at))
                });
                Either::Left(rows.take_while(|&row| row < self.shape.rows))
            }
            _ => Either::Right(0..self.shape.rows),
        };
        rows.flat_map(|row| self.row(row).map(move |column| Square::new(row, column)))
    }

    /// The columns of the members in one row, ascending.
    #[inline]
    pub fn row(&self, row: u32) -> impl Iterator<Item = u32> + '_ {
        self.stored(row).map_either(
            |columns| columns.iter().copied(),
            |words| {
                (0..).zip(words).flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
            },
        )
    }

    /// Visits the columns of a row that are *not* members. It is quickest where they are few.
    pub fn for_each_gap(&self, row: u32, mut visit: impl FnMut(u32)) {
        let Either::Right(words) = self.stored(row) else {
            return (0..self.shape.columns)
                .filter(|&it| !self.contains(Square::new(row, it)))
                .for_each(visit);
        };
        for (chunk, words) in (0..).zip(words.chunks(64)) {
            let has_gap =
                words.iter().rev().fold(0, |bits, &it| bits << 1 | u64::from(it != u64::MAX));
            for at in ones(has_gap) {
                let gaps = ones(!words[at as usize]).map(|bit| 64 * (64 * chunk + at) + bit);
                gaps.take_while(|&column| column < self.shape.columns).for_each(&mut visit);
            }
        }
    }

    pub fn row_len(&self, row: u32) -> u32 {
        let popcount = |words: &[u64]| words.iter().map(|word| word.count_ones()).sum();
        self.stored(row).either(|columns| columns.len() as u32, popcount)
    }

    /// The members among columns `64 * index..64 * (index + 1)` of a row, as bits.
    pub fn word(&self, row: u32, index: u32) -> u64 {
        match self.stored(row) {
            Either::Left(columns) => columns
                [columns.partition_point(|column| column / 64 < index)..]
                .iter()
                .take_while(|&column| column / 64 == index)
                .fold(0, |word, column| word | 1 << (column % 64)),
            Either::Right(words) => words[index as usize],
        }
    }

    /// A row as its list of columns, or as its words.
    fn stored(&self, row: u32) -> Either<&[u32], &[u64]> {
        let row = row as usize;
        match &*self.storage {
            Storage::Lists { starts, columns } => {
                Either::Left(&columns[starts[row] as usize..starts[row + 1] as usize])
            }
            Storage::Bitmap(words) => {
                let stride = self.shape.columns.div_ceil(64) as usize;
                Either::Right(&words[row * stride..][..stride])
            }
        }
    }
}

#[test]
fn behaves_as_an_ordered_set_at_every_density() {
    use std::collections::BTreeSet;

    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let size = rng.u32(1..150);
        let mut some = |most: u32| -> Vec<_> {
            (0..rng.u32(0..=most))
                .map(|_| Square::new(rng.u32(0..size), rng.u32(0..size)))
                .collect()
        };
        let first = some(size * size / 16);
        let add = some(size);
        let remove = some(size * size / 2);
        let set = SquareSet::new(Shape::square(size), &first).edited(&add, &remove);

        let mut model = BTreeSet::from_iter(first);
        remove.iter().for_each(|square| _ = model.remove(square));
        model.extend(add);
        let members = Vec::from_iter(model.iter().copied());
        assert_eq!(Vec::from_iter(set.iter()), members);
        assert_eq!(set.len(), members.len());
        assert_eq!((0..size).map(|row| set.row_len(row) as usize).sum::<usize>(), members.len());
        assert_eq!(set, SquareSet::new(Shape::square(size), &members.repeat(3)));
        let transposed = set.transposed();
        for square in some(300) {
            let bit = set.word(square.row, square.column / 64) >> (square.column % 64) & 1;
            let found = [set.contains(square), bit == 1, transposed.contains(square.transposed())];
            assert_eq!(found, [model.contains(&square); 3]);
        }
    }
}
