//! Counts the ways to choose a number of pieces, group by group, with a memo.
//!
//! The next group holds one of its items, or none. What follows depends only on the items that are
//! still free and the pieces that are still wanted, so that is the memo's key. The memo is emptied
//! when it is full, which costs time and never changes a count. Several counts can share it.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::items::{Free, Items};
use crate::search::Search;

const MOST_BYTES: usize = if cfg!(test) { 20_000 } else { 80_000_000 };

/// Besides the bits of its key, and with room for the table to grow.
const BYTES_OF_AN_ENTRY: usize = 170;

/// Free items, and how many pieces to place on them.
pub type Task = (Free, usize);

struct Frame {
    task: Task,
    group: Vec<usize>,
    /// Which item of the group is chosen next. One past the last stands for none.
    choice: usize,
    sum: BigUint,
}

pub struct Sweep {
    pub items: Items,
    /// The last comes first.
    tasks: Vec<Task>,
    counts: Vec<BigUint>,
    stack: Vec<Frame>,
    memo: HashMap<Task, BigUint>,
    work: u64,
}

impl Sweep {
    pub fn new(items: Items, mut tasks: Vec<Task>) -> Self {
        tasks.reverse();
        Self { items, tasks, counts: Vec::new(), stack: Vec::new(), memo: HashMap::new(), work: 0 }
    }

    /// The first task's count is this at least.
    pub fn found(&self) -> BigUint {
        self.counts.first().cloned().unwrap_or_else(|| self.stack.iter().map(|it| &it.sum).sum())
    }

    pub fn fraction(&self) -> f64 {
        let of_task = self.stack.iter().rev().fold(0.0, |below, frame| {
            (frame.choice.saturating_sub(1) as f64 + below) / (frame.group.len() + 1) as f64
        });
        let tasks = self.counts.len() + self.tasks.len() + usize::from(!self.stack.is_empty());
        (self.counts.len() as f64 + of_task) / tasks.max(1) as f64
    }

    fn begin(&mut self, task: Task) {
        let (free, pieces) = &task;
        let count = match pieces {
            0 => BigUint::from(1_u8),
            1 => free.ones().filter(|&it| self.items.size(it) == 1).count().into(),
            2 => {
                self.work += self.items.squares.len() as u64 / 8;
                self.items.pairs(free).into()
            }
            _ if !self.items.have_room(free, *pieces) => BigUint::ZERO,
            _ if let Some(known) = self.memo.get(&task) => known.clone(),
            _ => {
                let group = self.items.next_group(free);
                return self.stack.push(Frame { task, group, choice: 0, sum: BigUint::ZERO });
            }
        };
        self.deliver(count);
    }

    fn deliver(&mut self, count: BigUint) {
        match self.stack.last_mut() {
            Some(frame) => frame.sum += count,
            None => self.counts.push(count),
        }
    }

    fn remember(&mut self, task: Task, count: BigUint) {
        if self.memo.len() * (BYTES_OF_AN_ENTRY + task.0.len() / 8) > MOST_BYTES {
            self.memo.clear();
        }
        self.memo.insert(task, count);
    }
}

impl Search for Sweep {
    /// The count of each task.
    type Outcome = Vec<BigUint>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Vec<BigUint>> {
        self.work += 20 + self.items.squares.len() as u64 / 16;
        let Some(frame) = self.stack.last_mut() else {
            let Some(task) = self.tasks.pop() else {
                return Some(std::mem::take(&mut self.counts));
            };
            self.begin(task);
            return None;
        };
        let (free, pieces) = &frame.task;
        let choice = frame.choice;
        frame.choice += 1;
        if let Some(&item) = frame.group.get(choice) {
            if let Some(left) = pieces.checked_sub(self.items.size(item)) {
                let task = (self.items.after(item, free), left);
                self.begin(task);
            }
        } else if choice == frame.group.len() {
            let mut task = frame.task.clone();
            frame.group.iter().for_each(|&item| task.0.remove(item));
            self.begin(task);
        } else {
            let Frame { task, sum, .. } = self.stack.pop()?;
            self.remember(task, sum.clone());
            self.deliver(sum);
        }
        None
    }
}
