//! The choice of [`impact`](crate::classic::solve::queens::exact::impact), made from the tightest lines alone.
//!
//! Lines are taken in classes of equal length, so that every inner loop has a fixed length too: a
//! mispredicted branch costs as much here as a whole line does.

use fearless_simd::prelude::*;

use super::node::{Lanes, Node};
use super::packed::{LANES, MOST_LINES, MOST_WAITING, Packed};
use crate::classic::solve::queens::exact::impact::{relief, strain, subtree_size};

/// Longer lines are looked at until the evidence comes to this many lines. Twos count double.
const ENOUGH: u32 = 8;

/// With this many twos, looking at the threes costs more time than the better choice saves.
const PLENTY_OF_TWOS: u32 = 6;

pub struct Brancher {
    pressure: [i16; MOST_LINES],
    /// The lines with each number of squares from four up, as far as they have been looked at.
    longer: [u128; LANES + 1],
}

impl Brancher {
    pub fn new() -> Self {
        Self { pressure: [0; _], longer: [0; _] }
    }

    #[inline(always)]
    pub fn choose<S: Simd, const V: usize>(&mut self, packed: &Packed, node: &Node<S, V>) -> usize {
        let mut classes = Classes { lanes: node.lanes.without_lowest_bits(), left: node.waiting };
        let twos = classes.next();
        let threes = if twos.count_ones() < PLENTY_OF_TWOS { classes.next() } else { 0 };
        self.pressure[..packed.lines].fill(0);
        self.press(packed, node, twos, 2);
        self.press(packed, node, threes, 3);

        let mut longest = 3;
        let mut evidence = 2 * twos.count_ones() + threes.count_ones();
        while evidence < ENOUGH && classes.left != 0 {
            longest += 1;
            let class = classes.next();
            self.press(packed, node, class, longest);
            self.longer[longest as usize] = class;
            evidence += class.count_ones();
        }

        let mut best = self.best(packed, node, twos, 2).min(self.best(packed, node, threes, 3));
        if twos == 0 {
            for count in 4..longest + 1 {
                best = best.min(self.best(packed, node, self.longer[count as usize], count));
            }
        }
        best as usize % MOST_WAITING
    }

    #[inline(always)]
    fn press<S: Simd, const V: usize>(
        &mut self,
        packed: &Packed,
        node: &Node<S, V>,
        class: u128,
        count: u32,
    ) {
        for line in lines::<V>(class) {
            self.pressure[line] += relief(count) as i16;
            let mut squares = node.lanes.get(line);
            for _ in 0..count {
                for crossing in packed.slot(line, squares).crossing {
                    self.pressure[usize::from(crossing) % MOST_LINES] += strain(count) as i16;
                }
                squares &= squares - 1;
            }
        }
    }

    /// The least estimate in the class, with its line in the lowest bits.
    #[inline(always)]
    fn best<S: Simd, const V: usize>(
        &self,
        packed: &Packed,
        node: &Node<S, V>,
        class: u128,
        count: u32,
    ) -> u32 {
        let mut best = u32::MAX;
        for line in lines::<V>(class) {
            let mut squares = node.lanes.get(line);
            let mut size = 0.0;
            for _ in 0..count {
                let mut impact = i32::from(self.pressure[line]);
                for crossing in packed.slot(line, squares).crossing {
                    impact += i32::from(self.pressure[usize::from(crossing) % MOST_LINES]);
                }
                size += subtree_size(impact);
                squares &= squares - 1;
            }
            best = best.min(f32::to_bits(size) & !(MOST_WAITING as u32 - 1) | line as u32);
        }
        best
    }
}

/// Yields the waiting lines with two squares, then those with three, and so on.
struct Classes<S: Simd, const V: usize> {
    lanes: Lanes<S, V>,
    left: u128,
}

impl<S: Simd, const V: usize> Classes<S, V> {
    #[inline(always)]
    fn next(&mut self) -> u128 {
        self.lanes = self.lanes.without_lowest_bits();
        let class = self.lanes.empty() & self.left;
        self.left ^= class;
        class
    }
}

#[inline(always)]
fn lines<const V: usize>(mut class: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // This changes nothing, but shows the compiler when one word is enough.
        class &= u128::MAX >> (MOST_WAITING - V * LANES);
        let line = (class != 0).then(|| class.trailing_zeros() as usize);
        class &= class.wrapping_sub(1);
        line
    })
}
