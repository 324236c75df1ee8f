//! Puzzles with exactly one solution, and the deductions that solve them.

mod deduction;
mod generator;
mod hint;
mod level;
mod position;
#[cfg(test)]
mod tests;
mod unique;

pub use deduction::{DeadEnd, Deduction};
pub use generator::{Generator, Recipe};
pub use hint::{Adviser, Fault, Hint, Move, Sign};
pub use level::{Grade, Level};
pub use position::LARGEST;
pub use unique::Narrowing;

use fastrand::Rng;

use crate::puzzle::{Square, SquareSet};

/// The squares in a random order. `Rng::shuffle` would give another one where `usize` has 32 bits.
fn shuffled(squares: &SquareSet, rng: &mut Rng) -> Vec<Square> {
    let mut keyed = Vec::from_iter(squares.iter().map(|square| (rng.u32(..), square)));
    tiny_sort::stable::sort(&mut keyed);
    keyed.into_iter().map(|(_, square)| square).collect()
}
