//! Watch: a real search, replayed a step at a time in either direction.

pub mod drawing;
mod frame;
mod lesson;
pub mod narration;
pub mod script;
mod tape;
#[cfg(test)]
mod tests;
pub mod tree;

pub use frame::Frame;
pub use lesson::{Bookmark, Command, LARGEST_LESSON, Lesson, SPEEDS};
pub use tape::Length;
