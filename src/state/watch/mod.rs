//! Watch: a real search, replayed a step at a time in either direction.

mod bookmark;
pub mod captions;
pub mod chart;
pub mod drawing;
pub mod legend;
mod lesson;
pub mod narration;
mod replay;
pub mod script;
mod step;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod textbook_tests;
mod tree;

pub use bookmark::Bookmark;
pub use lesson::{Command, LARGEST_LESSON, Lesson, SPEEDS};
pub use replay::{Length, Replay};
