//! Some squares as a bipartite graph of rows and columns, and the ways to take it apart.

use std::mem::replace;

use crate::classic::components::strong_components;

/// The columns of each row's squares, in any order.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub rows: Vec<Vec<u32>>,
    pub width: usize,
}

impl Pattern {
    /// Drops the columns that hold no square, and numbers the others afresh.
    pub fn compact(mut rows: Vec<Vec<u32>>) -> Self {
        let mut columns = rows.concat();
        columns.sort_unstable();
        columns.dedup();
        for column in rows.iter_mut().flatten() {
            *column = columns.partition_point(|it| it < column) as u32;
        }
        Self { rows, width: columns.len() }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn transposed(&self) -> Self {
        let mut rows = vec![Vec::new(); self.width];
        for (row, columns) in (0..).zip(&self.rows) {
            columns.iter().for_each(|&column| rows[column as usize].push(row));
        }
        Self { rows, width: self.height() }
    }

    /// Every other square of the same rows and columns.
    pub fn inverted(&self) -> Self {
        let others = |columns: &Vec<u32>| {
            let mut is_other = vec![true; self.width];
            columns.iter().for_each(|&column| is_other[column as usize] = false);
            (0..self.width as u32).filter(|&column| is_other[column as usize]).collect()
        };
        Self { rows: self.rows.iter().map(others).collect(), width: self.width }
    }

    /// The groups of squares that share no line. The rows of each are in breadth-first order.
    pub fn components(&self) -> Vec<Self> {
        let mut columns = self.transposed().rows;
        let mut is_met = Vec::from_iter(self.rows.iter().map(Vec::is_empty));
        let mut components = Vec::new();
        for root in 0..self.height() {
            if replace(&mut is_met[root], true) {
                continue;
            }
            let mut rows = vec![self.rows[root].clone()];
            let mut expanded = 0;
            while let Some(row) = rows.get(expanded).cloned() {
                for next in row.iter().flat_map(|&it| std::mem::take(&mut columns[it as usize])) {
                    if !replace(&mut is_met[next as usize], true) {
                        rows.push(self.rows[next as usize].clone());
                    }
                }
                expanded += 1;
            }
            components.push(Self::compact(rows));
        }
        components
    }

    /// Drops the squares that are in no solution. The main diagonal must be a solution.
    ///
    /// Read a square as an arrow from its row to the row that holds its column. Solutions differ by
    /// cycles of arrows, so a square is of use just if it stays within a strong component.
    pub fn trim(&mut self) {
        let arrows =
            (0..).zip(&self.rows).flat_map(|(row, to)| to.iter().map(move |&it| (row, it)));
        let components = strong_components(self.height(), arrows);
        for (row, columns) in self.rows.iter_mut().enumerate() {
            columns.retain(|&column| components[column as usize] == components[row]);
        }
    }
}
