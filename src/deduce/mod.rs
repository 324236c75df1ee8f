//! A person's deductions: the level of a puzzle, and the hints for a player.

mod deduction;
mod grade;
mod hint;
mod hint_on_groups;
mod inference;
mod level;
mod position;
#[cfg(test)]
mod tests;

pub use deduction::{DeadEnd, Deduction};
pub use grade::Grade;
pub use hint::{Fault, Hint, HintSearch, Move, Sign};
pub use hint_on_groups::HintOnGroups;
pub use inference::Inference;
pub use level::Level;
pub use position::{LARGEST, Position};
