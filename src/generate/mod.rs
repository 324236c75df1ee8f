//! Puzzles with exactly one solution, and the deductions that solve them.

mod deduction;
mod generator;
mod grade;
mod hint;
mod level;
mod position;
mod shuffle;
#[cfg(test)]
mod tests;
mod unique;

pub use deduction::{DeadEnd, Deduction};
pub use generator::{Generator, Recipe};
pub use grade::Grade;
pub use hint::{Adviser, Fault, Hint, Move, Sign};
pub use level::Level;
pub use position::LARGEST;
pub use unique::Narrowing;
