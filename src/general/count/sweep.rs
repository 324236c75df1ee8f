//! Counts the ways to choose a number of pieces, group by group, with a memo.
//!
//! One item of the next group is the first to be chosen, or none is. What follows depends only on the
//! position and the pieces that are still wanted, so that is the memo's key. The memo is emptied
//! when it is full, which costs time and never changes a count. Several counts can share it.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::course::Course;
use crate::general::{Model, Position};
use crate::search::{Search, Tuned};

const MOST_BYTES: Tuned<usize> = Tuned { release: 80_000_000, brief: 20_000 };

/// Besides the bits of its key, and with room for the table to grow.
const BYTES_OF_AN_ENTRY: usize = 230;

/// A position, and how many pieces to place on it.
pub type Task = (Position, usize);

struct Frame {
    task: Task,
    group: Vec<usize>,
    /// The task's position, less the items that have had their turn.
    rest: Position,
    /// Which item of the group is chosen next. One past the last stands for none.
    choice: usize,
    sum: BigUint,
}

pub struct Sweep {
    pub course: Course,
    /// The last comes first.
    tasks: Vec<Task>,
    counts: Vec<BigUint>,
    stack: Vec<Frame>,
    memo: HashMap<Task, BigUint>,
    work: u64,
}

impl Sweep {
    pub fn new(course: Course, mut tasks: Vec<Task>) -> Self {
        tasks.reverse();
        Self { course, tasks, counts: Vec::new(), stack: Vec::new(), memo: HashMap::new(), work: 0 }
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

    /// No item before `from` is free.
    fn begin(&mut self, task: Task, from: usize) {
        let (position, pieces) = &task;
        let model = &self.course.model;
        let count = match pieces {
            0 => BigUint::from(1_u8),
            1 if self.course.is_of_squares() => position.free.count_ones(..).into(),
            2 if self.course.is_of_squares() && model.is_of_stretches() => {
                self.work += model.squares.len() as u64 / 8;
                pairs(model, position).into()
            }
            _ if !model.has_room(position, *pieces) => BigUint::ZERO,
            _ if let Some(known) = self.memo.get(&task) => known.clone(),
            _ => {
                let group = self.course.next_items(from, position);
                let rest = position.clone();
                return self.stack.push(Frame { task, group, rest, choice: 0, sum: BigUint::ZERO });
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
        if self.memo.len() * (BYTES_OF_AN_ENTRY + task.0.free.len() / 8)
            > MOST_BYTES[self.course.model.tuning]
        {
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
        self.work += 20 + self.course.model.squares.len() as u64 / 16;
        let Some(frame) = self.stack.last_mut() else {
            let Some(task) = self.tasks.pop() else {
                return Some(std::mem::take(&mut self.counts));
            };
            self.begin(task, 0);
            return None;
        };
        let pieces = frame.task.1;
        let choice = frame.choice;
        frame.choice += 1;
        if let Some(&item) = frame.group.get(choice) {
            let next = self.course.with(item, &frame.rest);
            self.course.rule_out(item, &mut frame.rest);
            if let Some(task) = next.zip(pieces.checked_sub(self.course.items[item].len())) {
                self.begin(task, item);
            }
        } else if let Some(&last) = frame.group.last().filter(|_| choice == frame.group.len()) {
            let task = (frame.rest.clone(), pieces);
            self.begin(task, last);
        } else {
            let Frame { task, sum, .. } = self.stack.pop()?;
            self.remember(task, sum.clone());
            self.deliver(sum);
        }
        None
    }
}

/// The ways to place two sliding pieces: all pairs of free squares, less those that share a stretch.
fn pairs(model: &Model, position: &Position) -> u64 {
    let mut met = vec![0_u32; model.groups.len()];
    let mut pairs = 0;
    for (earlier, square) in (0..).zip(position.free.ones()) {
        pairs += earlier;
        for &group in model.groups_of(square) {
            pairs -= u64::from(met[group]);
            met[group] += 1;
        }
    }
    pairs
}
