//! A person's deductions: the level of a puzzle, and the hints for a player.

mod crowd;
mod deduction;
mod grade;
mod grading;
mod hint;
mod hint_on_groups;
mod inference;
mod level;
mod notes;
mod position;
#[cfg(test)]
mod tests;
mod trail;

pub use crowd::Crowd;
pub use deduction::{DeadEnd, Deduction};
pub use grade::Grade;
pub use grading::Grading;
pub use hint::{Fault, Hint, HintSearch, Move, Sign};
pub use hint_on_groups::HintOnGroups;
pub use inference::Inference;
pub use level::Level;
pub use notes::Notes;
pub use position::{LARGEST, Position};
pub use trail::{End, Trail};
