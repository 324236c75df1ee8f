//! A person's deductions: the level of a puzzle, and the hints for a player.

mod crowd;
mod deduction;
mod grade;
mod hint;
mod hint_on_groups;
mod inference;
mod level;
pub mod naming;
mod notes;
mod position;
mod star_level;
#[cfg(test)]
mod tests;
mod trail;
pub mod wording;
mod wording_on_groups;

pub use crowd::Crowd;
pub use deduction::{DeadEnd, Deduction};
pub use grade::Grade;
pub use hint::{Fault, Hint, HintSearch, Move, Sign};
pub use hint_on_groups::HintOnGroups;
pub use inference::Inference;
pub use level::Level;
pub use notes::Notes;
pub use position::{LARGEST_PLAYED, Position};
pub use star_level::StarLevel;
pub use trail::{End, Trail};
