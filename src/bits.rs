//! Words as sets of small numbers.

/// The positions of the set bits, ascending.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The word whose lowest `count` bits are set, for a count up to 64.
#[inline(always)]
pub fn lowest(count: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - count)
}

/// A set of numbers below a bound, a bit each.
#[derive(Clone, Debug)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    pub fn below(bound: usize) -> Self {
        // A spare word lets a window start anywhere below the bound.
        Self(vec![0; bound / 64 + 2])
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, number: usize) {
        self.0[number / 64] ^= 1 << (number % 64);
    }

    /// The members among the 64 numbers from `start`, as bits.
    #[inline]
    pub fn window(&self, start: usize) -> u64 {
        let (word, shift) = (start / 64, start as u32 % 64);
        self.0[word] >> shift | self.0[word + 1].unbounded_shl(64 - shift)
    }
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
