//! A person's deductions: the level of a puzzle, and the hints for a player.

mod deduction;
mod grade;
mod hint;
mod level;
mod position;
#[cfg(test)]
mod tests;

pub use deduction::{DeadEnd, Deduction};
pub use grade::Grade;
pub use hint::{Fault, Hint, HintSearch, Move, Sign};
pub use level::Level;
pub use position::{LARGEST, Position};
