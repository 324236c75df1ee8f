use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Square;

/// One piece in each row. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placement(#[serde(with = "super::bulk")] Arc<Vec<u32>>);

impl Placement {
    pub(crate) fn new(columns: Vec<u32>) -> Self {
        Self(Arc::new(columns))
    }

    /// The column of the piece in each row, counted from 0.
    pub(crate) fn columns(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        self.0.get(square.row as usize) == Some(&square.column)
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..).zip(self.0.iter()).map(|(row, &column)| Square::new(row, column))
    }
}
