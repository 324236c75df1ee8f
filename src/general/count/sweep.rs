//! Counts the ways to choose a number of pieces, line by line, with a memo.
//!
//! One item of the next line is the first to be chosen, or none is. What follows depends only on the
//! state that this leaves, so that is the memo's key. The memo forgets its smaller counts when it is full,
//! which costs time and never changes a count. Several counts can share it.

use std::collections::HashMap;
use std::sync::Arc;

use num_bigint::BigUint;

use super::course::Place;
use super::packing::{Key, Packing};
use crate::general::{Model, Position};
use crate::search::{Search, Tuned};
use std::ops::Range;

/// A phone has less to spare for a page than a computer has for a command.
const MOST_BYTES: Tuned<usize> = Tuned {
    release: if cfg!(target_arch = "wasm32") { 80_000_000 } else { 400_000_000 },
    brief: 20_000,
};
/// Besides a key that is too long to lie in the table, and with room for the table to grow.
const BYTES_OF_AN_ENTRY: usize = 150;
/// A count that takes no more choices is as quick to make again as to look up.
const FEW_CHOICES: u64 = 4;
/// A family that has had room so often in a row is asked only once in as many times.
const PATIENCE: u32 = 32;
const CHOICES_IN_A_STEP: usize = 32;

/// A position, and how many pieces to place on it.
pub type Task = (Position, usize);

/// A state whose line is being gone through.
struct Frame {
    first: usize,
    /// The place from which the next item is chosen. Past the end of the line, none is left.
    next: usize,
    /// How many twins the choice that led here stands for.
    weight: u32,
    /// None within a line, where a state is seldom met again.
    choices_before: Option<u64>,
    sum: BigUint,
}

pub struct Sweep {
    packing: Packing,
    /// The last comes first.
    tasks: Vec<Task>,
    counts: Vec<BigUint>,
    stack: Vec<Frame>,
    /// That of each frame in turn.
    states: Vec<u64>,
    memo: HashMap<Key, BigUint, foldhash::fast::FixedState>,
    memo_bytes: usize,
    /// Whether every item is one square.
    is_of_squares: bool,
    /// For each family, how often in a row it has had room.
    passes: Vec<u32>,
    key: Key,
    scratch: Vec<u64>,
    choices: u64,
    work: u64,
}

impl Sweep {
    pub fn new(model: Arc<Model>, places: Vec<Place>, mut tasks: Vec<Task>) -> Self {
        tasks.reverse();
        Self {
            is_of_squares: (1..).zip(&places).all(|(end, it)| it.end_of_item == end),
            work: model.weight(),
            passes: vec![0; model.families],
            packing: Packing::new(model, places),
            tasks,
            counts: Vec::new(),
            stack: Vec::new(),
            states: Vec::new(),
            memo: HashMap::default(),
            memo_bytes: 0,
            key: Key::new(),
            scratch: Vec::new(),
            choices: 0,
        }
    }

    /// The first task's count is this at least.
    pub fn found(&self) -> BigUint {
        let so_far = || {
            self.stack.iter().rev().fold(BigUint::ZERO, |below, it| (below + &it.sum) * it.weight)
        };
        self.counts.first().cloned().unwrap_or_else(so_far)
    }

    pub fn fraction(&self) -> f64 {
        let of_task = self.stack.iter().rev().fold(0.0, |below, &Frame { first, next, .. }| {
            let choices = self.packing.places[first].end_of_line + 1 - first;
            ((next - first).saturating_sub(1) as f64 + below) / choices as f64
        });
        let tasks = self.counts.len() + self.tasks.len() + usize::from(!self.stack.is_empty());
        (self.counts.len() as f64 + of_task) / tasks.max(1) as f64
    }

    /// Takes the next choice of the last frame, or ends that frame.
    fn choose(&mut self) -> Option<()> {
        let Self { packing, states, .. } = self;
        let frame = self.stack.last_mut()?;
        let (start, end) =
            (states.len() - packing.width(), packing.places[frame.first].end_of_line);
        if frame.next > end {
            return self.end_frame();
        }
        self.choices += 1;
        states.extend_from_within(start..);
        let state = &mut states[start + packing.width()..];
        let place = packing.first_free(state, frame.next).map_or(end, |it| it.min(end));
        packing.skip_to(state, place);
        let mut weight = 1;
        if place == end {
            frame.next = end + 1;
        } else {
            let Place { end_of_item, end_of_twins, .. } = packing.places[place];
            frame.next = end_of_twins;
            weight +=
                (end_of_item..end_of_twins).filter(|&it| packing.is_free(state, it)).count() as u32;
            if !packing.take(state, place) {
                states.truncate(start + packing.width());
                return Some(());
            }
        }
        self.begin(place..end, weight);
        Some(())
    }

