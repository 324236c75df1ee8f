//! Looks for many pieces by local search, where each group holds one. They are peaceful at every moment.
//!
//! A safe square gets a piece. If there is none, a piece moves to a square that only it attacks, which
//! may make another safe. Now and then a piece is forced onto any square and evicts its attackers.
//! That grows rarer through each round, as in annealing, and each round is longer than the last. A
//! move costs as much as the squares that two pieces attack.

use std::sync::Arc;

use fastrand::Rng;

use crate::general::Model;
use crate::search::Search;

/// At the start of a round, one move in this many is forced.
const FORCED_ONE_IN: u64 = 12;

pub struct Local {
    model: Arc<Model>,
    rng: Rng,
    /// The piece in each group.
    holders: Vec<Option<usize>>,
    /// How many pieces attack each square. A piece's own square counts as attacked twice.
    attackers: Vec<u8>,
    /// The squares with no attacker, and those with one.
    lists: [Vec<usize>; 2],
    /// Where each square stands in its list.
    places: Vec<usize>,
    /// The latest change that has counted each square. Kings may share two groups.
    counted_at: Vec<u64>,
    changes: u64,
    pieces: usize,
    round_length: u64,
    moves_left: u64,
    /// It stops once it has so many pieces, and no square is safe.
    pub wanted: usize,
    work: u64,
}

impl Local {
    pub fn new(model: Arc<Model>, seed: u64) -> Self {
        let count = model.squares.len();
        Self {
            rng: Rng::with_seed(seed),
            holders: vec![None; model.groups.len()],
            attackers: vec![0; count],
            lists: [(0..count).collect(), Vec::new()],
            places: (0..count).collect(),
            counted_at: vec![0; count],
            changes: 0,
            pieces: 0,
            round_length: 4 * count as u64,
            moves_left: 0,
            wanted: 0,
            work: 0,
            model,
        }
    }

    fn make_move(&mut self) {
        if self.moves_left == 0 {
            self.round_length += self.round_length / 4;
            self.moves_left = self.round_length;
        }
        self.moves_left -= 1;
        let heat = self.moves_left * self.moves_left / self.round_length;
        let is_forced = self.rng.u64(..FORCED_ONE_IN * self.round_length) < heat;
        let mut pick = |count: usize| self.rng.u32(..count as u32) as usize;
        let square = match &self.lists {
            [safe, _] if !safe.is_empty() => safe[pick(safe.len())],
            [_, nearly] if !nearly.is_empty() && !is_forced => nearly[pick(nearly.len())],
            _ => pick(self.attackers.len()),
        };
        let model = self.model.clone();
        for &group in model.groups_of(square) {
            if let Some(attacker) = self.holders[group] {
                self.set(&model, attacker, false);
            }
        }
        self.set(&model, square, true);
    }

    fn set(&mut self, model: &Model, square: usize, is_taken: bool) {
        let change = if is_taken { 1 } else { -1 };
        self.pieces = self.pieces.wrapping_add_signed(change.into());
        self.count_attackers(square, 2 * change);
        self.changes += 1;
        self.counted_at[square] = self.changes;
        for &group in model.groups_of(square) {
            self.holders[group] = is_taken.then_some(square);
            let members = &model.groups[group].members;
            self.work += 1 + members.len() as u64 / 3;
            for &other in members {
                if std::mem::replace(&mut self.counted_at[other], self.changes) != self.changes {
                    self.count_attackers(other, change);
                }
            }
        }
    }

    fn count_attackers(&mut self, square: usize, change: i8) {
        let before = self.attackers[square];
        self.attackers[square] = before.wrapping_add_signed(change);
        if let Some(list) = self.lists.get_mut(usize::from(before)) {
            let place = self.places[square];
            list.swap_remove(place);
            if let Some(&moved) = list.get(place) {
                self.places[moved] = place;
            }
        }
        if let Some(list) = self.lists.get_mut(usize::from(self.attackers[square])) {
            self.places[square] = list.len();
            list.push(square);
        }
    }
}

impl Search for Local {
    /// It may be stepped on after some pieces.
    type Outcome = Vec<usize>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Vec<usize>> {
        self.make_move();
        let first_family =
            self.model.groups.iter().zip(&self.holders).take_while(|(group, _)| group.family == 0);
        (self.pieces >= self.wanted && self.lists[0].is_empty())
            .then(|| first_family.filter_map(|(_, &holder)| holder).collect())
    }
}
