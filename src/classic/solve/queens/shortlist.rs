//! Lists the open squares of the lines that have few of them.
//!
//! A line is listed if it has few open squares, or no more than it has blocked ones. So the lists
//! take memory in proportion to the input, never N². The other lines are *roomy*: a search can
//! find their open squares by trying some.

use std::ops::Range;

use crate::classic::solve::board::Board;
use crate::puzzle::{Axis, Line};
use crate::search::Tuned;

/// A line with at most this many open squares is listed, whatever closed the others.
const FEW: Tuned<u32> = Tuned { release: 256, brief: 7 };

/// Up to this many unpinned rows, every line is counted. Past it, only the half-blocked ones are.
const MOST_COUNTED: u32 = 4096;

pub struct Shortlist {
    lines: Vec<Line>,
    /// Each line's part of `across`. A roomy line has none, and may lie past the end.
    parts: [Vec<Option<Range<u32>>>; 2],
    across: Vec<u32>,
}

impl Shortlist {
    pub fn new(board: &Board) -> Self {
        Self::listing(board, FEW[board.tuning])
    }

    /// For a small board: no line is left roomy.
    pub fn of_every_line(board: &Board) -> Self {
        Self::listing(board, board.size())
    }

    fn listing(board: &Board, few: u32) -> Self {
        let mut list = Self { lines: Vec::new(), parts: Default::default(), across: Vec::new() };
        list.add_rows(board, Axis::Row, few);

        // Mirroring a large board is slow, and seldom needed.
        let mut blocked = vec![0; board.size() as usize];
        board.puzzle().blocked().iter().for_each(|square| blocked[square.column as usize] += 1);
        if blocked.into_iter().any(|blocked| may_be_short(board, blocked)) {
            list.add_rows(&board.transposed(), Axis::Column, few);
        }
        list
    }

    /// The rows of `board` are the lines of `axis`.
    fn add_rows(&mut self, board: &Board, axis: Axis, few: u32) {
        let columns = board.free_columns();
        for row in board.free_lines(Axis::Row) {
            let blocked = board.puzzle().blocked().row_len(row);
            if !may_be_short(board, blocked) {
                continue;
            }
            let start = self.across.len();
            let most = blocked.max(few) as usize;
            let open = board.open_in(row, &columns).map(|square| square.column);
            self.across.extend(open.take(most + 1));
            if self.across.len() - start > most {
                self.across.truncate(start);
            } else {
                self.lines.push(axis.line(row));
                self.parts[axis].resize(row as usize, None);
                self.parts[axis].push(Some(start as u32..self.across.len() as u32));
            }
        }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Where the line is open, unless it is roomy.
    pub fn open_in(&self, line: Line) -> Option<&[u32]> {
        let part = self.parts[line.axis].get(line.index as usize)?.as_ref()?;
        Some(&self.across[part.start as usize..part.end as usize])
    }
}

fn may_be_short(board: &Board, blocked: u32) -> bool {
    board.unpinned() <= MOST_COUNTED || 2 * blocked >= board.unpinned()
}
