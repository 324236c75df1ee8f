//! Puzzles with exactly one solution.

mod generator;
mod shuffle;
#[cfg(test)]
mod tests;
mod unique;

pub use generator::{Generator, Recipe};
pub use unique::MakeUnique;
