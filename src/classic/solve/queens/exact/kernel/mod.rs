//! Refutes or counts a small subproblem at full speed. Nearly all of a hard search is spent here.
//!
//! The subproblem is packed afresh: a 16-bit lane for each row and column that still waits, with a
//! bit for each of its live squares. Placing a queen is an AND with a table row, one vector compare
//! finds every forced queen, and a node is copied rather than undone.
//!
//! In a search, the kernel only cuts off subtrees that hold no solution. So the answer does not
//! depend on when it is called, or on which vector instructions the machine has.

mod branch;
mod node;
mod packed;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::cover::{Cover, LineIds};
use branch::Brancher;
use node::{Lanes, Node};
use packed::{LANES, Packed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Refuted,
    Solvable,
    OutOfNodes,
}

/// What the kernel found and how many nodes it took, or nothing if the subproblem does not fit.
pub fn search(cover: &Cover, live: &[LineIds], most_nodes: u64) -> Option<(Finding, u64)> {
    Some(explore(&Packed::new(cover, live)?, most_nodes, None))
}

/// Like [`search`], but finds how many solutions use each live square, unless it runs out of nodes.
pub fn count(cover: &Cover, live: &[LineIds], most_nodes: u64) -> Option<(Option<Vec<u64>>, u64)> {
    let packed = Packed::new(cover, live)?;
    let mut uses = vec![0; live.len()];
    let (finding, nodes) = explore(&packed, most_nodes, Some(&mut uses));
    // A queen is met in its row's lane and again in its column's.
    uses.iter_mut().for_each(|it| *it /= 2);
    Some(((finding != Finding::OutOfNodes).then_some(uses), nodes))
}

/// With `uses` to add to, a solution is just another dead end.
fn explore(packed: &Packed, most_nodes: u64, uses: Option<&mut [u64]>) -> (Finding, u64) {
    dispatch!(Level::new(), simd => match packed.waiting.div_ceil(LANES) {
        0..=2 => Kernel::<_, 2>::run(simd, packed, most_nodes, uses),
        3 => Kernel::<_, 3>::run(simd, packed, most_nodes, uses),
        4 => Kernel::<_, 4>::run(simd, packed, most_nodes, uses),
        5 => Kernel::<_, 5>::run(simd, packed, most_nodes, uses),
        6 => Kernel::<_, 6>::run(simd, packed, most_nodes, uses),
        _ => Kernel::<_, 8>::run(simd, packed, most_nodes, uses),
    })
}

/// A node on the path, with its branching line and the squares of it still to try.
#[derive(Clone)]
struct Fork<S: Simd, const V: usize> {
    node: Node<S, V>,
    line: usize,
    untried: u16,
}

struct Kernel<'a, S: Simd, const V: usize> {
    packed: &'a Packed,
    /// For each square, what a queen there leaves of any node.
    leaves: Vec<Node<S, V>>,
}

impl<'a, S: Simd, const V: usize> Kernel<'a, S, V> {
    /// A function for each width: browsers compile six small ones sooner and better than one.
    #[inline(never)]
    fn run(
        simd: S,
        packed: &'a Packed,
        most_nodes: u64,
        uses: Option<&mut [u64]>,
    ) -> (Finding, u64) {
        simd.vectorize(
            #[inline(always)]
            || Self::new(simd, packed).search(simd, most_nodes, uses),
        )
    }

    #[inline(always)]
    fn new(simd: S, packed: &'a Packed) -> Self {
        let spared = packed.spared_by_lines(V * LANES);
        let mut leaves = Vec::with_capacity(packed.squares.len());
        for square in &packed.squares {
            let mut lanes = Lanes([u16x16::splat(simd, u16::MAX); V]);
            for line in square.lines {
                lanes.intersect(&Lanes::load(simd, &spared[usize::from(line) * V * LANES..]));
            }
            leaves.push(Node { lanes, waiting: u128::MAX });
        }
        for (node, square) in leaves.iter_mut().zip(&packed.squares) {
            for (line, bit) in square.slots() {
                node.lanes.0[line / LANES].as_mut_array()[line % LANES] |= bit;
                node.waiting &= !(1 << line);
            }
        }
        Self { packed, leaves }
    }

    #[inline(always)]
    fn search(&self, simd: S, most_nodes: u64, mut uses: Option<&mut [u64]>) -> (Finding, u64) {
        let mut brancher = Brancher::new();
        let waiting = u128::MAX.unbounded_shr(128 - self.packed.waiting as u32);
        let mut node = Node { lanes: Lanes::load(simd, &self.packed.start), waiting };
        let mut path = vec![Fork { node, line: 0, untried: 0 }; V * LANES / 2];
        let mut depth = 0;
        for nodes in 1..most_nodes.saturating_add(1) {
            if node.waiting != 0 {
                let line = brancher.choose(self.packed, &node);
                path[depth] = Fork { node, line, untried: node.lanes.get(line) };
                depth += 1;
            } else if let Some(uses) = &mut uses {
                for line in 0..self.packed.waiting {
                    uses[usize::from(self.packed.slot(line, node.lanes.get(line)).square)] += 1;
                }
            } else {
                return (Finding::Solvable, nodes);
            }
            loop {
                let Some(fork) = path[..depth].last_mut() else {
                    return (Finding::Refuted, nodes);
                };
                node = fork.node;
                node.intersect(self.left_by(fork.line, fork.untried));
                fork.untried &= fork.untried - 1;
                depth -= usize::from(fork.untried == 0);
                if self.settle(&mut node) {
                    break;
                }
            }
        }
        (Finding::OutOfNodes, most_nodes)
    }

    /// What a queen on the first of some squares of a line leaves.
    #[inline(always)]
    fn left_by(&self, line: usize, squares: u16) -> &Node<S, V> {
        &self.leaves[usize::from(self.packed.slot(line, squares).square)]
    }

    /// Places forced queens, two a turn: the time goes in waiting on loads, and two overlap. If
    /// the two attack each other, they empty each other's lanes.
    #[inline(always)]
    fn settle(&self, node: &mut Node<S, V>) -> bool {
        loop {
            if node.lanes.has_empty() {
                return false;
            }
            let forced = node.lanes.without_lowest_bits().empty() & node.waiting;
            if forced == 0 {
                return true;
            }
            let (first, last) = (forced.trailing_zeros() as usize, forced.ilog2() as usize);
            let first = self.left_by(first, node.lanes.get(first));
            let last = self.left_by(last, node.lanes.get(last));
            node.intersect(first);
            node.intersect(last);
        }
    }
}
