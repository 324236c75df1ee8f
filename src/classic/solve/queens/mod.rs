//! The searches for queens.

mod auto;
mod backtrack;
mod construct;
mod diagonals;
pub mod exact;
mod local;
mod shortlist;
mod tables;
#[cfg(test)]
mod tests;

pub use auto::Auto;
pub use backtrack::Backtrack;
pub use diagonals::Diagonals;
pub use exact::PartialCover;
pub use local::Local;
pub use shortlist::Shortlist;
