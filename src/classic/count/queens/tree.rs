//! Counts a tight board of any size by visiting the whole tree of the exact search.
//!
//! It places forced queens, branches on the line with the most impact, and hands small subproblems
//! to the vector kernel. A node is a task once the branching above it multiplies to a set width.
//! Every portion walks the tree down to there, and goes on only into the tasks that it owns.

use fastrand::Rng;

use crate::classic::count::{Counter, Outcome, Part};
use crate::classic::solve::exact::cover::{Cover, LineIds, UndoPoint};
use crate::classic::solve::exact::subtree_sizes::SubtreeSizes;
use crate::classic::solve::exact::{impact, kernel};
use crate::classic::solve::{Board, Shortlist};
use crate::puzzle::Square;
use crate::search::{Portion, Search, Tally, Tuned, pick};

/// The work of a node in the kernel.
pub const NODE_WORK: u32 = 60;

/// The width at which tasks start, for each shard, and at most.
const SHARD_WIDTH: Tuned<u64> = Tuned { release: 1024, brief: 2 };
const MOST_WIDTH: u64 = 1 << 24;

pub struct Tree {
    cover: Cover,
    pins: Vec<Square>,
    path: Vec<Frame>,
    /// Whether the cover stands at a new node.
    is_at_node: bool,
    tasks: Portion,
    task_width: u64,
    tasks_met: u64,
    /// The length of the path at the root of the task in hand.
    task_root: Option<usize>,
    sizes: SubtreeSizes,
    tally: Tally,
    work: u64,
}

struct Frame {
    mark: UndoPoint,
    choices: Vec<u32>,
    tried: usize,
    /// The product of the numbers of choices, down to this node's.
    width: u64,
}

impl Tree {
    /// Gives nothing if some line has too many open squares to list.
    pub fn new(board: &Board, part: Part, tally: Tally) -> Option<Self> {
        let shortlist = Shortlist::new(board);
        if shortlist.lines().len() < 2 * board.unpinned() as usize {
            return None;
        }
        let mut cover = Cover::new(&shortlist, board.size());
        let width = (u64::from(part.shard.of).max(4) * SHARD_WIDTH[board.tuning]).min(MOST_WIDTH);
        Some(Self {
            is_at_node: cover.settle(),
            work: cover.live_count() as u64,
            cover,
            pins: board.puzzle().pins().iter().collect::<Vec<_>>(),
            path: Vec::new(),
            tasks: part.tasks(),
            task_width: if part.tasks() == Portion::WHOLE { 1 } else { width },
            tasks_met: 0,
            task_root: None,
            sizes: SubtreeSizes::new(board.tuning),
            tally,
        })
    }

    /// Knuth's estimate of the nodes in the tree, before the first step.
    pub fn estimate_nodes(&mut self, descents: u32) -> f64 {
        let cover = &mut self.cover;
        let mut rng = Rng::with_seed(0);
        let mut nodes = 0.0;
        let root = cover.mark();
        for _ in 0..descents {
            let mut width = 1.0;
            let mut is_alive = self.is_at_node;
            while is_alive && cover.live_count() > 0 {
                let choices = impact::choices(cover, &cover.live());
                nodes += width;
                width *= choices.len() as f64;
                cover.place(pick(&mut rng, &choices));
                is_alive = cover.settle();
            }
            cover.undo(root);
        }
        nodes / f64::from(descents)
    }

    fn expand(&mut self) {
        let width = self.path.last().map_or(1, |parent| parent.width);
        if self.task_root.is_none() && (width >= self.task_width || self.cover.live_count() == 0) {
            self.tasks_met += 1;
            if !self.tasks.owns(self.tasks_met) {
                return;
            }
            self.task_root = Some(self.path.len());
        }
        let live = self.cover.live();
        self.work += (live.len() + self.cover.counts().len() / 2) as u64;
        if live.is_empty() {
            self.add(1);
        } else if !self.kernel_counts(&live) {
            let choices = impact::choices(&self.cover, &live);
            let width = width.saturating_mul(choices.len() as u64);
            self.path.push(Frame { mark: self.cover.mark(), choices, tried: 0, width });
        }
    }

    /// The kernel's reach adapts, and so differs between portions. It may be used only within a task.
    fn kernel_counts(&mut self, live: &[LineIds]) -> bool {
        if self.task_root.is_none() || !self.sizes.suits_kernel(live.len()) {
            return false;
        }
        let Some((uses, nodes)) = kernel::count(&self.cover, live, self.sizes.most_kernel_nodes())
        else {
            return false;
        };
        self.work += 3 * live.len() as u64 + u64::from(NODE_WORK) * nodes;
        self.sizes.note_kernel(live.len(), nodes);
        let Some(uses) = uses else { return false };
        // Each solution has one queen in the first live row.
        let first_row = live.iter().zip(&uses).take_while(|it| it.0[0] == live[0][0]);
        self.add(first_row.map(|it| it.1).sum());
        if self.tally.has_map() {
            self.cover.live_squares().zip(uses).for_each(|(at, uses)| self.tally.warm(at, uses));
        }
        true
    }

    fn add(&mut self, solutions: u64) {
        self.tally.add(solutions, self.pins.iter().copied().chain(self.cover.queens()));
    }
}

impl Search for Tree {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Outcome> {
        self.work += 50;
        if std::mem::take(&mut self.is_at_node) {
            self.expand();
            return None;
        }
        self.task_root.take_if(|root| *root == self.path.len());
        let Some(frame) = self.path.last_mut() else { return Some(Ok(self.tally.clone())) };
        if let Some(&square) = frame.choices.get(frame.tried) {
            frame.tried += 1;
            self.cover.undo(frame.mark);
            self.cover.place(square);
            self.is_at_node = self.cover.settle();
        } else {
            self.path.pop();
        }
        None
    }
}

impl Counter for Tree {
    fn found(&self) -> u64 {
        self.tally.at_least()
    }

    /// As if siblings were all of one size.
    fn fraction(&self) -> f64 {
        let behind = |below, it: &Frame| {
            (it.tried.saturating_sub(1) as f64 + below) / it.choices.len() as f64
        };
        self.path.iter().rev().fold(0.0, behind)
    }
}
