//! A puzzle with pieces standing on it, and the squares that are still open.

use fixedbitset::FixedBitSet;

use crate::bits::{lowest, ones, window};
use crate::puzzle::{Axis, Classic, Line, Placement, Reason, Square};
use crate::search::Tuning;

/// The entry of a line that holds no piece.
pub const NONE: u32 = u32::MAX;

/// A square is *open* if it is not blocked and no piece stands on it or attacks it.
#[derive(Clone, Debug)]
pub struct Board {
    puzzle: Classic,
    /// For the searches that work on it.
    pub tuning: Tuning,
    taken: [FixedBitSet; 2],
    /// Stay empty for rooks.
    rising: FixedBitSet,
    falling: FixedBitSet,
}

/// Some of the 64 columns from `64 * index`.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub index: u32,
    pub bits: u64,
}

impl Word {
    pub fn columns(self) -> impl Iterator<Item = u32> {
        ones(self.bits).map(move |bit| 64 * self.index + bit)
    }
}

impl Board {
    /// The board with just the pins on it.
    pub fn new(puzzle: &Classic, tuning: Tuning) -> Result<Self, Reason> {
        let [rows, columns, rising, falling] =
            puzzle.shape().line_counts().map(FixedBitSet::with_capacity);
        let mut board =
            Self { puzzle: puzzle.clone(), tuning, taken: [rows, columns], rising, falling };
        for pin in puzzle.pins().iter() {
            if !board.is_open(pin) {
                let attacker = puzzle.pins().iter().find(|&it| puzzle.attacks(it, pin));
                return Err(Reason::PinsAttack(attacker.expect("pins are never blocked"), pin));
            }
            board.toggle(pin);
        }
        Ok(board)
    }

    /// The pinned board mirrored in the main diagonal, for reading columns as fast as rows.
    pub fn transposed(&self) -> Self {
        Self::new(&self.puzzle.transposed(), self.tuning)
            .expect("mirrored pins are as peaceful as before")
    }

    /// The board with more pins, which must stand on open squares and be peaceful.
    pub fn with_pinned(&self, pieces: impl Iterator<Item = Square>) -> Self {
        Self::new(&self.puzzle.with_pinned(pieces), self.tuning).expect("the pieces are peaceful")
    }

    pub fn puzzle(&self) -> &Classic {
        &self.puzzle
    }

    pub fn size(&self) -> u32 {
        self.puzzle.size()
    }

    /// How many rows, and so how many columns, hold no pin.
    pub fn unpinned(&self) -> u32 {
        self.size() - self.puzzle.pins().len() as u32
    }

    /// Puts a piece on an open square, or lifts the piece that stands there.
    #[inline]
    pub fn toggle(&mut self, square: Square) {
        let [row, column, rising, falling] = self.puzzle.shape().lines_through(square);
        self.taken[Axis::Row].toggle(row);
        self.taken[Axis::Column].toggle(column);
        if self.puzzle.piece().has_diagonals() {
            self.rising.toggle(rising);
            self.falling.toggle(falling);
        }
    }

    #[inline]
    pub fn is_free(&self, line: Line) -> bool {
        !self.taken[line.axis].contains(line.index as usize)
    }

    /// The lines of one axis that hold no piece.
    pub fn free_lines(&self, axis: Axis) -> impl Iterator<Item = u32> + '_ {
        (0..self.size()).filter(move |&index| self.is_free(axis.line(index)))
    }

    pub fn is_open(&self, square: Square) -> bool {
        let [.., rising, falling] = self.puzzle.shape().lines_through(square);
        self.is_free(square.line(Axis::Column))
            && self.is_free(square.line(Axis::Row))
            && !self.rising.contains(rising)
            && !self.falling.contains(falling)
            && !self.puzzle.blocked().contains(square)
    }

    /// The columns that hold no piece, without the empty words.
    pub fn free_columns(&self) -> Vec<Word> {
        let word = |index: u32| {
            let on_board = lowest((self.size() - 64 * index).min(64));
            Word { index, bits: on_board & !window(&self.taken[Axis::Column], 64 * index as usize) }
        };
        (0..self.size().div_ceil(64)).map(word).filter(|word| word.bits != 0).collect()
    }

    /// Those of some free columns that are open in a free row.
    pub fn open_among(&self, row: u32, Word { index, mut bits }: Word) -> Word {
        bits &= !self.puzzle.blocked().word(row, index);
        if bits != 0 && self.puzzle.piece().has_diagonals() {
            let [.., rising, falling] =
                self.puzzle.shape().lines_through(Square::new(row, 64 * index));
            bits &= !(window(&self.rising, rising) | window(&self.falling, falling));
        }
        Word { index, bits }
    }

    /// The open squares of a free row, given the [`Self::free_columns`].
    pub fn open_in(&self, row: u32, columns: &[Word]) -> impl Iterator<Item = Square> {
        let open = columns.iter().flat_map(move |&word| self.open_among(row, word).columns());
        open.map(move |column| Square::new(row, column))
    }

    /// The pins together with a piece for each other row.
    pub fn placement(&self, pieces: impl IntoIterator<Item = Square>) -> Placement {
        let mut columns = vec![NONE; self.size() as usize];
        for square in self.puzzle.pins().iter().chain(pieces) {
            columns[square.row as usize] = square.column;
        }
        Placement::one_to_a_row(columns)
    }
}
