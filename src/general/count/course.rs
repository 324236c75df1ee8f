//! The order in which a count comes to the squares, and which of them must be chosen together.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::general::{Model, Position};
use crate::puzzle::Shape;

/// It goes part by part where walls cut the board in parts, and in each part along the shorter lines. That
/// keeps few groups in play at a time.
pub struct Course {
    pub model: Arc<Model>,
    /// In order, each *item*: a square, or all the squares that a symmetry takes it to.
    pub items: Vec<Vec<usize>>,
    /// The family of the shorter lines.
    swept: usize,
}

impl Course {
    pub fn of_squares(model: Arc<Model>, shape: Shape) -> Self {
        Self::new(model, shape, |square| vec![square])
    }

    /// `item_of` gives the squares that go with one, itself first.
    pub fn new(model: Arc<Model>, shape: Shape, item_of: impl Fn(usize) -> Vec<usize>) -> Self {
        let swept = usize::from(shape.columns > shape.rows);
        let mut is_listed = FixedBitSet::with_capacity(model.squares.len());
        let mut items = Vec::new();
        for square in in_parts(&model, swept) {
            if !is_listed.contains(square) {
                let item = item_of(square);
                is_listed.extend(item.iter().copied());
                items.push(item);
            }
        }
        Self { model, items, swept }
    }

    pub fn is_of_squares(&self) -> bool {
        self.items.len() == self.model.squares.len()
    }

    /// The free items that start in the next group, looking from an item on.
    pub fn next_items(&self, from: usize, position: &Position) -> Vec<usize> {
        let group = |item: usize| self.model.groups_of(self.items[item][0])[self.swept];
        let mut free =
            (from..self.items.len()).filter(|&it| position.free.contains(self.items[it][0]));
        let Some(first) = free.next() else { return Vec::new() };
        [first].into_iter().chain(free.take_while(|&it| group(it) == group(first))).collect()
    }

    /// None if the item's squares cannot all hold a piece.
    pub fn with(&self, item: usize, position: &Position) -> Option<Position> {
        let mut next = position.clone();
        for &square in &self.items[item] {
            if !next.free.contains(square) {
                return None;
            }
            self.model.place(square, &mut next);
        }
        Some(next)
    }

    pub fn rule_out(&self, item: usize, position: &mut Position) {
        self.items[item].iter().for_each(|&square| position.free.remove(square));
    }
}

/// Every square, by the part that groups join it to, then by its line of the swept family.
fn in_parts(model: &Model, swept: usize) -> Vec<usize> {
    let mut parts = vec![usize::MAX; model.squares.len()];
    let mut seen = FixedBitSet::with_capacity(model.groups.len());
    for first in 0..parts.len() {
        let mut pending = vec![first];
        while let Some(square) = pending.pop() {
            parts[square] = parts[square].min(first);
            for &group in model.groups_of(square).iter().filter(|&&it| !seen.put(it)) {
                pending.extend(&model.groups[group].members);
            }
        }
    }
    let mut squares = Vec::from_iter(0..parts.len());
    squares.sort_unstable_by_key(|&it| {
        let square = model.squares[it];
        (parts[it], if swept == 0 { square } else { square.transposed() })
    });
    squares
}
