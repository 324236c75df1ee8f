//! Words as sets of small numbers.

use fixedbitset::{Block, FixedBitSet};

/// The positions of the set bits, ascending.
pub fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The word whose lowest `count` bits are set, for a count up to 64.
pub fn lowest(count: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - count)
}

/// The members among the 64 numbers from `start`, as bits.
pub fn window(set: &FixedBitSet, start: usize) -> u64 {
    const BITS: usize = Block::BITS as usize;
    let block = |nth: usize| set.as_slice().get(start / BITS + nth).map_or(0, |&it| it as u64);
    let shift = start % BITS;
    let later = |nth| block(nth).unbounded_shl((nth * BITS - shift) as u32);
    (1..=64 / BITS).map(later).fold(block(0) >> shift, |bits, more| bits | more)
}

/// Mirrors a 64×64 matrix of bits in its main diagonal, by swapping ever smaller corner blocks.
pub fn transpose(rows: &mut [u64; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        // The lower half of every run of twice the width.
        let mask = u64::MAX / ((1 << width) + 1);
        for block in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = block.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> width ^ *lower) & mask;
                *upper ^= difference << width;
                *lower ^= difference;
            }
        }
    }
}
