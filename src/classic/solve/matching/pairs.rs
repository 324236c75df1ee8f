use crate::classic::solve::board::NONE;
use crate::puzzle::{Axis, Square};

/// Which column each unpinned row has, and which row each unpinned column.
pub struct Pairs(pub(super) [Vec<u32>; 2]);

impl Pairs {
    pub(super) fn none(size: u32) -> Self {
        Self([(); 2].map(|()| vec![NONE; size as usize]))
    }

    pub(super) fn column_of(&self, row: u32) -> u32 {
        self.0[Axis::Row][row as usize]
    }

    pub(super) fn row_of(&self, column: u32) -> u32 {
        self.0[Axis::Column][column as usize]
    }

    pub(super) fn join(&mut self, Square { row, column }: Square) {
        self.0[Axis::Row][row as usize] = column;
        self.0[Axis::Column][column as usize] = row;
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let squares = (0..).zip(&self.0[Axis::Row]).map(|(row, &column)| Square::new(row, column));
        squares.filter(|square| square.column != NONE)
    }
}
