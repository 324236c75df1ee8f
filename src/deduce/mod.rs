//! A person's deductions: the level of a puzzle, and the hints for a player.

mod deduction;
mod deduction_wording;
mod grade;
mod grading;
mod hall_set;
mod hint;
mod hint_search;
mod level;
pub mod naming;
mod notes;
#[cfg(test)]
mod tests;
mod trail;
mod trial;
pub mod wording;

pub use deduction::Deduction;
pub use grade::Grade;
pub use grading::Grading;
pub use hall_set::HallSet;
pub use hint::{Cause, Hint, LARGEST_PLAYED, Move, Sign};
pub use hint_search::HintSearch;
pub use level::Level;
pub use notes::Notes;
pub use trail::{End, Trail};
pub use trial::Trial;
