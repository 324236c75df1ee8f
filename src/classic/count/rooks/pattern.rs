//! Some squares as a bipartite graph of rows and columns, and the ways to take it apart.

use std::mem::replace;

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
    /// cycles of arrows, so a square is of use just if it stays within a strong component. Kosaraju's
    /// two passes find those.
    pub fn trim(&mut self) {
        let mut is_met = vec![false; self.height()];
        let finished: Vec<_> =
            (0..self.height()).flat_map(|it| self.walk(it, &mut is_met)).collect();
        let reversed = self.transposed();
        let mut leaders = vec![0; self.height()];
        is_met.fill(false);
        for &root in finished.iter().rev() {
            reversed.walk(root, &mut is_met).into_iter().for_each(|row| leaders[row] = root);
        }
        for (row, columns) in self.rows.iter_mut().enumerate() {
            columns.retain(|&column| leaders[column as usize] == leaders[row]);
        }
    }

    /// The new rows that a depth-first walk along the arrows meets, as it leaves them.
    fn walk(&self, root: usize, is_met: &mut [bool]) -> Vec<usize> {
        let mut path = Vec::new();
        let mut finished = Vec::new();
        if !replace(&mut is_met[root], true) {
            path.push((root, self.rows[root].iter()));
        }
        while let Some((row, arrows)) = path.last_mut() {
            if let Some(&next) = arrows.find(|&&it| !replace(&mut is_met[it as usize], true)) {
                path.push((next as usize, self.rows[next as usize].iter()));
            } else {
                finished.push(*row);
                path.pop();
            }
        }
        finished
    }
}
