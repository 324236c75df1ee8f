//! Learns how many live squares make a subtree of the right size, which differs from board to board.
//!
//! Two sizes matter. A call to the kernel should be long enough to repay the packing, yet leave the
//! upper tree to the weights. A task for a thread should take a few milliseconds.

/// The work of an ideal task. Tests shorten every interval, so that small boards take the rare paths.
pub const TASK_WORK: u64 = if cfg!(test) { 1000 } else { 200_000 };

/// The nodes of an ideal call to the kernel, and the number at which it gives up.
const KERNEL_NODES: u64 = if cfg!(test) { 4 } else { 1000 };
pub const MOST_KERNEL_NODES: u64 = 40 * KERNEL_NODES;

#[derive(Clone)]
pub struct SubtreeSizes {
    /// The most live squares that the kernel is given.
    kernel_reach: usize,
    /// The live squares and the number of the subtrees seen so far that took about a task's work.
    task_sized: (usize, usize),
    /// The most live squares of a task, once that is fixed.
    task_reach: Option<usize>,
}

impl SubtreeSizes {
    pub fn new() -> Self {
        Self {
            kernel_reach: if cfg!(test) { 50 } else { 200 },
            task_sized: (0, 0),
            task_reach: None,
        }
    }

    pub fn suits_kernel(&self, live: usize) -> bool {
        live <= self.kernel_reach
    }

    pub fn note_kernel(&mut self, live: usize, nodes: u64) {
        if nodes > 2 * KERNEL_NODES {
            self.kernel_reach -= 1 + (self.kernel_reach - live) / 4;
        } else if nodes < KERNEL_NODES && 8 * live > 7 * self.kernel_reach {
            self.kernel_reach += 1 + self.kernel_reach / 64;
        }
    }

    pub fn note_subtree(&mut self, live: usize, work: u64) {
        if !self.is_divided() && (TASK_WORK / 2..4 * TASK_WORK).contains(&work) {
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
