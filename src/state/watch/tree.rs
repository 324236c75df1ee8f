//! The search tree so far, with a node for each placement, in bounded memory.
//!
//! Nodes are kept in the order of their visits. When there are too many, the abandoned branches
//! beside each node of the current path fold into one wedge, which remembers only its size and
//! depth. That leaves two nodes a level at most, so growing costs a constant on average.

use crate::puzzle::Square;

const MOST_NODES: usize = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    /// The empty board is the root, at depth 0. It is not stored.
    depth: usize,
    deepest: usize,
    square: Square,
    /// The step that placed it.
    step: u64,
    /// How many placements a wedge stands for. It is 0 for a plain node.
    folded: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree(Vec<Node>);

/// A node as it is drawn. Across, a leaf is one unit wide.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DrawnNode {
    pub x: f64,
    pub depth: usize,
    pub square: Square,
    pub step: u64,
    /// An index among the drawn nodes. The root comes first, and is its own parent.
    pub parent: usize,
    pub is_on_path: bool,
    /// The width of a wedge, and the depth that it reaches.
    pub wedge: Option<(f64, usize)>,
}

impl Tree {
    /// Adds a child to the latest node of the depth above.
    pub fn grow(&mut self, depth: usize, square: Square, step: u64) {
        self.0.push(Node { depth, deepest: depth, square, step, folded: 0 });
        if self.0.len() > MOST_NODES {
            self.fold(depth, step);
        }
    }

    /// Whether every node is still there to be seen.
    pub fn is_whole(&self) -> bool {
        self.0.iter().all(|node| node.folded == 0)
    }

    /// The path at a step holds the latest node of each depth, down to the given one.
    fn mark_path(&self, mut depth: usize, step: u64) -> Vec<bool> {
        let mut is_on_path = vec![false; self.0.len()];
        for (mark, node) in is_on_path.iter_mut().zip(&self.0).rev() {
            *mark = node.depth == depth && node.step <= step;
            depth -= usize::from(*mark);
        }
        is_on_path
    }

    fn fold(&mut self, depth: usize, step: u64) {
        let mut kept: Vec<Node> = Vec::with_capacity(MOST_NODES + 1);
        for (&node, is_on_path) in self.0.iter().zip(self.mark_path(depth, step)) {
            match kept.last_mut() {
                _ if is_on_path => kept.push(node),
                Some(wedge) if wedge.folded > 0 => {
                    wedge.folded += node.folded.max(1);
                    wedge.deepest = wedge.deepest.max(node.deepest);
                }
                _ => kept.push(Node { folded: node.folded.max(1), ..node }),
            }
        }
        self.0 = kept;
    }

    /// The nodes and their whole width, at a step with `depth` pieces on the board. Leaves stand
    /// side by side, and a parent is centred over all that is below it.
    pub fn layout(&self, depth: usize, step: u64) -> (Vec<DrawnNode>, f64) {
        let mut drawn = vec![DrawnNode { is_on_path: true, ..DrawnNode::default() }];
        // Until a node is closed, its `x` is its left edge.
        let mut open = vec![0];
        let mut edge = 0.0;
        for (at, (node, is_on_path)) in self.0.iter().zip(self.mark_path(depth, step)).enumerate() {
            open.drain(node.depth..).for_each(|it| drawn[it].x = drawn[it].x.midpoint(edge));
            let width = f64::from(1 + 2 * node.folded.max(1).ilog2());
            let wedge = (node.folded > 1).then_some((width, node.deepest));
            drawn.push(DrawnNode {
                x: edge,
                depth: node.depth,
                square: node.square,
                step: node.step,
                parent: open[node.depth - 1],
                is_on_path,
                wedge,
            });
            open.push(at + 1);
            if self.0.get(at + 1).is_none_or(|next| next.depth <= node.depth) {
                edge += width;
            }
        }
        open.into_iter().for_each(|it| drawn[it].x = drawn[it].x.midpoint(edge));
        (drawn, edge)
    }
}

#[test]
fn parents_are_centred_and_the_path_follows_a_retreat() {
    let mut tree = Tree::default();
    (1..).zip([1, 2, 2, 1, 2]).for_each(|(step, depth)| tree.grow(depth, Square::default(), step));
    let (drawn, width) = tree.layout(1, 6);
    assert_eq!(width, 3.0);
    assert!(drawn.iter().map(|it| it.x).eq([1.5, 1.0, 0.5, 1.5, 2.5, 2.5]));
    assert!(drawn.iter().map(|it| it.parent).eq([0, 0, 1, 1, 0, 4]));
    assert!(drawn.iter().map(|it| it.is_on_path).eq([true, false, false, false, true, false]));
    let earlier = tree.layout(2, 2).0;
    assert!(earlier.iter().map(|it| it.is_on_path).eq([true, true, true, false, false, false]));
}

#[test]
fn folding_bounds_the_tree_and_loses_no_placement() {
    let mut tree = Tree::default();
    let mut depth = 0;
    let mut rng = fastrand::Rng::with_seed(0);
    for placements in 1..5_000 {
        depth = (depth + 1_usize).saturating_sub(rng.usize(0..3)).clamp(1, 64);
        tree.grow(depth, Square::default(), placements);
        assert!(tree.0.len() <= MOST_NODES);
        assert_eq!(tree.0.iter().map(|node| node.folded.max(1)).sum::<u64>(), placements);
    }
    assert_eq!(tree.layout(depth, u64::MAX).0.iter().filter(|it| it.is_on_path).count(), depth + 1);
}
