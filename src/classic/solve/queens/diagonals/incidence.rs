//! The open squares of a board, each as the four lines that it lies on.

use std::ops::Range;

use crate::classic::solve::Board;
use crate::puzzle::{Axis, LineNumbers, Square};

/// The most open squares that are listed. Each takes 16 bytes here, and at most as much again
/// in any one method.
const MOST_SQUARES: u64 = 4_000_000;

/// Lines with an open square are numbered from 0: rows, columns, rising and then falling diagonals.
pub struct Incidence {
    pub squares: Vec<[u32; 4]>,
    /// For each line, its number within its family on the board.
    pub indices: Vec<u32>,
    starts: [usize; 5],
}

impl Incidence {
    /// None if there may be too many open squares.
    pub fn new(board: &Board) -> Option<Self> {
        let shape = board.puzzle().shape();
        if Self::most_squares(board) > MOST_SQUARES {
            return None;
        }
        let columns = board.free_columns();
        let open = board.free_lines(Axis::Row).flat_map(|row| board.open_in(row, &columns));
        let mut squares =
            Vec::from_iter(open.map(|it| shape.lines_through(it).map(|it| it as u32)));

        let mut indices = Vec::new();
        let mut starts = [0; 5];
        for (family, count) in shape.line_counts().into_iter().enumerate() {
            let mut numbers = vec![0; count];
            for lines in &squares {
                numbers[lines[family] as usize] = 1;
            }
            for (index, number) in (0..).zip(&mut numbers).filter(|it| *it.1 == 1) {
                *number = indices.len() as u32;
                indices.push(index);
            }
            for lines in &mut squares {
                lines[family] = numbers[lines[family] as usize];
            }
            starts[family + 1] = indices.len();
        }
        Some(Self { squares, indices, starts })
    }

    /// At least as many as are open, without a look at them.
    pub fn most_squares(board: &Board) -> u64 {
        let unblocked = board.puzzle().shape().area() - board.puzzle().blocked().len() as u64;
        unblocked.min(u64::from(board.unpinned()).pow(2))
    }

    /// Numbers for the lines, as the board names them.
    pub fn named<T: Copy>(&self, numbers: &[T]) -> LineNumbers<T> {
        let mut named = LineNumbers::default();
        for (family, by_index) in named.iter_mut().enumerate() {
            by_index.extend(self.family(family).map(|line| (self.indices[line], numbers[line])));
        }
        named
    }

    pub fn line_count(&self) -> usize {
        self.indices.len()
    }

    pub fn family(&self, family: usize) -> Range<usize> {
        self.starts[family]..self.starts[family + 1]
    }

    /// The rows and the columns, each of which takes exactly one queen.
    pub fn required(&self) -> Range<usize> {
        0..self.starts[2]
    }

    pub fn diagonals(&self) -> Range<usize> {
        self.starts[2]..self.starts[4]
    }

    /// How many queens are left to place.
    pub fn queens(&self) -> usize {
        self.starts[1]
    }

    pub fn square(&self, [row, column, ..]: [u32; 4]) -> Square {
        Square::new(self.indices[row as usize], self.indices[column as usize])
    }
}
