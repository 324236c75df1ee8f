//! One phase of Hopcroft and Karp's algorithm, 64 columns at a time.
//!
//! A breadth-first pass from the waiting rows sorts the columns into layers, until enough spare
//! ones are in sight. Depth-first passes follow the layers to spare columns, and use up each
//! column that they try.
//!
//! Both passes walk the columns that are left, not a row's open squares. A word that yields nothing
//! therefore holds a closed square of the row, and a phase costs N plus the closed squares.

use super::pairs::Pairs;
use crate::classic::solve::board::{Board, NONE, Word};
use crate::puzzle::Square;

pub struct Phase<'a> {
    board: &'a Board,
    /// The columns that are first reached through 0, 1, 2, … displaced pieces.
    layers: Vec<Vec<Word>>,
    /// A square for each layer, and how far into the layer its row has looked.
    chain: Vec<(Square, usize)>,
    words_read: u64,
}

impl<'a> Phase<'a> {
    pub fn explore(board: &'a Board, pairs: &Pairs, roots: &[u32]) -> Self {
        let mut phase = Self { board, layers: Vec::new(), chain: Vec::new(), words_read: 0 };
        let mut unreached = board.free_columns();
        let mut rows = roots.to_vec();
        let mut spare = 0;
        while !rows.is_empty() && !unreached.is_empty() && 2 * spare < roots.len() {
            let layer = phase.reach(&rows, &mut unreached);
            rows.clear();
            let columns = layer.iter().flat_map(|word| word.columns());
            for column in columns {
                match pairs.row_of(column) {
                    NONE => spare += 1,
                    holder => rows.push(holder),
                }
            }
            phase.layers.push(layer);
        }
        phase
    }

    /// Moves the columns that are open in any of the rows out of `unreached`.
    fn reach(&mut self, rows: &[u32], unreached: &mut Vec<Word>) -> Vec<Word> {
        let mut layer = Vec::new();
        unreached.retain_mut(|word| {
            let before = word.bits;
            for &row in rows {
                self.words_read += 1;
                word.bits ^= self.board.open_among(row, *word).bits;
                if word.bits == 0 {
                    break;
                }
            }
            if word.bits != before {
                layer.push(Word { index: word.index, bits: before ^ word.bits });
            }
            word.bits != 0
        });
        layer
    }

    /// Every column that some chain of displaced pieces leads to.
    pub fn reached(&self) -> impl Iterator<Item = u32> + '_ {
        self.layers.iter().flatten().flat_map(|word| word.columns())
    }

    /// Serves a waiting row by shifting a chain of pieces towards a spare column, if it can.
    pub fn augment(&mut self, pairs: &mut Pairs, root: u32) -> bool {
        let mut row = root;
        let mut looked = 0;
        loop {
            if let Some(column) = self.take(row, &mut looked) {
                self.chain.push((Square::new(row, column), looked));
                row = pairs.row_of(column);
                looked = 0;
                if row == NONE {
                    self.chain.drain(..).for_each(|(square, _)| pairs.join(square));
                    return true;
                }
            } else if let Some((square, resume)) = self.chain.pop() {
                row = square.row;
                looked = resume;
            } else {
                return false;
            }
        }
    }

    /// Uses up a column of the chain's next layer that is open in the row.
    fn take(&mut self, row: u32, looked: &mut usize) -> Option<u32> {
        let layer = self.layers.get_mut(self.chain.len())?;
        while let Some(word) = layer.get_mut(*looked) {
            self.words_read += 1;
            if let Some(column) = self.board.open_among(row, *word).columns().next() {
                word.bits ^= 1 << (column % 64);
                if word.bits == 0 {
                    layer.swap_remove(*looked);
                }
                return Some(column);
            }
            *looked += 1;
        }
        None
    }

    pub fn work(&self) -> u64 {
        1 + self.words_read / 4
    }
}
