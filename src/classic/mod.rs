//! Solves, counts and explains N queens or N rooks on an N×N board.

mod components;
pub mod count;
pub mod explain;
pub mod solve;
