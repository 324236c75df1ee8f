//! The names that a sheet gives its rows and columns, such as people and days.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Placement, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
}

impl Names {
    pub fn shape(&self) -> Shape {
        Shape { rows: self.rows.len() as u32, columns: self.columns.len() as u32 }
    }

    /// The name of each piece's row, and of its column.
    pub fn of(&self, pieces: &Placement) -> Vec<[&str; 2]> {
        let names = pieces
            .squares()
            .map(|it| [&self.rows[it.row as usize], &self.columns[it.column as usize]]);
        names.map(|both| both.map(String::as_str)).collect()
    }
}
