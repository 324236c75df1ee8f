//! Puzzles with exactly one solution.
//!
//! Before anyone sees one, the verifier's own search confirms that. Off classic boards and stars it stops after
//! some seconds, and the solver's proof then stands alone.

mod borders;
mod generator;
mod grading;
mod handover;
mod planting;
mod recipe;
mod rivals;
mod shuffle;
mod sketch;
mod stars;
#[cfg(test)]
mod tests;
mod unique;
mod unique_stars;

pub use generator::Generator;
pub use recipe::Recipe;
pub use stars::StarGenerator;
pub use unique::MakeUnique;
pub use unique_stars::MakeStarsUnique;
