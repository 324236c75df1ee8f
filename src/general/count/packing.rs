//! A position as a few words, so that a count can copy it, compare it and remember it cheaply.
//!
//! A *state* has a bit for each free square, in the order of the [`course`](super::course). Then come four
//! bits for the room of each group that holds several pieces. Its last word is the pieces still to place.

use std::sync::Arc;

use smallvec::SmallVec;

use super::course::Place;
use super::limits::{Limit, limits};
use crate::bits::{lowest, ones};
use crate::general::{Model, Position};

pub type Key = SmallVec<[u64; 4]>;

/// The squares of a group, from the first word that has one to the last.
struct Mask {
    first: usize,
    words: Vec<u64>,
}

impl Mask {
    fn count(&self, state: &[u64]) -> usize {
        state[self.first..]
            .iter()
            .zip(&self.words)
            .map(|(a, b)| (a & b).count_ones() as usize)
            .sum()
    }

    fn clear(&self, state: &mut [u64]) {
        state[self.first..].iter_mut().zip(&self.words).for_each(|(word, mask)| *word &= !mask);
    }
}

pub struct Packing {
    pub model: Arc<Model>,
    pub places: Vec<Place>,
    masks: Vec<Mask>,
    limits: Vec<Vec<Limit>>,
    /// How many words hold the squares, and how many groups have their room written down.
    words: usize,
    roomy: usize,
}

impl Packing {
    pub fn new(model: Arc<Model>, places: Vec<Place>) -> Self {
        let mut masks =
            Vec::from_iter(model.groups.iter().map(|_| Mask { first: 0, words: Vec::new() }));
        for (bit, place) in places.iter().enumerate() {
            for &group in model.groups_of(place.square) {
                let Mask { first, words } = &mut masks[group];
                *first = if words.is_empty() { bit / 64 } else { *first };
                words.resize(bit / 64 + 1 - *first, 0);
                words[bit / 64 - *first] |= 1 << (bit % 64);
            }
        }
        Self {
            words: places.len().div_ceil(64),
            roomy: model.roomy_groups(),
            limits: limits(&model, &places),
            masks,
            places,
            model,
        }
    }

    /// The words of a state.
    pub fn width(&self) -> usize {
        self.words + self.roomy.div_ceil(16) + 1
    }

    pub fn pack(&self, position: &Position, pieces: usize) -> Vec<u64> {
        let mut state = vec![0; self.width()];
        for (bit, place) in self.places.iter().enumerate() {
            state[bit / 64] |= u64::from(position.free.contains(place.square)) << (bit % 64);
        }
        for group in 0..self.roomy {
            state[self.words + group / 16] |= (position.room(group) as u64) << (4 * (group % 16));
        }
        state[self.width() - 1] = pieces as u64;
        state
    }

    pub fn pieces(&self, state: &[u64]) -> usize {
        state[state.len() - 1] as usize
    }

    fn room(&self, state: &[u64], group: usize) -> usize {
        if group < self.roomy {
            (state[self.words + group / 16] >> (4 * (group % 16)) & 15) as usize
        } else {
            1
        }
    }

    /// The first free square from a place on.
    pub fn first_free(&self, state: &[u64], from: usize) -> Option<usize> {
        let mut skipped = lowest((from % 64) as u32);
        (from / 64..self.words).find_map(|nth| {
            let word = state[nth] & !std::mem::take(&mut skipped);
            (word != 0).then(|| 64 * nth + word.trailing_zeros() as usize)
        })
    }

    pub fn is_free(&self, state: &[u64], bit: usize) -> bool {
        state[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn free_count(&self, state: &[u64]) -> usize {
        state[..self.words].iter().map(|it| it.count_ones() as usize).sum()
    }

    /// The free squares, as the model numbers them.
    pub fn free_squares(&self, state: &[u64]) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |nth| {
            ones(state[nth]).map(move |bit| self.places[64 * nth + bit as usize].square)
        })
    }

    /// Rules out every square before a place.
    pub fn skip_to(&self, state: &mut [u64], place: usize) {
        state[..place / 64].fill(0);
        if place < 64 * self.words {
            state[place / 64] &= !lowest((place % 64) as u32);
        }
    }

    /// Puts pieces on the item that starts at a place. Returns false if it cannot have them all.
    pub fn take(&self, state: &mut [u64], place: usize) -> bool {
        for bit in place..self.places[place].end_of_item {
            if !self.is_free(state, bit) || self.pieces(state) == 0 {
                return false;
            }
            state[bit / 64] ^= 1 << (bit % 64);
            state[self.width() - 1] -= 1;
            for &group in self.model.groups_of(self.places[bit].square) {
                if self.room(state, group) == 1 {
                    self.masks[group].clear(state);
                }
                if group < self.roomy {
                    state[self.words + group / 16] -= 1 << (4 * (group % 16));
                }
            }
        }
        true
    }

    /// Whether it keeps to the [`limits`] at its first free square.
    pub fn is_within_limits(&self, state: &[u64], first_free: usize) -> bool {
        self.limits[first_free].iter().all(|&Limit { houses: [first, second], stars }| {
            self.room(state, first) + if first == second { 0 } else { self.room(state, second) }
                <= stars
        })
    }

    /// Whether the groups of a family have room for its pieces. `left` is for its own use.
    pub fn has_room(&self, state: &[u64], family: usize, left: &mut Vec<u64>) -> bool {
        state[..self.words].clone_into(left);
        let (mut missing, mut from) = (self.pieces(state), 0);
        while missing > 0
            && let Some(bit) = self.first_free(left, from)
        {
            let group = self.model.groups_of(self.places[bit].square)[family];
            let fitting = match self.room(state, group) {
                1 => 1,
                room => room.min(self.masks[group].count(left)),
            };
            self.masks[group].clear(left);
            (missing, from) = (missing.saturating_sub(fitting), bit);
        }
        missing == 0
    }

    /// All of a state that its count depends on. It leaves out the words before the first free square, and
    /// those at the end that no piece has reached.
    pub fn write_key(&self, state: &[u64], first_free: usize, key: &mut Key) {
        let first = first_free / 64;
        let is_untouched =
            |nth: usize| state[nth] == lowest((self.places.len() - 64 * nth).min(64) as u32);
        let end = (first..self.words).rfind(|&it| !is_untouched(it)).map_or(first, |last| last + 1);
        key.clear();
        key.extend_from_slice(&state[first..end]);
        key.extend_from_slice(&state[self.words..]);
        *key.last_mut().expect("a state has its pieces") |= (first as u64) << 32;
    }
}
