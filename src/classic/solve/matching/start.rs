//! A quick first matching, as near to the main diagonal as comes easily.
//!
//! Every row takes its diagonal square if it can. The others look for a column or a swap close by,
//! and then for any spare column. If that leaves many waiting, a second try serves the rows with the
//! fewest open squares first, which is never wrong on a staircase, however it is shuffled.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::pairs::Pairs;
use crate::classic::solve::board::{Board, NONE};
use crate::puzzle::{Axis, Square};

/// How far from the diagonal a row looks first.
const NEARBY: u32 = 4;

/// Also gives the rows that still wait.
pub fn near_diagonal(board: &Board) -> (Pairs, Vec<u32>) {
    let mut pairs = Pairs::none(board.size());
    let mut waiting = Vec::new();
    for row in board.free_lines(Axis::Row) {
        match Square::new(row, row) {
            square if board.is_open(square) => pairs.join(square),
            _ => waiting.push(row),
        }
    }
    waiting.retain(|&row| !settle_nearby(board, &mut pairs, row));
    (pairs, waiting)
}

/// Goes on from [`near_diagonal`] with whatever columns are spare.
pub fn anywhere(board: &Board, mut pairs: Pairs, mut waiting: Vec<u32>) -> (Pairs, Vec<u32>) {
    settle_anywhere(board, &mut pairs, &mut waiting);
    if waiting.len() <= board.unpinned() as usize / 8 {
        return (pairs, waiting);
    }

    let mut rows = Vec::from_iter(board.free_lines(Axis::Row));
    rows.sort_by_cached_key(|&row| Reverse(board.puzzle().blocked().row_len(row)));
    let mut second = Pairs::none(board.size());
    settle_anywhere(board, &mut second, &mut rows);
    if 2 * rows.len() < waiting.len() { (second, rows) } else { (pairs, waiting) }
}

/// Gives the row a spare column close to the diagonal, or swaps it with a neighbour.
fn settle_nearby(board: &Board, pairs: &mut Pairs, row: u32) -> bool {
    if board.puzzle().blocked().word(row, row / 64) == u64::MAX {
        return false;
    }
    for step in 1..NEARBY + 1 {
        for square in [row + step, row.wrapping_sub(step)].map(|column| Square::new(row, column)) {
            if square.column >= board.size() || !board.is_open(square) {
                continue;
            }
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
    }
    false
}

/// Each row looks first where the last one found a column, which follows a band at no cost.
fn settle_anywhere(board: &Board, pairs: &mut Pairs, waiting: &mut Vec<u32>) {
    if waiting.is_empty() {
        return;
    }
    let mut spare = board.free_columns();
    pairs.squares().for_each(|Square { column, .. }| {
        let at = spare.partition_point(|word| word.index < column / 64);
        spare[at].bits ^= 1 << (column % 64);
    });
    spare.retain(|word| word.bits != 0);

    let mut spare = VecDeque::from(spare);
    waiting.retain(|&row| {
        let open = |&word| board.open_among(row, word).columns().next();
        let found = spare.iter().map(open).enumerate().find_map(|(at, it)| Some((at, it?)));
        let Some((at, column)) = found else { return true };
        pairs.join(Square::new(row, column));
        spare.rotate_left(at);
        spare[0].bits ^= 1 << (column % 64);
        spare.pop_front_if(|word| word.bits == 0);
        false
    });
}
