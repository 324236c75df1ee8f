//! Makes one set from another by copying whole runs and words, so that a click on a board with a
//! million blocked squares costs little more than a copy of its memory.

use std::sync::Arc;

use super::{Shape, Square, SquareSet, Storage};
use crate::bits::{lowest, transpose};

impl SquareSet {
    /// The set without `remove`, and then with `add`. The squares must lie on the board.
    pub fn edited(&self, add: &[Square], remove: &[Square]) -> Self {
        let changes = remove.iter().map(|&it| (it, false)).chain(add.iter().map(|&it| (it, true)));
        let storage = match &*self.storage {
            Storage::Lists { starts, columns } => spliced(starts, columns, changes.collect()),
            Storage::Bitmap(words) => {
                let mut words = words.clone();
                let stride = self.shape.columns.div_ceil(64) as usize;
                for (Square { row, column }, is_member) in changes {
                    let word = &mut words[row as usize * stride + column as usize / 64];
                    *word = *word & !(1 << (column % 64)) | u64::from(is_member) << (column % 64);
                }
                Storage::Bitmap(words)
            }
        };
        Self::from_storage(self.shape, storage)
    }

    /// Every other square of the board. It takes N² bits, so check that they are few enough.
    pub fn inverted(&self) -> Self {
        Self::from_words(self.shape, |row, index| !self.word(row, index))
    }

    /// The squares of the board that are in neither set. It costs what [`Self::inverted`] does.
    pub fn neither(&self, other: &Self) -> Self {
        Self::from_words(self.shape, |row, index| !(self.word(row, index) | other.word(row, index)))
    }

    /// The set mirrored in the main diagonal, so that its rows are this set's columns.
    pub fn transposed(&self) -> Self {
        let shape = self.shape.transposed();
        let Storage::Bitmap(words) = &*self.storage else {
            return Self::collect(shape, self.len, || self.iter().map(Square::transposed));
        };
        let [stride, new_stride] = [self.shape, shape].map(|it| it.columns.div_ceil(64) as usize);
        let mut mirrored = vec![0; shape.rows as usize * new_stride];
        for (down, band) in words.chunks(64 * stride).enumerate() {
            for (across, image) in mirrored.chunks_mut(64 * new_stride).enumerate() {
                let mut block = [0; 64];
                block.iter_mut().zip(band.chunks(stride)).for_each(|(it, row)| *it = row[across]);
                transpose(&mut block);
                image.chunks_mut(new_stride).zip(block).for_each(|(row, it)| row[down] = it);
            }
        }
        Self { shape, len: self.len, storage: Arc::new(Storage::Bitmap(mirrored)) }
    }

    /// The members that lie on a board of another shape.
    pub fn resized(&self, shape: Shape) -> Self {
        match &*self.storage {
            Storage::Lists { starts, columns } => {
                Self::from_storage(shape, cropped(starts, columns, shape))
            }
            // A bitmap of a much larger board could be huge.
            Storage::Bitmap(_) if shape.area() > 4 * self.shape.area() => {
                Self::collect(shape, self.len, || self.iter().filter(|&it| shape.contains(it)))
            }
            Storage::Bitmap(_) => Self::from_words(shape, |row, index| {
                let is_kept = self.shape.contains(Square::new(row, 64 * index));
                if is_kept { self.word(row, index) } else { 0 }
            }),
        }
    }

    /// Bits past the last column are dropped.
    fn from_words(shape: Shape, word: impl Fn(u32, u32) -> u64) -> Self {
        let Shape { rows, columns } = shape;
        let places =
            (0..rows).flat_map(|row| (0..columns.div_ceil(64)).map(move |index| (row, index)));
        let words =
            places.map(|(row, index)| word(row, index) & lowest((columns - 64 * index).min(64)));
        Self::from_storage(shape, Storage::Bitmap(words.collect()))
    }

    fn from_storage(shape: Shape, storage: Storage) -> Self {
        let len = match &storage {
            Storage::Lists { columns, .. } => columns.len(),
            Storage::Bitmap(words) => words.iter().map(|word| word.count_ones() as usize).sum(),
        };
        Self { shape, len, storage: Arc::new(storage) }.settled()
    }
}

