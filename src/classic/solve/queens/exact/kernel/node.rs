//! The state of the kernel's search, in vectors.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::packed::LANES;

/// A lane for each line, in `V` vectors. A served line keeps the one bit of its queen.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd, const V: usize>(pub [u16x16<S>; V]);

impl<S: Simd, const V: usize> Lanes<S, V> {
    #[inline(always)]
    pub fn load(simd: S, lanes: &[u16]) -> Self {
        let mut vectors = [u16x16::splat(simd, 0); V];
        for (vector, lanes) in vectors.iter_mut().zip(lanes[..V * LANES].chunks_exact(LANES)) {
            *vector = u16x16::from_slice(simd, lanes);
        }
        Self(vectors)
    }

    #[inline(always)]
    pub fn get(&self, line: usize) -> u16 {
        self.0[line / LANES].as_array()[line % LANES]
    }

    #[inline(always)]
    pub fn intersect(&mut self, other: &Self) {
        for (vector, &other) in self.0.iter_mut().zip(&other.0) {
            *vector &= other;
        }
    }

    #[inline(always)]
    pub fn without_lowest_bits(mut self) -> Self {
        for vector in &mut self.0 {
            *vector &= *vector - 1;
        }
        self
    }

    #[inline(always)]
    pub fn has_empty(&self) -> bool {
        let mut least = self.0[0];
        for &vector in &self.0[1..] {
            least = least.min(vector);
        }
        least.simd_eq(0).any_true()
    }

    /// A bit for each empty lane.
    #[inline(always)]
    pub fn empty(&self) -> u128 {
        let mut lines = 0;
        for (at, &vector) in self.0.iter().enumerate() {
            lines |= u128::from(empty_lanes(vector)) << (at * LANES);
        }
        lines
    }
}

#[derive(Clone, Copy)]
pub struct Node<S: Simd, const V: usize> {
    pub lanes: Lanes<S, V>,
    /// A bit for each line that has no queen yet.
    pub waiting: u128,
}

impl<S: Simd, const V: usize> Node<S, V> {
    /// Keeps what it has in common with another node.
    #[inline(always)]
    pub fn intersect(&mut self, other: &Self) {
        self.lanes.intersect(&other.lanes);
        self.waiting &= other.waiting;
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
fn empty_lanes<S: Simd>(vector: u16x16<S>) -> u16 {
    vector.simd_eq(0).to_bitmask() as u16
}

/// Wasm's vectors are half as long. Narrowing two into one takes one slow bitmask in place of two.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn empty_lanes<S: Simd>(vector: u16x16<S>) -> u16 {
    use std::arch::wasm32::*;
    let [low, high]: [v128; 2] = bytemuck::cast(*vector.as_array());
    i8x16_bitmask(i8x16_eq(i8x16_narrow_i16x8(low, high), i8x16_splat(0)))
}
