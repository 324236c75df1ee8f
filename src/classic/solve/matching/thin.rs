//! Augmenting paths on a board that is nearly all blocked, where most words hold no open square.
//!
//! The open squares are listed once. Each waiting row then gets a breadth-first search of its own,
//! which ends at the first spare column and so seldom sees much of the board. A search that fails
//! leaves its columns marked: no later chain can pass through them to a spare one either.

use super::pairs::Pairs;
use crate::classic::solve::board::{Board, NONE};
use crate::puzzle::{Axis, Square};

pub struct Thin {
    /// Row `r` is open in `open[starts[r]..starts[r + 1]]`.
    starts: Vec<usize>,
    open: Vec<u32>,
    /// The row from which each marked column was reached.
    reached_from: Vec<u32>,
    /// The marked columns of the search in hand, in order.
    queue: Vec<u32>,
}

impl Thin {
    /// Nothing, unless rows have fewer open squares than words.
    pub fn new(board: &Board) -> Option<Self> {
        let blocked = board.puzzle().blocked();
        let unblocked = blocked.shape().area() - blocked.len() as u64;
        if 64 * unblocked > blocked.shape().area() {
            return None;
        }
        let mut starts = vec![0];
        let mut open = Vec::with_capacity(unblocked as usize);
        let has_pins = board.unpinned() < board.size();
        for row in 0..board.size() {
            if board.is_free(Axis::Row.line(row)) {
                blocked.for_each_gap(row, |column| {
                    if !has_pins || board.is_open(Square::new(row, column)) {
                        open.push(column);
                    }
                });
            }
            starts.push(open.len());
        }
        let reached_from = vec![NONE; board.size() as usize];
        Some(Self { starts, open, reached_from, queue: Vec::new() })
    }

    /// Serves a waiting row by the shortest chain of displaced pieces, if there is one.
    pub fn augment(&mut self, pairs: &mut Pairs, root: u32, work: &mut u64) -> bool {
        self.queue.clear();
        let mut row = root;
        let mut followed = 0;
        let spare = loop {
            let open = &self.open[self.starts[row as usize]..self.starts[row as usize + 1]];
            *work += 1 + open.len() as u64 / 4;
            if let Some(&spare) = open.iter().find(|&&column| pairs.row_of(column) == NONE) {
                break spare;
            }
            for &column in open {
                if self.reached_from[column as usize] == NONE {
                    self.reached_from[column as usize] = row;
                    self.queue.push(column);
                }
            }
            let Some(&column) = self.queue.get(followed) else { return false };
            row = pairs.row_of(column);
            followed += 1;
        };

        let mut square = Square::new(row, spare);
        loop {
            let vacated = pairs.column_of(square.row);
            pairs.join(square);
            if vacated == NONE {
                break;
            }
            square = Square::new(self.reached_from[vacated as usize], vacated);
        }
        self.queue.iter().for_each(|&column| self.reached_from[column as usize] = NONE);
        true
    }
}
