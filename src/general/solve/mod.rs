//! The searches with bounds, which find some number of pieces or prove that they do not fit.

mod branch;
mod cliques;
mod houses;
mod local;
mod matching;
mod optimiser;
mod relaxation;

pub use branch::{Branch, Finding};
pub use houses::simplest_reason;
pub use optimiser::Optimiser;
