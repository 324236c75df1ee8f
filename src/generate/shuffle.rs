use fastrand::Rng;

use crate::puzzle::{Square, SquareSet};

/// The squares in a random order. `Rng::shuffle` would give another one where `usize` has 32 bits.
pub fn shuffled(squares: &SquareSet, rng: &mut Rng) -> Vec<Square> {
    let mut keyed = Vec::from_iter(squares.iter().map(|square| (rng.u32(..), square)));
    keyed.sort_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, square)| square).collect()
}
