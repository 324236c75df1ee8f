//! A person's deductions: the level of a puzzle, the hints for a player, and why a small puzzle is impossible.
//!
//! [`notes`] hold what is known. [`groups`], [`hall_set`] and [`bands`] find counts in them, [`trial`]
//! follows those from a supposed move, and [`cases`] splits where that leads nowhere. [`reasoning`] picks
//! the simplest, [`describing`] makes it a step that the verifier can check, and [`wording`] says it.

mod bands;
mod cases;
mod completion;
mod counting;
mod deduction;
mod describing;
mod grade;
mod grading;
mod groups;
mod hall_set;
mod hint;
mod hint_search;
mod layout;
mod level;
mod mask;
mod notes;
mod reasoning;
mod rival;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod walkthrough;
mod wording;

pub use completion::{Completion, Remainder};
pub use grade::Grade;
pub use grading::Grading;
pub use hint::{Cause, Hint, LARGEST_PLAYED};
pub use hint_search::HintSearch;
pub use layout::Layout;
pub use level::Level;
pub use mask::{Mask, SMALL};
pub use notes::Notes;
pub use rival::Rival;
pub use techniques::Techniques;
pub use walkthrough::WalkthroughSearch;
pub use wording::{Slide, Voice};
