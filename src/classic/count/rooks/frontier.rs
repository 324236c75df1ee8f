//! Counts rooks a row at a time, in the order of a [`sweep`].
//!
//! All that later rows need to know is which active columns hold a rook. So a table keeps, for each
//! such state, the ways to reach it with 0, 1, 2, … rows left empty. The cost is linear in the rows
//! and exponential in the active columns. It gives up if the table outgrows its memory.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::calculation::{Calculation, Polynomial, words};
use super::pattern::Pattern;
use super::sweep::{State, Stop, sweep};
use crate::search::Search;

/// The most machine words in a table: 128 MiB.
const MOST_WORDS: u64 = 1 << 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The number of ways to put a rook on every line.
    Solutions,
    Polynomial,
}

pub struct Frontier {
    goal: Goal,
    stops: Vec<Stop>,
    swept: usize,
    /// The states before the row in hand that are still to be extended, and those after it.
    before: BTreeMap<State, Vec<BigUint>>,
    after: BTreeMap<State, Vec<BigUint>>,
    words_after: u64,
    /// The estimated work before each row, and in all.
    costs: Vec<f64>,
    work: u64,
}

impl Frontier {
    /// The pattern must be connected.
    pub fn plan(pattern: &Pattern, goal: Goal) -> Option<Box<dyn Calculation>> {
        let stops = sweep(pattern)?;
        let mut costs = vec![0.0];
        for (swept, stop) in stops.iter().enumerate() {
            let per_move = match goal {
                // Only the states with the right number of rooks occur.
                Goal::Solutions => 3,
                Goal::Polynomial => 10 + 2 * swept,
            };
            costs.push(costs[swept] + stop.states * stop.columns.len() as f64 * per_move as f64);
        }
        let mut before = BTreeMap::new();
        let after = BTreeMap::new();
        before.insert(0, vec![BigUint::from(1_u8)]);
        Some(Box::new(Self {
            goal,
            stops,
            swept: 0,
            before,
            after,
            words_after: 0,
            costs,
            work: 0,
        }))
    }

    /// Adds `times` the `ways` to a state after the row in hand, with `emptied` more empty rows.
    fn add(&mut self, state: State, ways: &[BigUint], times: u32, emptied: usize) {
        let retired = &self.stops[self.swept].retired;
        if self.goal == Goal::Solutions && retired.iter().any(|field| field.spare(state) > 0) {
            return;
        }
        let state = retired.iter().fold(state, |state, field| state & !field.mask());
        let sums = self.after.entry(state).or_default();
        let size = ways.iter().map(|it| 6 + words(it)).sum::<u64>();
        self.words_after += if sums.is_empty() { 16 + size } else { 0 };
        self.work += 10 + size / 4;
        sums.resize(sums.len().max(ways.len() + emptied), BigUint::ZERO);
        for (sum, ways) in sums[emptied..].iter_mut().zip(ways) {
            if times == 1 { *sum += ways } else { *sum += ways * times }
        }
    }
}

impl Search for Frontier {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    /// Extends one state by the row in hand.
    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += 1;
        let Some((state, ways)) = self.before.pop_first() else {
            self.before = std::mem::take(&mut self.after);
            self.words_after = 0;
            self.swept += 1;
            return (self.swept == self.stops.len()).then(|| {
                let by_empty_rows = self.before.remove(&0).unwrap_or(vec![BigUint::ZERO]);
                Some(by_empty_rows.into_iter().rev().collect())
            });
        };
        for nth in 0..self.stops[self.swept].columns.len() {
            let field = self.stops[self.swept].columns[nth];
            if let spare @ 1.. = field.spare(state) {
                self.add(state + field.one(), &ways, spare, 0);
            }
        }
        if self.goal == Goal::Polynomial {
            self.add(state, &ways, 1, 1);
        }
        (self.words_after > MOST_WORDS).then_some(None)
    }
}

impl Calculation for Frontier {
    fn cost(&self) -> f64 {
        self.costs[self.stops.len()]
    }

    fn fraction(&self) -> f64 {
        self.costs[self.swept] / self.cost()
    }
}
