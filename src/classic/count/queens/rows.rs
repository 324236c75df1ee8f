//! A small board as a word of open squares for each row.

use fastrand::Rng;

use crate::bits::{lowest, ones};
use crate::classic::solve::{Board, Word};
use crate::puzzle::{Axis, Shape, Square};

/// A pin is a row with one open square. No other open square is under its attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    pub open: Vec<u32>,
    /// As many as the rows, or more.
    pub columns: u32,
}

/// The three masks: the columns of a row that the queens above it attack, in each direction.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    pub columns: u32,
    pub rightwards: u32,
    pub leftwards: u32,
}

impl Attacks {
    pub fn spare(self, open: u32) -> u32 {
        open & !(self.columns | self.rightwards | self.leftwards)
    }

    /// The attacks on the next row, with a queen in this one.
    pub fn below(self, column: u32) -> Self {
        let queen = 1 << column;
        Self {
            columns: self.columns | queen,
            rightwards: (self.rightwards | queen) << 1,
            leftwards: (self.leftwards | queen) >> 1,
        }
    }
}

impl Rows {
    pub const LARGEST: u32 = u32::BITS;

    pub fn new(board: &Board) -> Self {
        let all = Word { index: 0, bits: lowest(board.size()) };
        let open = |row| board.open_among(row, all).bits as u32;
        let mut rows = Self::closed(board.puzzle().shape());
        board.free_lines(Axis::Row).for_each(|row| rows.open[row as usize] = open(row));
        for pin in board.puzzle().pins().iter() {
            rows.toggle(pin);
            rows.pin(pin);
        }
        rows
    }

    /// With no open square.
    pub fn closed(shape: Shape) -> Self {
        Self { open: vec![0; shape.rows as usize], columns: shape.columns }
    }

    pub fn shape(&self) -> Shape {
        Shape { rows: self.open.len() as u32, columns: self.columns }
    }

    pub fn toggle(&mut self, square: Square) {
        self.open[square.row as usize] ^= 1 << square.column;
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let in_row =
            |(row, &open): (u32, &u32)| ones(open.into()).map(move |it| Square::new(row, it));
        (0..).zip(&self.open).flat_map(in_row)
    }

    /// Closes every square that a queen here attacks. If this one is closed, its row ends up empty.
    pub fn pin(&mut self, square: Square) {
        let queen = 1 << square.column;
        for (row, open) in (0..).zip(&mut self.open) {
            *open &= match square.row.abs_diff(row) {
                0 => queen,
                distance => !(queen | queen << distance | queen >> distance),
            };
        }
    }

    /// Knuth's estimate of the nodes in the backtracking tree: the mean over random descents of the
    /// nodes there would be if every node branched like those on the way.
    pub fn estimate_nodes(&self, descents: u32) -> f64 {
        let mut rng = Rng::with_seed(0);
        let mut nodes = 0.0;
        for _ in 0..descents {
            let mut attacks = Attacks::default();
            let mut width = 1.0;
            for &open in &self.open {
                let spare = attacks.spare(open);
                let nth = rng.u32(..spare.count_ones().max(1));
                let Some(column) = ones(spare.into()).nth(nth as usize) else { break };
                width *= f64::from(spare.count_ones());
                nodes += width;
                attacks = attacks.below(column);
            }
        }
        nodes / f64::from(descents)
    }
}
