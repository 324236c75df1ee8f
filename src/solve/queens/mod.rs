//! The searches for queens.

mod backtrack;

pub use backtrack::Backtrack;
