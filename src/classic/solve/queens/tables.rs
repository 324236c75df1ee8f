//! What local search keeps, so that each of its steps costs a constant.

use crate::classic::solve::board::NONE;
use crate::puzzle::{Axis, Line, Shape, Square};

/// The unpinned queens: the column of the one in each row, and the row of the one on each other line.
#[derive(Clone)]
pub struct Queens {
    shape: Shape,
    pub columns: Vec<u32>,
    rows: Vec<u32>,
    rising: Vec<u32>,
    falling: Vec<u32>,
}

impl Queens {
    pub fn new(size: u32) -> Self {
        let shape = Shape::square(size);
        let lines = shape.line_counts();
        let [columns, rows, rising, falling] = lines.map(|count| vec![NONE; count]);
        Self { shape, columns, rows, rising, falling }
    }

    pub fn lacks(&self, line: Line) -> bool {
        [&self.columns, &self.rows][line.axis][line.index as usize] == NONE
    }

    /// Gives the square's lines to the queen of `row`, or to nobody.
    pub fn set(&mut self, square: Square, row: u32) {
        let [.., rising, falling] = self.shape.lines_through(square);
        self.columns[square.row as usize] = if row == NONE { NONE } else { square.column };
        self.rows[square.column as usize] = row;
        self.rising[rising] = row;
        self.falling[falling] = row;
    }

    /// For each line through the square, the row of the queen on it.
    pub fn attackers(&self, square: Square) -> [u32; 4] {
        let [.., rising, falling] = self.shape.lines_through(square);
        [
            if self.lacks(square.line(Axis::Row)) { NONE } else { square.row },
            self.rows[square.column as usize],
            self.rising[rising],
            self.falling[falling],
        ]
    }
}

/// The lines of one axis that have no queen, with constant-time changes.
#[derive(Clone)]
pub struct Waiting {
    pub lines: Vec<u32>,
    positions: Vec<u32>,
}

impl Waiting {
    pub fn new(size: u32, lines: impl Iterator<Item = u32>) -> Self {
        let mut waiting = Self { lines: Vec::new(), positions: vec![0; size as usize] };
        lines.for_each(|line| waiting.add(line));
        waiting
    }

    pub fn add(&mut self, line: u32) {
        self.positions[line as usize] = self.lines.len() as u32;
        self.lines.push(line);
    }

    pub fn remove(&mut self, line: u32) {
        let position = self.positions[line as usize];
        self.lines.swap_remove(position as usize);
        if let Some(&moved) = self.lines.get(position as usize) {
            self.positions[moved as usize] = position;
        }
    }
}
