//! Learns how many live squares make a subtree of the right size, which differs from board to board.
//!
//! Two sizes matter. A call to the kernel should be long enough to repay the packing, yet leave the
//! upper tree to the weights. A task for a thread should take a few milliseconds.

use crate::search::{Tuned, Tuning};

/// The work of an ideal task.
pub const TASK_WORK: Tuned<u64> = Tuned { release: 200_000, brief: 1000 };

/// The nodes of an ideal call to the kernel.
const KERNEL_NODES: Tuned<u64> = Tuned { release: 1000, brief: 4 };

#[derive(Clone)]
pub struct SubtreeSizes {
    tuning: Tuning,
    /// The most live squares that the kernel is given.
    kernel_reach: usize,
    /// The live squares and the number of the subtrees seen so far that took about a task's work.
    task_sized: (usize, usize),
    /// The most live squares of a task, once that is fixed.
    task_reach: Option<usize>,
}

impl SubtreeSizes {
    pub fn new(tuning: Tuning) -> Self {
        Self {
            tuning,
            kernel_reach: Tuned { release: 200, brief: 50 }[tuning],
            task_sized: (0, 0),
            task_reach: None,
        }
    }

    /// The number at which the kernel gives up.
    pub fn most_kernel_nodes(&self) -> u64 {
        40 * KERNEL_NODES[self.tuning]
    }

    pub fn suits_kernel(&self, live: usize) -> bool {
        live <= self.kernel_reach
    }

    pub fn note_kernel(&mut self, live: usize, nodes: u64) {
        if nodes > 2 * KERNEL_NODES[self.tuning] {
            self.kernel_reach -= 1 + (self.kernel_reach - live) / 4;
        } else if nodes < KERNEL_NODES[self.tuning] && 8 * live > 7 * self.kernel_reach {
            self.kernel_reach += 1 + self.kernel_reach / 64;
        }
    }

    pub fn note_subtree(&mut self, live: usize, work: u64) {
        let task_work = TASK_WORK[self.tuning];
        if !self.is_divided() && (task_work / 2..4 * task_work).contains(&work) {
            self.task_sized = (self.task_sized.0 + live, self.task_sized.1 + 1);
        }
    }

    pub fn fix_task_size(&mut self) {
        let (live, count) = self.task_sized;
        self.task_reach = Some(self.kernel_reach.max(live / count.max(1)));
    }

    pub fn is_divided(&self) -> bool {
        self.task_reach.is_some()
    }

    pub fn is_task(&self, live: usize) -> bool {
        self.task_reach.is_some_and(|reach| live <= reach)
    }
}
