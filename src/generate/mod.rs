//! Puzzles with exactly one solution.

mod generator;
mod shuffle;
#[cfg(test)]
mod tests;
mod unique;
mod unique_on_groups;

pub use generator::{Generator, Recipe};
pub use unique::MakeUnique;
pub use unique_on_groups::MakeUniqueOnGroups;
