//! Watch: a real search, replayed a step at a time in either direction.

pub mod drawing;
mod lesson;
pub mod narration;
mod replay;
pub mod script;
mod step;
#[cfg(test)]
mod tests;
pub mod tree;

pub use lesson::{Bookmark, Command, LARGEST_LESSON, Lesson, SPEEDS};
pub use replay::Length;
pub use step::Step;
