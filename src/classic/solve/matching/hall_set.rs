//! Turns a largest matching that leaves lines waiting into a reason that a person can check.
//!
//! Every column that a waiting row can reach by displacing pieces is held, or the matching would
//! grow. So that row and the holders are one more than the columns open to them. The same goes for
//! a waiting column, and the smallest such set is the easiest to see.

use super::pairs::Pairs;
use super::phase::Phase;
use crate::classic::solve::board::{Board, NONE};
use crate::puzzle::{Axis, Reason};

/// How many waiting lines of each axis are followed in search of a small set.
const MOST_TRIED: usize = 8;

pub fn find(board: &Board, pairs: &mut Pairs) -> Reason {
    let by_rows = simplest(board, pairs, Axis::Row);
    if lines_named(&by_rows) == 0 {
        return by_rows;
    }
    pairs.0.reverse();
    let by_columns = simplest(&board.transposed(), pairs, Axis::Column);
    pairs.0.reverse();
    std::cmp::min_by_key(by_rows, by_columns, lines_named)
}

/// The rows of `board` are the lines of `axis`.
fn simplest(board: &Board, pairs: &Pairs, axis: Axis) -> Reason {
    let waiting = || board.free_lines(Axis::Row).filter(|&row| pairs.column_of(row) == NONE);
    if let Some(row) = waiting().find(|&row| board.puzzle().blocked().row_len(row) == board.size())
    {
        return Reason::BlockedLine(axis.line(row));
    }
    let columns = board.free_columns();
    let is_shut = |&row: &u32| board.open_in(row, &columns).next().is_none();
    let hall_set = |root| {
        let mut reach: Vec<_> = Phase::explore(board, pairs, &[root]).reached().collect();
        let mut lines: Vec<_> = reach.iter().map(|&it| pairs.row_of(it)).chain([root]).collect();
        reach.sort_unstable();
        lines.sort_unstable();
        Reason::HallSet { axis, lines, reach }
    };
    let roots = waiting().find(is_shut).into_iter().chain(waiting().take(MOST_TRIED));
    roots.map(hall_set).min_by_key(lines_named).expect("a line waits")
}

fn lines_named(reason: &Reason) -> usize {
    match reason {
        Reason::HallSet { lines, .. } => lines.len(),
        _ => 0,
    }
}
