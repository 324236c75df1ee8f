//! At most one piece in each row, and how many of them attack any square.
//!
//! An attack counts even if another piece stands in between. Queens and rooks are counted by line,
//! so a question costs a constant. Stars are few, and are asked one by one.

use crate::puzzle::{Direction, Placement, Puzzle, Square};

#[derive(Clone)]
pub struct Conflicts {
    puzzle: Puzzle,
    /// The column of each row's piece.
    columns: Vec<Option<u32>>,
    /// The pieces on each line, by [`crate::puzzle::Shape::lines_through`].
    on_line: [Vec<u32>; 4],
    pairs: u64,
}

impl Conflicts {
    /// With just the pins.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut conflicts = Self {
            puzzle: puzzle.clone(),
            columns: vec![None; puzzle.shape().rows as usize],
            on_line: puzzle.shape().line_counts().map(|count| vec![0; count]),
            pairs: 0,
        };
        for pin in puzzle.pins().iter() {
            conflicts.put(pin);
        }
        conflicts
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn piece(&self, row: u32) -> Option<Square> {
        self.columns[row as usize].map(|column| Square::new(row, column))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.puzzle.shape().rows).filter_map(|row| self.piece(row))
    }

    pub fn placement(&self) -> Placement {
        self.pieces().collect()
    }

    /// How many pairs of pieces attack each other.
    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// How many pieces of other rows attack a square.
    pub fn at(&self, square: Square) -> u64 {
        let slides = self.puzzle.piece().slides();
        if slides.is_empty() {
            let is_attacker =
                |it: &Square| it.row != square.row && self.puzzle.attacks(*it, square);
            return self.pieces().filter(is_attacker).count() as u64;
        }
        let lines = self.puzzle.shape().lines_through(square);
        let families = slides.iter().filter(|&&it| it != Direction::Row).map(|&it| it as usize);
        let itself = u32::from(self.piece(square.row) == Some(square));
        families.map(|family| u64::from(self.on_line[family][lines[family]] - itself)).sum()
    }

    /// The pairs that would be left if the piece of a square's row moved to it.
    pub fn pairs_after(&self, square: Square) -> u64 {
        self.pairs - self.piece(square.row).map_or(0, |from| self.at(from)) + self.at(square)
    }

    /// The squares of a row that are not blocked, from the left.
    pub fn squares_of(&self, row: u32) -> impl Iterator<Item = Square> + '_ {
        let squares = (0..self.puzzle.shape().columns).map(move |column| Square::new(row, column));
        squares.filter(|&square| !self.puzzle.blocked().contains(square))
    }

    /// Puts the piece of a row on a square, from wherever it was.
    pub fn put(&mut self, square: Square) {
        self.lift(square.row);
        self.pairs += self.at(square);
        self.columns[square.row as usize] = Some(square.column);
        for (counts, line) in self.on_line.iter_mut().zip(self.puzzle.shape().lines_through(square))
        {
            counts[line] += 1;
        }
    }

    pub fn lift(&mut self, row: u32) {
        let Some(square) = self.piece(row) else { return };
        self.pairs -= self.at(square);
        self.columns[row as usize] = None;
        for (counts, line) in self.on_line.iter_mut().zip(self.puzzle.shape().lines_through(square))
        {
            counts[line] -= 1;
        }
    }
}
