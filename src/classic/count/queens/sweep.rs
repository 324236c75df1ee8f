//! Counts a roomy board of up to 32 rows: [`symmetry`] makes cases, and [`Lanes`] count them.
//!
//! A task is a case with queens on its first few rows. It is numbered in mixed radix by the choices
//! that lead to it, and a number that names no choice is passed over. The numbers are taken in a
//! scrambled order. So any part of the series is a fair sample of the whole: portions come out even,
//! the fraction done is honest, and no list of tasks is ever built.

use super::lanes::Lanes;
use super::rows::{Attacks, Rows};
use super::symmetry::{self, Case};
use crate::bits::{lowest, ones};
use crate::classic::count::{Counter, Outcome, Part};
use crate::search::{Search, Tally, Tuned, Tuning};

/// There is a number for about this many nodes, up to a limit.
const TASK_NODES: Tuned<f64> = Tuned { release: 50_000.0, brief: 20.0 };
const MOST_NUMBERS: u64 = 1 << 24;

/// Enough numbers in a shard for the sizes of its tasks to even out.
const NUMBERS_A_SHARD: Tuned<u64> = Tuned { release: 16_384, brief: 16 };

pub struct Sweep {
    cases: Vec<Case>,
    /// The most choices in each of the rows that a task fixes.
    radices: Vec<u64>,
    /// Every task's number has at most this many bits.
    bits: u32,
    /// The place in the series of this portion's next number, and the distance to the one after.
    next: u64,
    stride: u64,
    /// The case that the lanes are counting.
    case: usize,
    lanes: Lanes,
    tally: Tally,
}

impl Sweep {
    /// The board must have at least two rows, and a tree of about `nodes` nodes.
    pub fn new(rows: &Rows, nodes: f64, part: Part, tally: Tally, tuning: Tuning) -> Self {
        let split = if tally.has_map() { symmetry::cases_of_map } else { symmetry::cases_of_total };
        let cases = split(rows);
        let size = rows.open.len();

        let for_shards = u64::from(part.shard.of - 1) * NUMBERS_A_SHARD[tuning];
        let wanted = ((nodes / TASK_NODES[tuning]) as u64).min(MOST_NUMBERS).max(for_shards);
        let mut numbers = cases.len() as u64;
        let mut radices = Vec::new();
        while numbers < wanted && radices.len() + 2 < size {
            let choices = cases.iter().map(|case| case.rows.open[radices.len()].count_ones());
            let radix = choices.fold(1, u32::max).into();
            numbers *= radix;
            radices.push(radix);
        }
        let bits = numbers.next_power_of_two().ilog2();
        let tasks = part.tasks();
        let next = tasks.index.into();
        let stride = tasks.of.into();
        Self { cases, radices, bits, next, stride, case: 0, lanes: Lanes::new(size), tally }
    }

    /// The case that a number names, and the attacks of its queens.
    fn task(&self, mut number: u64) -> Option<(usize, Attacks)> {
        let place_value: u64 = self.radices.iter().product();
        let case = (number / place_value) as usize;
        let mut attacks = Attacks::default();
        for (&open, radix) in self.cases.get(case)?.rows.open.iter().zip(&self.radices) {
            let column = ones(attacks.spare(open).into()).nth((number % radix) as usize)?;
            attacks = attacks.below(column);
            number /= radix;
        }
        Some((case, attacks))
    }
}

/// Permutes the numbers of `bits` bits. An odd factor and a shifted XOR can each be undone.
fn scramble(mut number: u64, bits: u32) -> u64 {
    for _ in 0..3 {
        number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15) & lowest(bits);
        number ^= number >> (bits / 2 + 1);
    }
    number
}

impl Search for Sweep {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        self.lanes.work
    }

    fn step(&mut self) -> Option<Outcome> {
        self.lanes.work += 5;
        if !self.lanes.is_idle() {
            let Case { rows, weight, squares } = &self.cases[self.case];
            let solutions = self.lanes.step(&rows.open);
            self.tally.total += weight * solutions;
            squares.iter().for_each(|&square| self.tally.warm(square, solutions));
            return None;
        }
        if self.next >> self.bits != 0 {
            return Some(Ok(self.tally.clone()));
        }
        let number = scramble(self.next, self.bits);
        self.next += self.stride;
        let (case, attacks) = self.task(number)?;
        let row = self.radices.len();
        self.case = case;
        self.lanes.start(row, attacks, self.cases[case].rows.open[row]);
        None
    }
}

impl Counter for Sweep {
    fn found(&self) -> u64 {
        self.tally.at_least()
    }

    fn fraction(&self) -> f64 {
        let taken = self.next / self.stride;
        (taken.saturating_sub(1) * self.stride) as f64 / (1_u64 << self.bits) as f64
    }
}
