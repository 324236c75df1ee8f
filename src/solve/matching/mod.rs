//! Gives every row a column of its own: the whole of the rooks puzzle, and a quick test for queens.
//!
//! Pieces start on the main diagonal. A row whose diagonal square is closed first looks for a
//! column or a swap close by. The rows that still wait are served by phases of augmenting paths.
//! When a phase finds none, the matching is a largest one, and shows Hall's crowded lines.

mod crowded;
mod phase;

use super::board::{Board, NONE};
use super::search::Search;
use crate::puzzle::{Axis, Reason, Square};
use phase::Phase;

/// How far from the diagonal a waiting row looks before it is left to the phases.
const NEARBY: u32 = 4;

/// Which column each unpinned row has, and which row each unpinned column.
pub struct Pairs([Vec<u32>; 2]);

impl Pairs {
    fn column_of(&self, row: u32) -> u32 {
        self.0[Axis::Row][row as usize]
    }

    fn row_of(&self, column: u32) -> u32 {
        self.0[Axis::Column][column as usize]
    }

    fn join(&mut self, Square { row, column }: Square) {
        self.0[Axis::Row][row as usize] = column;
        self.0[Axis::Column][column as usize] = row;
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let squares = (0..).zip(&self.0[Axis::Row]).map(|(row, &column)| Square::new(row, column));
        squares.filter(|square| square.column != NONE)
    }
}

pub struct Matching {
    board: Board,
    pairs: Pairs,
    waiting: Vec<u32>,
    work: u64,
}

impl Matching {
    pub fn new(board: Board) -> Self {
        let mut pairs = Pairs([(); 2].map(|()| vec![NONE; board.size() as usize]));
        let mut waiting = Vec::new();
        for row in board.free_lines(Axis::Row) {
            match Square::new(row, row) {
                square if board.is_open(square) => pairs.join(square),
                _ => waiting.push(row),
            }
        }
        waiting.retain(|&row| !settle_nearby(&board, &mut pairs, row));
        let work = u64::from(board.size());
        Self { board, pairs, waiting, work }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pairs(&self) -> &Pairs {
        &self.pairs
    }
}

/// Gives the row a spare column close to the diagonal, or swaps it with a neighbour.
fn settle_nearby(board: &Board, pairs: &mut Pairs, row: u32) -> bool {
    let nearby = (1..=NEARBY).flat_map(|step| [row + step, row.wrapping_sub(step)]);
    let squares = nearby.filter(|&column| column < board.size()).map(|it| Square::new(row, it));
    for square in squares.filter(|&square| board.is_open(square)) {
        let holder = pairs.row_of(square.column);
        if holder != NONE {
            let refuge = Square::new(holder, row);
            if pairs.row_of(row) != NONE || !board.is_open(refuge) {
                continue;
            }
            pairs.join(refuge);
        }
        pairs.join(square);
        return true;
    }
    false
}

impl Search for Matching {
    type Outcome = Result<(), Reason>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let waited = self.waiting.len();
        if waited == 0 {
            return Some(Ok(()));
        }
        let mut phase = Phase::explore(&self.board, &self.pairs, &self.waiting);
        self.waiting.retain(|&row| !phase.augment(&mut self.pairs, row));
        self.work += phase.work();
        (self.waiting.len() == waited).then(|| Err(crowded::find(&self.board, &mut self.pairs)))
    }
}