    /// Counts the last of the states at once, or gives it a frame. `line` is what the choice left of its line.
    fn begin(&mut self, line: Range<usize>, weight: u32) {
        let packing = &self.packing;
        let state = &self.states[self.states.len() - packing.width()..];
        self.work += 3 + packing.width() as u64 / 16;
        let count = match (packing.pieces(state), packing.first_free(state, line.start)) {
            (0, _) => 1_u8.into(),
            (_, None) => BigUint::ZERO,
            (1, _) if self.is_of_squares => packing.free_count(state).into(),
            (2, _) if self.is_of_squares && packing.model.is_of_stretches() => {
                self.work += packing.free_count(state) as u64 / 2;
                pairs(&packing.model, packing.free_squares(state), &mut self.scratch).into()
            }
            (_, Some(first)) if line.contains(&first) => {
                return self.stack.push(Frame {
                    first,
                    next: first,
                    weight,
                    choices_before: None,
                    sum: BigUint::ZERO,
                });
            }
            (_, Some(first)) if !packing.is_within_limits(state, first) => BigUint::ZERO,
            (pieces, Some(first)) => {
                let mut has_room = |(family, passes): (usize, &mut u32)| {
                    let is_due = *passes < PATIENCE || passes.is_multiple_of(PATIENCE);
                    let has_room = !is_due || packing.has_room(state, family, &mut self.scratch);
                    *passes = if has_room { passes.wrapping_add(1) } else { 0 };
                    has_room
                };
                packing.write_key(state, first, &mut self.key);
                self.work += (pieces * (8 + packing.width()) / 16) as u64;
                match self.memo.get(&self.key) {
                    Some(known) => known.clone(),
                    None if !self.passes.iter_mut().enumerate().all(&mut has_room) => BigUint::ZERO,
                    None => {
                        let choices_before = Some(self.choices);
                        return self.stack.push(Frame {
                            first,
                            next: first,
                            weight,
                            choices_before,
                            sum: BigUint::ZERO,
                        });
                    }
                }
            }
        };
        self.deliver(count, weight);
    }

    fn end_frame(&mut self) -> Option<()> {
        let Frame { first, weight, choices_before, sum, .. } = self.stack.pop()?;
        if choices_before.is_some_and(|it| self.choices - it > FEW_CHOICES) {
            self.packing.write_key(
                &self.states[self.states.len() - self.packing.width()..],
                first,
                &mut self.key,
            );
            self.remember(sum.clone());
        }
        self.deliver(sum, weight);
        Some(())
    }

    /// Drops the last of the states, whose count this is.
    fn deliver(&mut self, count: BigUint, weight: u32) {
        self.states.truncate(self.states.len() - self.packing.width());
        match self.stack.last_mut() {
            Some(frame) if weight == 1 => frame.sum += count,
            Some(frame) => frame.sum += count * weight,
            None => self.counts.push(count),
        }
    }

    fn remember(&mut self, count: BigUint) {
        let bytes = |key: &Key| BYTES_OF_AN_ENTRY + if key.spilled() { 8 * key.len() } else { 0 };
        if self.memo_bytes > MOST_BYTES[self.packing.model.tuning] {
            let pieces = |key: &Key| key[key.len() - 1] as u32 as u64;
            let mean = self.memo.keys().map(pieces).sum::<u64>() / self.memo.len() as u64;
            self.memo.retain(|key, _| pieces(key) > mean);
            self.memo_bytes = self.memo.keys().map(bytes).sum();
        }
        let key = Key::from_slice(&self.key);
        self.memo_bytes += bytes(&key);
        self.work += 10;
        self.memo.insert(key, count);
    }
}

impl Search for Sweep {
    /// The count of each task.
    type Outcome = Vec<BigUint>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Vec<BigUint>> {
        self.work += 1;
        if self.stack.is_empty() {
            let Some((position, pieces)) = self.tasks.pop() else {
                return Some(std::mem::take(&mut self.counts));
            };
            self.work += self.packing.places.len() as u64 / 4;
            self.states = self.packing.pack(&position, pieces);
            self.begin(0..0, 1);
        }
        (0..CHOICES_IN_A_STEP).try_for_each(|_| self.choose());
        None
    }
}

/// The ways to place two sliding pieces: all pairs of free squares, less those that share a stretch.
fn pairs(model: &Model, free: impl Iterator<Item = usize>, met: &mut Vec<u64>) -> u64 {
    met.clear();
    met.resize(model.groups.len(), 0);
    let mut pairs = 0;
    for (earlier, square) in (0..).zip(free) {
        pairs += earlier;
        for &group in model.groups_of(square) {
            pairs -= met[group];
            met[group] += 1;
        }
    }
    pairs
}
