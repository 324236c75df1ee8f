//! Solves, counts, lists and explains any puzzle, on the groups of squares that its rules make.

pub mod count;
pub mod explain;
mod matching;
mod model;
mod pairing;
pub mod solve;
mod solver;
#[cfg(test)]
mod tests;
mod walk;

pub use model::{Model, Position};
pub use solver::Solver;
pub use walk::Walk;
