//! Takes a board apart, and lists the ways to count each part.

use super::calculation::{Calculation, Cheapest, Product};
use super::frontier::{Frontier, Goal};
use super::glynn::{Permanent, Symmetric};
use super::inclusion_exclusion::InclusionExclusion;
use super::pattern::Pattern;
use crate::classic::solve::{Board, Matching};
use crate::puzzle::{Axis, Square};

/// The most rows with a blocked square. The memory of a rook polynomial grows as their square.
const MOST_ROWS: usize = 20_000;

/// The most columns with one. Planning takes some hundred bytes for each.
const MOST_COLUMNS: usize = 250_000;

/// The board must have a solution, which the matching has found.
pub fn solutions(matching: &Matching) -> Cheapest {
    let board = matching.board();
    if !has_few_open(board) {
        let sieve = |blocked| {
            Box::new(InclusionExclusion::new(polynomial(&blocked), board.unpinned())) as _
        };
        return Cheapest::of([blocked_squares(board).map(sieve)]);
    }
    let columns = Vec::from_iter(matching.pairs().squares().map(|square| square.column));
    let mut open = open_squares(board, &columns);
    open.trim();
    let product = Product::of(open.components().iter().map(solutions_of));
    Cheapest::of([Some(Box::new(product) as _)])
}

/// The pattern must be square and connected.
fn solutions_of(open: &Pattern) -> Cheapest {
    let sieve: Box<dyn Calculation> =
        Box::new(InclusionExclusion::new(polynomial(&open.inverted()), open.width as u32));
    let sweeps = [open, &open.transposed()].map(|it| Frontier::plan(it, Goal::Solutions));
    Cheapest::of(sweeps.into_iter().chain([Permanent::plan(open), Some(sieve)]))
}

pub fn polynomial(pattern: &Pattern) -> Product {
    Product::of(pattern.components().iter().map(|component| {
        let ways = |it| [Frontier::plan(it, Goal::Polynomial), Symmetric::plan(it)];
        Cheapest::of([component, &component.transposed()].into_iter().flat_map(ways))
    }))
}

/// Whether a list of the open squares takes memory in proportion to the puzzle.
pub fn has_few_open(board: &Board) -> bool {
    u64::from(board.unpinned()).pow(2) <= 8 * board.puzzle().blocked().len() as u64
}

/// The unpinned rows, with the unpinned columns in the given order.
pub fn open_squares(board: &Board, columns: &[u32]) -> Pattern {
    let open_in = |row| {
        let open = (0..).zip(columns).filter(|&(_, &it)| board.is_open(Square::new(row, it)));
        open.map(|(nth, _)| nth).collect()
    };
    Pattern { rows: board.free_lines(Axis::Row).map(open_in).collect(), width: columns.len() }
}

/// Those on unpinned lines, unless they touch too many lines.
pub fn blocked_squares(board: &Board) -> Option<Pattern> {
    let is_free = |&column: &u32| board.is_free(Axis::Column.line(column));
    let blocked_in = |row| Vec::from_iter(board.puzzle().blocked().row(row).filter(is_free));
    let rows = board.free_lines(Axis::Row).map(blocked_in).filter(|row| !row.is_empty());
    let rows = Vec::from_iter(rows.take(MOST_ROWS + 1));
    (rows.len() <= MOST_ROWS).then(|| Pattern::compact(rows)).filter(|it| it.width <= MOST_COLUMNS)
}
