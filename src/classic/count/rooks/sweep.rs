//! Orders the rows of a pattern so that few columns are *active* at once: met, but not done with.
//!
//! It starts from the far end of the pattern, and always takes the row that activates the fewest
//! columns, less those that it retires. That finds the band in a shuffled banded board. Columns with
//! the same rows are *twins*, and count as one with several copies. The cost is a sort of the squares.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::pattern::Pattern;

/// How many of the active columns hold a rook, in a field of bits for each set of twins.
pub type State = u128;

#[derive(Clone, Copy)]
pub struct Field {
    shift: u32,
    pub copies: u32,
}

impl Field {
    /// The first field that overlaps none of the `taken` bits.
    fn among(taken: State, copies: u32) -> Option<Self> {
        let mut fields = (0..State::BITS - copies.ilog2()).map(|shift| Self { shift, copies });
        fields.find(|field| field.mask() & taken == 0)
    }

    pub fn mask(self) -> State {
        ((2 << self.copies.ilog2()) - 1) << self.shift
    }

    pub fn one(self) -> State {
        1 << self.shift
    }

    /// How many of the twins hold no rook.
    pub fn spare(self, state: State) -> u32 {
        self.copies - ((state & self.mask()) >> self.shift) as u32
    }
}

/// One row of the sweep.
pub struct Stop {
    pub columns: Vec<Field>,
    /// The columns that no later row has.
    pub retired: Vec<Field>,
    /// The most states that there can be before this row.
    pub states: f64,
}

/// The pattern must be connected. Gives nothing if the active columns outgrow a [`State`].
pub fn sweep(pattern: &Pattern) -> Option<Vec<Stop>> {
    let mut twins = BTreeMap::new();
    pattern.transposed().rows.into_iter().for_each(|rows| *twins.entry(rows).or_insert(0) += 1);
    let (columns, copies): (Vec<_>, Vec<u32>) = twins.into_iter().unzip();
    let columns = Pattern { rows: columns, width: pattern.height() };
    let (rows, columns) = (columns.transposed().rows, columns.rows);

    let mut unswept = Vec::from_iter(columns.iter().map(Vec::len));
    let shared = |row: &Vec<u32>| row.iter().filter(|&&it| unswept[it as usize] > 1).count() as i32;
    let mut growth = Vec::from_iter(rows.iter().map(shared));
    let mut is_swept = vec![false; rows.len()];
    // Among equals, the row that has waited longest goes first, so that no column lingers.
    let mut queue = BinaryHeap::from([Reverse((0, 0, rows.len() - 1))]);

    let mut fields = vec![None; columns.len()];
    let mut stops = Vec::new();
    let mut taken = 0;
    let mut states = 1.0_f64;
    let mut room = 1.0;
    while let Some(Reverse((.., row))) = queue.pop() {
        if std::mem::replace(&mut is_swept[row], true) {
            continue;
        }
        let mut stop = Stop { columns: Vec::new(), retired: Vec::new(), states };
        for column in rows[row].iter().map(|&it| it as usize) {
            let is_new = fields[column].is_none();
            let field = fields[column].or_else(|| Field::among(taken, copies[column]))?;
            fields[column] = Some(field);
            taken |= field.mask();
            stop.columns.push(field);
            room *= if is_new { f64::from(field.copies + 1) } else { 1.0 };

            unswept[column] -= 1;
            let gain = i32::from(is_new) + i32::from(unswept[column] == 1);
            if unswept[column] == 0 {
                stop.retired.push(field);
            } else if gain > 0 {
                for other in columns[column].iter().map(|&it| it as usize) {
                    growth[other] -= gain;
                    queue.push(Reverse((growth[other], stops.len(), other)));
                }
            }
        }
        for field in &stop.retired {
            taken &= !field.mask();
            room /= f64::from(field.copies + 1);
        }
        states = room.min(states * (stop.columns.len() + 1) as f64);
        stops.push(stop);
    }
    Some(stops)
}
