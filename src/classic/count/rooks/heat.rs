//! How many solutions pass through each square.
//!
//! That is the count with one more pin. Lines with the same open squares are *twins*, and only the
//! first of each set is counted. Where that is still dear, [`Minors`] gives all squares at once.

use num_bigint::BigUint;

use super::calculation::Calculation;
use super::minors::Minors;
use super::{RookCount, plan};
use crate::classic::solve::Board;
use crate::puzzle::{Axis, Square};
use crate::search::{Portion, Search, Tally};

pub struct RookHeat {
    board: Board,
    /// The unpinned lines, and for each the position among them of its first twin.
    lines: [Vec<u32>; 2],
    twins: [Vec<usize>; 2],
    /// The open squares of first twins that are still to be counted, as positions.
    waiting: Vec<(usize, usize)>,
    asked: usize,
    way: Way,
    /// By the positions of the column, then the row.
    counts: Vec<Vec<BigUint>>,
    work: u64,
}

enum Way {
    /// Holds the count for the last waiting square, once that has begun.
    OneByOne(Option<Box<RookCount>>),
    AllAtOnce(Box<Minors>),
}

impl RookHeat {
    /// The board must be within [`Tally::LARGEST_MAP`].
    pub fn new(board: &Board) -> Self {
        let mut heat = Self {
            board: board.clone(),
            lines: Default::default(),
            twins: Default::default(),
            waiting: Vec::new(),
            asked: 0,
            way: Way::OneByOne(None),
            counts: Vec::new(),
            work: 0,
        };
        heat.plan();
        heat
    }

    fn plan(&mut self) {
        self.lines = Axis::BOTH.map(|axis| Vec::from_iter(self.board.free_lines(axis)));
        let open = plan::open_squares(&self.board, &self.lines[Axis::Column]);
        self.twins = [&open.rows, &open.transposed().rows].map(|lines| {
            let first_twin = |line| lines.iter().take_while(|&other| other != line).count();
            lines.iter().map(first_twin).collect()
        });
        for (row, columns) in open.rows.iter().enumerate() {
            self.waiting.extend(columns.iter().map(|&column| (row, column as usize)));
        }
        let [rows, columns] = &self.twins;
        self.waiting.retain(|&(row, column)| rows[row] == row && columns[column] == column);
        self.asked = self.waiting.len();
        self.counts = vec![vec![BigUint::ZERO; open.width]; open.width];

        let mut whole = RookCount::new(&self.board, Portion::WHOLE);
        while whole.calculation.is_none() && whole.step().is_none() {}
        let one_by_one = whole.calculation.map_or(0.0, |it| it.cost() / 2.0) * self.asked as f64;
        self.way = match Minors::plan(&open) {
            Some(minors) if minors.cost() < one_by_one => Way::AllAtOnce(Box::new(minors)),
            _ => Way::OneByOne(None),
        };
    }

    pub fn fraction(&self) -> f64 {
        match &self.way {
            Way::OneByOne(count) => {
                let in_hand = count.as_ref().map_or(0.0, |it| it.fraction());
                ((self.asked - self.waiting.len()) as f64 + in_hand) / self.asked.max(1) as f64
            }
            Way::AllAtOnce(minors) => minors.fraction(),
        }
    }

    fn tally(&self) -> Tally {
        let mut squares = Tally::with_map(self.board.puzzle().shape()).squares;
        let twins = |axis: Axis| self.lines[axis].iter().zip(&self.twins[axis]);
        for (&row, &first_row) in twins(Axis::Row) {
            for (&column, &first_column) in twins(Axis::Column) {
                squares[row as usize][column as usize] =
                    self.counts[first_column][first_row].clone();
            }
        }
        let total = match self.board.unpinned() {
            0 => BigUint::from(1_u8),
            _ => squares.iter().flatten().sum::<BigUint>() / self.board.unpinned(),
        };
        for pin in self.board.puzzle().pins().iter() {
            squares[pin.row as usize][pin.column as usize] = total.clone();
        }
        Tally { total, squares }
    }
}

impl Search for RookHeat {
    /// `None` if they are out of reach.
    type Outcome = Option<Tally>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        match (&mut self.way, self.waiting.last()) {
            (_, None) => return Some(Some(self.tally())),
            (Way::OneByOne(slot), Some(&(row, column))) => {
                let count = slot.get_or_insert_with(|| {
                    let pin =
                        Square::new(self.lines[Axis::Row][row], self.lines[Axis::Column][column]);
                    Box::new(RookCount::new(
                        &self.board.with_pinned([pin].into_iter()),
                        Portion::WHOLE,
                    ))
                });
                let Some(count) = count.step_within(&mut self.work)? else {
                    return Some(None);
                };
                self.counts[column][row] = count;
                *slot = None;
                self.waiting.pop();
            }
            (Way::AllAtOnce(minors), _) => {
                let minors = minors.step_within(&mut self.work)?;
                for (row, column) in self.waiting.drain(..) {
                    self.counts[column][row] = minors[column][row].into();
                }
            }
        }
        None
    }
}