/// Lists in which each changed square is a member or not, as its change says.
fn spliced(old_starts: &[u32], old: &[u32], mut changes: Vec<(Square, bool)>) -> Storage {
    changes.sort_unstable_by_key(|&(square, is_member)| (square, !is_member));
    changes.dedup_by_key(|(square, _)| *square);

    let mut starts = Vec::with_capacity(old_starts.len());
    let mut columns = Vec::with_capacity(old.len() + changes.len());
    // Rows move by as many places as have been gained so far.
    let mut move_rows = |end: usize, gained: usize| {
        let rows = &old_starts[starts.len()..end];
        starts.extend(rows.iter().map(|start| start.wrapping_add(gained as u32)));
    };
    let mut copied = 0;
    for (Square { row, column }, is_member) in changes {
        let (start, end) =
            (old_starts[row as usize] as usize, old_starts[row as usize + 1] as usize);
        let at = start + old[start..end].partition_point(|&it| it < column);
        move_rows(row as usize + 1, columns.len().wrapping_sub(copied));
        columns.extend_from_slice(&old[copied..at]);
        if is_member {
            columns.push(column);
        }
        copied = at + usize::from(at < end && old[at] == column);
    }
    move_rows(old_starts.len(), columns.len().wrapping_sub(copied));
    columns.extend_from_slice(&old[copied..]);
    Storage::Lists { starts, columns }
}

/// Lists with the rows of `shape`, and without the columns past it.
fn cropped(old_starts: &[u32], old: &[u32], shape: Shape) -> Storage {
    let old_starts = &old_starts[..old_starts.len().min(shape.rows as usize + 1)];
    let old = &old[..old_starts[old_starts.len() - 1] as usize];
    let mut columns = Vec::with_capacity(old.len());
    let mut moved_to = Vec::with_capacity(old.len() + 1);
    for &column in old {
        moved_to.push(columns.len() as u32);
        if column < shape.columns {
            columns.push(column);
        }
    }
    moved_to.push(columns.len() as u32);
    let mut starts = Vec::with_capacity(shape.rows as usize + 1);
    starts.extend(old_starts.iter().map(|&start| moved_to[start as usize]));
    starts.resize(shape.rows as usize + 1, columns.len() as u32);
    Storage::Lists { starts, columns }
}

#[test]
fn a_few_squares_on_a_huge_board_are_all_found() {
    let squares =
        [(0, 5), (0, 9), (77, 0), (99_999, 3)].map(|(row, column)| Square::new(row, column));
    for members in [&squares[..], &squares[2..], &squares[..3], &[]] {
        assert_eq!(
            Vec::from_iter(SquareSet::new(Shape::square(100_000), &[]).edited(members, &[]).iter()),
            members
        );
    }
}

#[test]
fn inverting_resizing_and_mirroring_match_building_afresh() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..150 {
        let [shape, other] =
            [(); 2].map(|()| Shape { rows: rng.u32(1..140), columns: rng.u32(1..140) });
        let density = rng.f64().powi(4);
        let (members, rest): (Vec<_>, Vec<_>) = shape.squares().partition(|_| rng.f64() < density);
        let set = SquareSet::new(shape, &members);
        assert_eq!(set.inverted(), SquareSet::new(shape, &rest));
        assert_eq!(set.inverted().inverted(), set);
        let mirrored = Vec::from_iter(members.iter().map(|square| square.transposed()));
        assert_eq!(set.transposed(), SquareSet::new(shape.transposed(), &mirrored));
        let kept = Vec::from_iter(members.into_iter().filter(|&square| other.contains(square)));
        assert_eq!(set.resized(other), SquareSet::new(other, &kept));
    }
}

#[test]
fn a_bitmap_is_mirrored_square_by_square() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in [1, 5, 63, 64, 65, 130] {
        let draw = |_| Square::new(rng.u32(..size), rng.u32(..size));
        let squares = Vec::from_iter((0..size * size).map(draw));
        let mirrored = Vec::from_iter(squares.iter().map(|square| square.transposed()));
        assert_eq!(
            SquareSet::new(Shape::square(size), &squares).transposed(),
            SquareSet::new(Shape::square(size), &mirrored)
        );
    }
}
