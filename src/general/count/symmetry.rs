//! Counts the solutions that the board's own symmetries leave as they are.
//!
//! By Burnside's lemma, the distinct solutions are as many as a symmetry leaves in place on average.
//! Such a solution holds all of the squares that the symmetry takes one square round, or none. So the
//! [`Sweep`] counts them with those sets as its items. The identity's is the plain count.

use std::iter::successors;
use std::sync::Arc;

use num_bigint::BigUint;

use super::course;
use super::sweep::Sweep;
use crate::general::Model;
use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Puzzle, Symmetry};
use crate::search::Search;

/// The squares that a symmetry takes one square round.
fn orbit(symmetry: Symmetry, model: &Model, first: usize) -> Vec<usize> {
    let next =
        |&it: &usize| model.number_of(symmetry.image(model.squares[it])).filter(|&it| it != first);
    successors(Some(first), next).collect()
}

pub struct SymmetricCount {
    /// One for each symmetry that is still to be counted.
    sweeps: Vec<Sweep>,
    /// With the identity.
    symmetries: usize,
    sum: BigUint,
    work: u64,
}

impl SymmetricCount {
    /// `wanted` counts the pins too. None if the board has a symmetry, and is too large for a model.
    pub fn new(puzzle: &Puzzle, wanted: usize) -> Option<Self> {
        let symmetries = Vec::from_iter(puzzle.symmetries());
        let mut sweeps = Vec::new();
        if puzzle.shape().longest() > MAX_GENERAL_SIDE {
            if !symmetries.is_empty() {
                return None;
            }
        } else if let Ok(model) = Model::new(puzzle).map(Arc::new) {
            for symmetry in &symmetries {
                let places = course::of_items(puzzle, &model, |it| orbit(*symmetry, &model, it));
                let mut start = model.start();
                for item in places.chunk_by(|a, b| a.end_of_item == b.end_of_item) {
                    if item[1..].iter().any(|it| model.clash(item[0].square, it.square)) {
                        item.iter().for_each(|it| start.free.remove(it.square));
                    }
                }
                sweeps.push(Sweep::new(
                    model.clone(),
                    places,
                    vec![(start, wanted - model.placed.len())],
                ));
            }
        }
        Some(Self { sweeps, symmetries: symmetries.len() + 1, sum: BigUint::ZERO, work: 0 })
    }

    /// Once it has ended, from the number of all solutions.
    pub fn distinct(&self, total: &BigUint) -> BigUint {
        (total + &self.sum) / self.symmetries
    }

    /// Each distinct solution stands for as many as there are symmetries, or fewer.
    pub fn distinct_at_least(&self, found: u64) -> u64 {
        found.div_ceil(self.symmetries as u64)
    }
}

impl Search for SymmetricCount {
    type Outcome = ();

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<()> {
        let Some(sweep) = self.sweeps.last_mut() else { return Some(()) };
        self.sum += &sweep.step_within(&mut self.work)?[0];
        self.sweeps.pop();
        None
    }
}
