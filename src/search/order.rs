//! The terms of a walk through the solutions.

use serde::{Deserialize, Serialize};

use crate::puzzle::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Ascending,
    Descending,
}

/// A walk may be stepped on after an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Solution(Placement),
    /// No solution is left in this direction. The walk goes on from the other end.
    End,
    /// The puzzle has no solution at all.
    Nowhere,
}
