//! Keeps a walk of rooks out of every dead end.
//!
//! It holds a solution that extends the path. A row can move to another column exactly when a chain
//! of later rooks can make way, the last of them taking the column that the row leaves. One
//! breadth-first pass from that column finds all such chains. So there are at most 2N passes
//! between two solutions, each of at most N²/64 steps.

use super::path::Path;
use crate::bits::lowest;
use crate::classic::solve::{Board, NONE, Word};
use crate::puzzle::{Placement, Square};

pub struct Rematcher {
    /// Its rows are the puzzle's columns.
    transposed: Board,
    unpinned_rows: Vec<Word>,
    column_of: Vec<u32>,
    row_of: Vec<u32>,
    /// Where each row that the pass has reached can go.
    refuge: Vec<u32>,
    /// The columns that can be vacated, in the order that the pass found them.
    vacant: Vec<u32>,
}

impl Rematcher {
    pub fn new(board: &Board, solution: &Placement) -> Self {
        let transposed = board.transposed();
        let column_of = Vec::from_iter(solution.columns());
        let mut row_of = vec![NONE; column_of.len()];
        solution.squares().for_each(|square| row_of[square.column as usize] = square.row);
        let unpinned_rows = transposed.free_columns();
        let refuge = vec![NONE; column_of.len()];
        Self { transposed, unpinned_rows, column_of, row_of, refuge, vacant: Vec::new() }
    }

    /// The first untried square of the next row that leads to a solution.
    pub fn choose(&mut self, path: &mut Path) -> Option<Square> {
        let first = path.find(|_| true)?;
        let own = self.column_of[first.row as usize];
        if first.column == own {
            return Some(first);
        }
        path.work += self.explore(first);
        let can_make_way = |column| self.refuge[self.row_of[column as usize] as usize] != NONE;
        let choice = path.find(|column| column == own || can_make_way(column));
        let mut moving = choice;
        while let Some(Square { row, column }) = moving {
            self.column_of[row as usize] = column;
            let evicted = std::mem::replace(&mut self.row_of[column as usize], row);
            moving = (column != own).then(|| Square::new(evicted, self.refuge[evicted as usize]));
        }
        // The chain has only shuffled these columns among the rows that were reached.
        for column in self.vacant.drain(..) {
            self.refuge[self.row_of[column as usize] as usize] = NONE;
        }
        choice
    }

    /// Finds the later rows that can make way, and stops early if that frees the wanted square.
    fn explore(&mut self, wanted: Square) -> u64 {
        let holder = self.row_of[wanted.column as usize];
        let mut unreached = None;
        let mut work = 0;
        self.vacant.push(self.column_of[wanted.row as usize]);
        for at in 0.. {
            let Some(&column) = self.vacant.get(at) else { break };
            if !self.transposed.puzzle().blocked().contains(Square::new(column, holder)) {
                self.refuge[holder as usize] = column;
                self.vacant.push(wanted.column);
                break;
            }
            let rows = unreached.get_or_insert_with(|| self.rows_after(wanted.row));
            work += rows.len();
            rows.retain_mut(|word: &mut Word| {
                let reached = self.transposed.open_among(column, *word);
                for row in reached.columns() {
                    self.refuge[row as usize] = column;
                    self.vacant.push(self.column_of[row as usize]);
                }
                word.bits ^= reached.bits;
                word.bits != 0
            });
        }
        (work + self.vacant.len()) as u64
    }

    fn rows_after(&self, row: u32) -> Vec<Word> {
        let start = self.unpinned_rows.partition_point(|word| word.index < row / 64);
        let mut rows = self.unpinned_rows[start..].to_vec();
        rows[0].bits &= !lowest(row % 64 + 1);
        rows
    }
}
