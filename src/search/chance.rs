//! Random choices that are the same on every machine.

use fastrand::Rng;

/// Draws a `u32`, since drawing a `usize` would give other numbers on wasm.
pub fn pick<T: Copy>(rng: &mut Rng, among: &[T]) -> T {
    among[rng.u32(..among.len() as u32) as usize]
}
