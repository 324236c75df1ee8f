//! What a person knows part of the way through a puzzle: which squares are still free.
//!
//! Each line is a word, kept by row and by column alike. A square is free if it is neither blocked,
//! ruled out, taken nor attacked. Placing a piece costs O(N).

use crate::bits::{lowest, ones};
use crate::puzzle::{Axis, Classic, Line, Piece, Square};

/// The largest N that can be played, since a line must fit in a word.
pub const LARGEST_PLAYED: u32 = u64::BITS;

#[derive(Clone)]
pub struct Position {
    piece: Piece,
    free: [[u64; LARGEST_PLAYED as usize]; 2],
    /// The rows and the columns that hold no piece yet.
    vacant: [u64; 2],
}

impl Position {
    /// The start of a puzzle, with its pins placed.
    pub fn new(puzzle: &Classic) -> Self {
        let all = lowest(puzzle.size());
        let mut position = Self {
            piece: puzzle.piece(),
            free: [[all; LARGEST_PLAYED as usize]; 2],
            vacant: [all; 2],
        };
        puzzle.blocked().iter().for_each(|square| position.rule_out(square));
        puzzle.pins().iter().for_each(|pin| position.place(pin));
        position
    }

    pub fn is_solved(&self) -> bool {
        self.vacant == [0; 2]
    }

    /// The indices of the lines that hold no piece, as bits.
    pub fn vacant(&self, axis: Axis) -> u64 {
        self.vacant[axis]
    }

    /// The lines that hold no piece: rows, then columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let of = |axis: Axis| ones(self.vacant[axis]).map(move |index| axis.line(index));
        of(Axis::Row).chain(of(Axis::Column))
    }

    /// The free squares of a vacant line, as bits.
    pub fn free(&self, line: Line) -> u64 {
        self.free[line.axis][line.index as usize]
    }

    /// How many free squares a vacant line has.
    pub fn room(&self, line: Line) -> u32 {
        self.free(line).count_ones()
    }

    pub fn squares(&self, line: Line) -> impl Iterator<Item = Square> + use<> {
        ones(self.free(line)).map(move |across| line.square(across))
    }

    /// The squares of a line that a piece attacks from outside it, as bits.
    pub fn attacked(&self, from: Square, line: Line) -> u64 {
        let straight = 1_u64 << from.line(line.axis.other()).index;
        let distance = from.line(line.axis).index.abs_diff(line.index);
        match self.piece {
            Piece::Queen => straight | straight << distance | straight >> distance,
            _ => straight,
        }
    }

    pub fn place(&mut self, square: Square) {
        for axis in Axis::BOTH {
            self.vacant[axis] &= !(1 << square.line(axis).index);
            for index in ones(self.vacant[axis]) {
                self.free[axis][index as usize] &= !self.attacked(square, axis.line(index));
            }
        }
    }

    pub fn with(&self, square: Square) -> Self {
        let mut position = self.clone();
        position.place(square);
        position
    }

    pub fn rule_out(&mut self, Square { row, column }: Square) {
        self.free[Axis::Row][row as usize] &= !(1 << column);
        self.free[Axis::Column][column as usize] &= !(1 << row);
    }
}
