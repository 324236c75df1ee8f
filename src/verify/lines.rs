//! Which lines of a board are taken.

use fixedbitset::FixedBitSet;

use crate::puzzle::{Classic, Line, Shape, Square};

/// The rows, the columns and, for queens, the diagonals that hold a piece. A line is a bit, so that
/// ten million stay in the cache.
pub struct TakenLines {
    shape: Shape,
    has_diagonals: bool,
    families: [FixedBitSet; 4],
}

impl TakenLines {
    pub fn new(puzzle: &Classic) -> Self {
        let shape = puzzle.shape();
        let families = shape.line_counts().map(FixedBitSet::with_capacity);
        Self { shape, has_diagonals: puzzle.piece().has_diagonals(), families }
    }

    pub fn of_pins(puzzle: &Classic) -> Self {
        let mut taken = Self::new(puzzle);
        for pin in puzzle.pins().iter() {
            taken.take(pin);
        }
        taken
    }

    pub fn has(&self, line: Line) -> bool {
        self.families[line.axis as usize].contains(line.index as usize)
    }

    /// Whether a piece stands on the square or attacks it.
    pub fn reach(&self, square: Square) -> bool {
        let mut lines = self.families.iter().zip(self.shape.lines_through(square));
        lines.any(|(taken, line)| taken.contains(line))
    }

    /// Puts a piece on the square, and returns whether it is safe there.
    pub fn take(&mut self, square: Square) -> bool {
        let [rows, columns, risings, fallings] = &mut self.families;
        let [row, column, rising, falling] = self.shape.lines_through(square);
        let mut was_taken = rows.put(row) | columns.put(column);
        if self.has_diagonals {
            was_taken |= risings.put(rising) | fallings.put(falling);
        }
        !was_taken
    }
}
