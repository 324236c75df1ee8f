//! Solves, counts and explains N queens or N rooks on an N×N board.
//!
//! Every way in takes a [`Classic`](crate::puzzle::Classic), so no other rule can reach code that
//! counts on one piece to each row and each column.

mod components;
pub mod count;
pub mod explain;
pub mod solve;
