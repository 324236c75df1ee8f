//! Keeps the rooks as close to the main diagonal as the board allows.
//!
//! The matching already stays close. Where few rows are unpinned, the closest solution of all is
//! cheap enough: least total distance, then fewest rooks moved. Rooks start on the diagonal, and
//! each waiting row is served by the cheapest chain of displaced rooks (the Hungarian method).
//! Dual weights on the lines keep every reduced cost at or above zero, and at zero under each rook, so
//! Dijkstra's algorithm finds that chain. The cost is cubic in the unpinned rows.

use super::board::Board;
use super::matching::Matching;
use crate::puzzle::{Axis, Placement, Reason, Square};
use crate::search::{Event, Observer, Silent};

/// The most unpinned rows for which the closest solution is worked out exactly.
const MOST_ROWS: u32 = 128;

/// The matching must have served every row.
pub fn arrange(matching: &Matching) -> Placement {
    let board = matching.board();
    if board.unpinned() > MOST_ROWS {
        return board.placement(matching.pairs().squares());
    }
    let mut closest = Closest::new(board.clone(), &mut Silent);
    loop {
        if let Some(outcome) = closest.step_observed(&mut Silent) {
            return outcome.expect("the matching found a solution");
        }
    }
}

/// Rows and columns are numbered among the unpinned ones.
#[derive(Clone)]
pub struct Closest {
    board: Board,
    lines: [Vec<u32>; 2],
    duals: [Vec<i64>; 2],
    /// The row that has each column.
    holders: Vec<Option<usize>>,
    /// The rows without a rook, bottom first.
    waiting: Vec<usize>,
}

impl Closest {
    /// Fills the diagonal.
    pub fn new(board: Board, observer: &mut impl Observer) -> Self {
        let lines = Axis::BOTH.map(|axis| Vec::from_iter(board.free_lines(axis)));
        let count = lines[Axis::Row].len();
        let mut holders = vec![None; count];
        let mut waiting = Vec::new();
        for (row, &index) in lines[Axis::Row].iter().enumerate() {
            let square = Square::new(index, index);
            match lines[Axis::Column].binary_search(&index) {
                Ok(column) if board.is_open(square) => {
                    observer.see(|| Event::Place(square));
                    holders[column] = Some(row);
                }
                _ => {
                    observer.see(|| Event::Refuse(square));
                    waiting.insert(0, row);
                }
            }
        }
        Self { board, lines, duals: [(); 2].map(|()| vec![0; count]), holders, waiting }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Serves one waiting row. The outcome is the closest solution, if there is any.
    pub fn step_observed(&mut self, observer: &mut impl Observer) -> Option<Option<Placement>> {
        let Some(row) = self.waiting.pop() else {
            let holders = self.holders.iter().flatten().enumerate();
            let rooks = holders.map(|(column, &row)| self.square(row, column));
            return Some(Some(self.board.placement(rooks)));
        };
        observer.see(|| Event::Consider(Axis::Row.line(self.lines[Axis::Row][row])));
        (!self.serve(row, observer)).then_some(None)
    }

    fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.lines[Axis::Row][row], self.lines[Axis::Column][column])
    }

    fn reduced_cost(&self, row: usize, column: usize) -> Option<i64> {
        let square = self.square(row, column);
        let distance = i64::from(square.row.abs_diff(square.column));
        let cost = distance * i64::from(MOST_ROWS + 1) + distance.signum();
        let duals = self.duals[Axis::Row][row] + self.duals[Axis::Column][column];
        self.board.is_open(square).then_some(cost - duals)
    }

    /// Returns false if no chain leads to a spare column.
    fn serve(&mut self, root: usize, observer: &mut impl Observer) -> bool {
        let count = self.holders.len();
        let mut costs = vec![i64::MAX; count];
        // The column that the rook arriving in each column has left; none for the root's.
        let mut vacated = vec![None; count];
        let mut unsettled = Vec::from_iter(0..count);
        let mut settled = Vec::new();

        let mut row = root;
        let mut from = None;
        let mut so_far = 0;
        let spare = loop {
            for &column in &unsettled {
                if let Some(cost) = self.reduced_cost(row, column)
                    && so_far + cost < costs[column]
                {
                    (costs[column], vacated[column]) = (so_far + cost, from);
                }
            }
            let cheapest = (0..unsettled.len()).min_by_key(|&at| costs[unsettled[at]]);
            let column = unsettled.remove(cheapest.expect("a waiting row leaves a spare column"));
            so_far = costs[column];
            if so_far == i64::MAX {
                observer.see(|| Event::NoChain(self.hall_set(root, &settled)));
                return false;
            }
            let Some(holder) = self.holders[column] else { break column };
            settled.push((holder, column));
            row = holder;
            from = Some(column);
        };

        self.duals[Axis::Row][root] += so_far;
        for (row, column) in settled {
            self.duals[Axis::Row][row] += so_far - costs[column];
            self.duals[Axis::Column][column] -= so_far - costs[column];
        }

        // Each column goes to the row that vacates the next, and the last to the root.
        let columns = std::iter::successors(Some(spare), |&column| vacated[column]);
        let heir = |it: &Self, column: usize| {
            vacated[column].and_then(|left| it.holders[left]).unwrap_or(root)
        };
        observer.see(|| {
            let mut chain =
                Vec::from_iter(columns.clone().map(|it| self.square(heir(self, it), it)));
            chain.reverse();
            Event::Chain(chain)
        });
        for column in columns {
            let row = heir(self, column);
            let arrive = if row == root { Event::Place } else { Event::Slide };
            observer.see(|| arrive(self.square(row, column)));
            self.holders[column] = Some(row);
        }
        true
    }

    /// The root and the rows that it can displace, with the columns that those hold.
    fn hall_set(&self, root: usize, held: &[(usize, usize)]) -> Reason {
        let rooks = held.iter().map(|&(row, column)| self.square(row, column));
        let (mut lines, mut reach): (Vec<_>, Vec<_>) = rooks.map(|it| (it.row, it.column)).unzip();
        lines.push(self.lines[Axis::Row][root]);
        lines.sort_unstable();
        reach.sort_unstable();
        Reason::HallSet { axis: Axis::Row, lines, reach }
    }
}
