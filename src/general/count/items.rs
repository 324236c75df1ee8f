//! What a count chooses among: single squares, or sets that a symmetry forces together.

use fixedbitset::FixedBitSet;

use crate::general::Model;
use crate::puzzle::{Shape, Square};

/// Some items, by their numbers.
pub type Free = FixedBitSet;

/// They are numbered in the order of the sweep: part by part where walls cut the board in parts, and
/// in each part along the shorter lines. That keeps few groups in play at a time.
pub struct Items {
    /// The squares of each item.
    pub squares: Vec<Vec<usize>>,
    /// The groups of each, square by square and then family by family.
    groups: Vec<Vec<usize>>,
    /// The items of each group.
    members: Vec<Vec<usize>>,
    families: usize,
    /// The family of the shorter lines.
    swept: usize,
}

impl Items {
    pub fn of_squares(model: &Model, shape: Shape) -> Self {
        Self::new(model, shape, (0..model.squares.len()).map(|it| vec![it]).collect())
    }

    /// The squares of an item must be peaceful.
    pub fn new(model: &Model, shape: Shape, mut squares: Vec<Vec<usize>>) -> Self {
        let is_wide = shape.columns > shape.rows;
        let parts = parts(model);
        let place = |square: usize| {
            let at: Square = model.squares[square];
            (parts[square], if is_wide { at.transposed() } else { at })
        };
        squares.iter_mut().for_each(|item| item.sort_unstable_by_key(|&it| place(it)));
        squares.sort_unstable_by_key(|item| place(item[0]));

        let groups_of = |item: &Vec<usize>| {
            Vec::from_iter(item.iter().flat_map(|&it| model.groups_of(it)).copied())
        };
        let groups = Vec::from_iter(squares.iter().map(groups_of));
        let mut members = vec![Vec::new(); model.groups.len()];
        for (item, groups) in groups.iter().enumerate() {
            groups.iter().for_each(|&group| members[group].push(item));
        }
        Self { squares, groups, members, families: model.families, swept: usize::from(is_wide) }
    }

    pub fn all(&self) -> Free {
        let mut all = Free::with_capacity(self.squares.len());
        all.insert_range(..);
        all
    }

    pub fn size(&self, item: usize) -> usize {
        self.squares[item].len()
    }

    /// What is still free once the item is chosen.
    pub fn after(&self, item: usize, free: &Free) -> Free {
        let mut left = free.clone();
        self.groups[item].iter().flat_map(|&it| &self.members[it]).for_each(|&it| left.remove(it));
        left
    }

    /// The free items of the group that the sweep comes to next. At most one of them is chosen.
    pub fn next_group(&self, free: &Free) -> Vec<usize> {
        let members =
            free.minimum().map_or(&[][..], |it| &self.members[self.groups[it][self.swept]]);
        members.iter().copied().filter(|&it| free.contains(it)).collect()
    }

    /// The ways to place two pieces: all pairs of squares, less those that share a group.
    pub fn pairs(&self, free: &Free) -> u64 {
        let mut met = vec![0_u32; self.members.len()];
        let mut singles = 0;
        let mut pairs = 0;
        for item in free.ones() {
            if self.size(item) > 1 {
                pairs += u64::from(self.size(item) == 2);
                continue;
            }
            pairs += singles;
            singles += 1;
            for &group in &self.groups[item] {
                pairs -= u64::from(met[group]);
                met[group] += 1;
            }
        }
        pairs
    }

    /// As [`Model::has_room`].
    pub fn have_room(&self, free: &Free, pieces: usize) -> bool {
        let mut seen = FixedBitSet::with_capacity(self.members.len());
        (0..self.families).all(|family| {
            let groups =
                free.ones().flat_map(|it| self.groups[it][family..].iter().step_by(self.families));
            groups.filter(|&&it| !seen.put(it)).take(pieces).count() == pieces
        })
    }
}

/// For each square, the first square that a chain of clashes joins it to.
fn parts(model: &Model) -> Vec<usize> {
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
    parts
}
