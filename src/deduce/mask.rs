//! A set of a model's squares, as `W` words of bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::ones;

/// The size is a constant, so that the deductions on a small board take a few instructions and allocate
/// nothing. A generator makes millions of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask<const W: usize>([u64; W]);

impl<const W: usize> Mask<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(square: usize) -> Self {
        Self(from_fn(|nth| u64::from(nth == square / 64) << (square % 64)))
    }

    pub fn insert(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    pub fn contains(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<usize> {
        let mut words = self.0.into_iter().enumerate();
        words
            .find(|&(_, word)| word != 0)
            .map(|(nth, word)| 64 * nth + word.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..W).flat_map(move |nth| ones(self.0[nth]).map(move |bit| 64 * nth + bit as usize))
    }

    pub fn filtered(self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        self.iter().filter(|&it| is_kept(it)).collect()
    }
}

impl<const W: usize> FromIterator<usize> for Mask<W> {
    fn from_iter<Squares: IntoIterator<Item = usize>>(squares: Squares) -> Self {
        let mut mask = Self::EMPTY;
        squares.into_iter().for_each(|square| mask.insert(square));
        mask
    }
}

impl<const W: usize> BitAnd for Mask<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|nth| self.0[nth] & other.0[nth]))
    }
}

impl<const W: usize> BitOr for Mask<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|nth| self.0[nth] | other.0[nth]))
    }
}

impl<const W: usize> Sub for Mask<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|nth| self.0[nth] & !other.0[nth]))
    }
}

/// Enough for 16×16, the largest that is generated.
pub const SMALL: usize = 4;

/// Enough for any board of stars.
pub const MEDIUM: usize = 10;

/// Enough for any board that can be played.
pub const LARGE: usize = 64;

/// Calls a function with the smallest `W` that holds so many squares.
macro_rules! with_masks_for {
    ($squares:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::deduce::mask::{LARGE, MEDIUM, SMALL};
        match usize::div_ceil($squares, 64) {
            ..=SMALL => $function::<SMALL>($($argument),*),
            words if words <= MEDIUM => $function::<MEDIUM>($($argument),*),
            _ => $function::<LARGE>($($argument),*),
        }
    }};
}

pub(super) use with_masks_for;
