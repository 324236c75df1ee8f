//! Solves, counts, lists and explains any puzzle, on the groups of squares that its rules make.

pub mod count;
pub mod explain;
mod groups;
mod model;
mod rival;
pub mod solve;
#[cfg(test)]
mod tests;
mod walk;

pub use groups::{Group, Unit};
pub use model::{Model, Position};
pub use rival::Rival;
pub use walk::Walk;
