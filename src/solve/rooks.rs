//! Keeps the rooks as close to the main diagonal as the board allows.
//!
//! The matching already stays close. Where few rows are unpinned, the closest solution of all is
//! cheap enough: least total distance, then fewest rooks moved. Rooks start on the diagonal, and
//! each waiting row is served by the cheapest chain of displaced rooks (the Hungarian method).
//! Tolls on the lines keep every reduced cost at or above zero, and at zero under each rook, so
//! Dijkstra's algorithm finds that chain. The cost is cubic in the unpinned rows.

use super::board::Board;
use super::matching::Matching;
use crate::puzzle::{Axis, Placement, Square};

/// The most unpinned rows for which the closest solution is worked out exactly.
const MOST_ROWS: u32 = 128;

/// The matching must have served every row.
pub fn arrange(matching: &Matching) -> Placement {
    let board = matching.board();
    if board.unpinned() > MOST_ROWS {
        return board.placement(matching.pairs().squares());
    }
    let mut closest = Closest::new(board);
    for row in 0..closest.holders.len() {
        if !closest.holders.contains(&Some(row)) {
            closest.serve(row);
        }
    }
    let holders = closest.holders.iter().flatten().enumerate();
    board.placement(holders.map(|(column, &row)| closest.square(row, column)))
}

/// Rows and columns are numbered among the unpinned ones.
struct Closest<'a> {
    board: &'a Board,
    lines: [Vec<u32>; 2],
    tolls: [Vec<i64>; 2],
    /// The row that has each column.
    holders: Vec<Option<usize>>,
}

impl<'a> Closest<'a> {
    fn new(board: &'a Board) -> Self {
        let lines = Axis::BOTH.map(|axis| Vec::from_iter(board.free_lines(axis)));
        let on_diagonal = |index: &u32| {
            let row = lines[Axis::Row].binary_search(index).ok();
            row.filter(|_| board.is_open(Square::new(*index, *index)))
        };
        let holders: Vec<_> = lines[Axis::Column].iter().map(on_diagonal).collect();
        Self { board, lines, tolls: [(); 2].map(|()| vec![0; holders.len()]), holders }
    }

    fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.lines[Axis::Row][row], self.lines[Axis::Column][column])
    }

    fn reduced_cost(&self, row: usize, column: usize) -> Option<i64> {
        let square = self.square(row, column);
        let distance = i64::from(square.row.abs_diff(square.column));
        let cost = distance * i64::from(MOST_ROWS + 1) + distance.signum();
        let tolls = self.tolls[Axis::Row][row] + self.tolls[Axis::Column][column];
        self.board.is_open(square).then_some(cost - tolls)
    }

    fn serve(&mut self, root: usize) {
        let count = self.holders.len();
        let mut costs = vec![i64::MAX; count];
        // The column that the rook arriving in each column has left; none for the root's.
        let mut vacated = vec![None; count];
        let (mut unsettled, mut settled) = (Vec::from_iter(0..count), Vec::new());

        let (mut row, mut from, mut so_far) = (root, None, 0);
        let spare = loop {
            for &column in &unsettled {
                if let Some(cost) = self.reduced_cost(row, column)
                    && so_far + cost < costs[column]
                {
                    (costs[column], vacated[column]) = (so_far + cost, from);
                }
            }
            let cheapest = (0..unsettled.len()).min_by_key(|&at| costs[unsettled[at]]);
            let column = unsettled.remove(cheapest.expect("the matching found a solution"));
            so_far = costs[column];
            let Some(holder) = self.holders[column] else { break column };
            settled.push((holder, column));
            (row, from) = (holder, Some(column));
        };

        self.tolls[Axis::Row][root] += so_far;
        for (row, column) in settled {
            self.tolls[Axis::Row][row] += so_far - costs[column];
            self.tolls[Axis::Column][column] -= so_far - costs[column];
        }
        let mut column = spare;
        while let Some(left) = vacated[column] {
            self.holders[column] = self.holders[left];
            column = left;
        }
        self.holders[column] = Some(root);
    }
}
