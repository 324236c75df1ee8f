use fastrand::Rng;

use crate::puzzle::{Square, SquareSet};
use crate::sorting::sort_by_score;

/// The squares in a random order. `Rng::shuffle` would give another one where `usize` has 32 bits.
pub fn shuffled(squares: &SquareSet, rng: &mut Rng) -> Vec<Square> {
    let mut keyed = Vec::from_iter(squares.iter().map(|square| (rng.u32(..), square)));
    sort_by_score(&mut keyed, |&(key, _)| key.into());
    keyed.into_iter().map(|(_, square)| square).collect()
}
