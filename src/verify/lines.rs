//! Which lines of a board are taken.

use crate::puzzle::{Line, Piece, Puzzle, Square};

/// The rows, the columns and, for queens, the diagonals that hold a piece.
pub struct Lines {
    size: u32,
    kinds: Vec<Seen>,
}

impl Lines {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, kinds) = (puzzle.size(), if puzzle.piece() == Piece::Queen { 4 } else { 2 });
        Self { size, kinds: (0..kinds).map(|_| Seen::below(2 * size)).collect() }
    }

    pub fn through(&self, Square { row, column }: Square) -> [u32; 4] {
        [row, column, row + column, self.size + row - column]
    }

    pub fn has(&self, line: Line) -> bool {
        self.kinds[line.axis as usize].contains(line.index)
    }

    /// Whether a piece stands on the square or attacks it.
    pub fn reach(&self, square: Square) -> bool {
        self.kinds.iter().zip(self.through(square)).any(|(seen, line)| seen.contains(line))
    }

    /// Puts a piece on the square, and returns whether it is safe there.
    pub fn take(&mut self, square: Square) -> bool {
        let (is_safe, lines) = (!self.reach(square), self.through(square));
        self.kinds.iter_mut().zip(lines).for_each(|(seen, line)| _ = seen.insert(line));
        is_safe
    }
}

/// A set of numbers below a bound, a bit each, so that ten million lines stay in the cache.
pub struct Seen(Vec<u64>);

impl Seen {
    pub fn below(bound: u32) -> Self {
        Self(vec![0; bound.div_ceil(64) as usize])
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Returns whether the number is new.
    pub fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number);
        self.0[number as usize / 64] |= 1 << (number % 64);
        is_new
    }
}
