//! Three-mask backtracking, on a vector of partial placements at a time.
//!
//! Each row has a stack of placements that have reached it. A *pass* takes a batch off one stack and
//! gives each its next queen. Those with squares left to try are packed back, and the children that
//! have a square in the next row are packed onto that row's stack. No branch depends on a placement.
//!
//! A row gets a pass only while the stack below holds less than a batch, so no stack ever holds two.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::rows::Attacks;

const BATCH: usize = 128;

/// The lanes of the widest vector. A vector is always stored whole, so a stack needs that much slack.
const WIDEST: usize = 16;

const PASSES_A_STEP: u32 = 64;

/// About this many nodes make a unit of work.
pub const NODES_A_UNIT: u32 = 8;

/// The three masks and the untried squares of each placement, an array for each.
#[derive(Clone)]
struct Stack {
    fields: [[u32; 2 * BATCH + WIDEST]; 4],
    len: usize,
}

impl Stack {
    /// The remainder changes nothing, but shows the compiler that the vector is within bounds.
    #[inline(always)]
    fn span<S: Simd>(at: usize) -> std::ops::Range<usize> {
        let at = at % (2 * BATCH);
        at..at + S::u32s::LEN
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, field: usize, at: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.fields[field][Self::span::<S>(at)])
    }

    /// Stores the placements that have squares to try, and returns where they end.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, at: usize, fields @ [.., untried]: [S::u32s; 4]) -> usize {
        let alive = untried.simd_ne(0);
        for (field, stored) in fields.into_iter().zip(&mut self.fields) {
            field.compress(alive).store_slice(&mut stored[Self::span::<S>(at)]);
        }
        at + alive.to_bitmask().count_ones() as usize
    }
}

pub struct Lanes {
    stacks: Vec<Stack>,
    /// The stacks above this one are empty.
    top: usize,
    row: usize,
    pub work: u64,
}

impl Lanes {
    pub fn new(size: usize) -> Self {
        let stacks = vec![Stack { fields: [[0; _]; _], len: 0 }; size];
        Self { stacks, top: size - 1, row: size - 1, work: 0 }
    }

    /// The last row needs no stack: each square that is left in it is a solution.
    pub fn is_idle(&self) -> bool {
        self.top + 1 == self.stacks.len()
    }

    /// Takes up the completions of a placement that has reached any row but the last.
    pub fn start(&mut self, row: usize, attacks: Attacks, open: u32) {
        let Attacks { columns, rightwards, leftwards } = attacks;
        let stack = &mut self.stacks[row];
        let values = [columns, rightwards, leftwards, attacks.spare(open)];
        stack.fields.iter_mut().zip(values).for_each(|(field, value)| field[0] = value);
        stack.len = 1;
        self.top = row;
        self.row = row;
    }

    /// Makes some passes, and returns the number of solutions that they reached.
    pub fn step(&mut self, open: &[u32]) -> u64 {
        dispatch!(Level::new(), simd => self.make_passes(simd, open))
    }

    #[inline(always)]
    fn make_passes<S: Simd>(&mut self, simd: S, open: &[u32]) -> u64 {
        let mut passes = 0;
        let mut solutions = 0;
        while passes < PASSES_A_STEP && !self.is_idle() {
            let [stack, below, deeper @ ..] = &mut self.stacks[self.row..] else { break };
            if below.len >= BATCH {
                self.row += 1;
            } else if stack.len >= BATCH || (stack.len > 0 && self.row == self.top) {
                self.work += 2 + stack.len.min(BATCH) as u64 / u64::from(NODES_A_UNIT);
                pass(simd, stack, below, open[self.row + 1]);
                passes += 1;
                if deeper.is_empty() {
                    let spare = &below.fields[3][..std::mem::take(&mut below.len)];
                    solutions += spare.iter().map(|it| u64::from(it.count_ones())).sum::<u64>();
                }
            } else if self.row > self.top {
                self.row -= 1;
            } else {
                self.top += 1;
                self.row = self.top;
            }
        }
        solutions
    }
}

#[inline(always)]
fn pass<S: Simd>(simd: S, stack: &mut Stack, below: &mut Stack, open_below: u32) {
    let end = stack.len;
    let open_below = S::u32s::splat(simd, open_below);
    let start = end.saturating_sub(BATCH);
    // The last vector may reach past the end, where its lanes must have nothing to try.
    stack.fields[3][Stack::span::<S>(end)].fill(0);
    let mut kept = start;
    let mut children = below.len;
    for at in (start..end).step_by(S::u32s::LEN) {
        let columns = stack.load(simd, 0, at);
        let rightwards = stack.load(simd, 1, at);
        let leftwards = stack.load(simd, 2, at);
        let untried = stack.load(simd, 3, at);
        let later = untried & (untried - 1);
        let queen = untried ^ later;
        kept = stack.pack::<S>(kept, [columns, rightwards, leftwards, later]);

        let columns = columns | queen;
        let rightwards = (rightwards | queen) << 1;
        let leftwards = (leftwards | queen) >> 1;
        let spare = open_below & !(columns | rightwards | leftwards);
        let spare = queen.simd_eq(0).select(queen, spare);
        children = below.pack::<S>(children, [columns, rightwards, leftwards, spare]);
    }
    stack.len = kept;
    below.len = children;
}
