//! The searches that find some number of pieces or prove that they do not fit.

mod branch;
mod cliques;
mod houses;
mod learning;
mod local;
mod optimiser;
mod relaxation;
mod repair;
mod squared;
#[cfg(test)]
mod tests;
mod tight;
mod tiled;

pub use branch::Branch;
pub use houses::simplest_reason;
pub use learning::ClauseLearning;
pub use optimiser::Optimiser;
