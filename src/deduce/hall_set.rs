//! Finds Hall sets: groups that need all the room of the groups that they lie in, such as three
//! regions within three rows, or that need more than all.
//!
//! It matches each piece that one family needs to a place in a group of another. A Hall set must use every
//! place that it reaches, so it holds the owners of those places too. Following owners from a group thus
//! gives the smallest Hall set around it, or reaches a spare place and shows that there is none. A matching
//! costs a pass over the free squares for each piece, at worst.

use serde::{Deserialize, Serialize};

use super::Notes;
use crate::puzzle::limits::MAX_PER_HOUSE;
use crate::puzzle::{House, Square, Unit};

/// The free squares of some needed groups all lie within some groups of another family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HallSet {
    pub inner: Vec<Unit>,
    pub outer: Vec<Unit>,
}

impl HallSet {
    /// One group that fills one other, and the squares which that rules out.
    pub fn of_one(notes: &Notes) -> Option<(Self, Vec<Square>)> {
        notes.needed().find_map(|inner| {
            let crossing = &notes.model.groups_of(notes.squares(inner).next()?)[..notes.families];
            let (_, &outer) = crossing.iter().enumerate().find(|&(family, &outer)| {
                notes.room(outer) == notes.room(inner)
                    && notes.size(outer) > notes.size(inner)
                    && notes.squares(inner).all(|it| notes.model.groups_of(it)[family] == outer)
            })?;
            let members = Members { inner: vec![inner], outer: vec![outer] };
            Some((members.hall_set(notes), members.ruled_out(notes)))
        })
    }

    /// The easiest to see of those that rule out some squares, with up to `largest` inner groups.
    pub fn filling(notes: &Notes, largest: usize) -> Option<(Self, Vec<Square>)> {
        let mut best: Option<(usize, Members)> = None;
        for mut matching in Matching::all(notes) {
            if matching.complete().is_err() {
                return None;
            }
            for group in matching.inner() {
                let Some(members) = matching.around(group, largest) else { continue };
                let size =
                    |groups: &[usize]| groups.iter().map(|&it| notes.size(it)).sum::<usize>();
                if size(&members.outer) > size(&members.inner) {
                    let effort = members.effort(notes);
                    if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                        best = Some((effort, members));
                    }
                }
            }
        }
        best.map(|(_, members)| (members.hall_set(notes), members.ruled_out(notes)))
    }

    /// A small one that needs more room than it has, with up to `largest` inner groups.
    pub fn overflowing(notes: &Notes, largest: usize) -> Option<Self> {
        let hall_sets = Matching::all(notes).filter_map(|mut matching| {
            let unmatched = matching.complete().err()?;
            matching.around(unmatched, largest)
        });
        hall_sets.min_by_key(|it| it.inner.len()).map(|it| it.hall_set(notes))
    }
}

/// A Hall set's groups by number, in any order.
struct Members {
    inner: Vec<usize>,
    outer: Vec<usize>,
}

impl Members {
    fn hall_set(&self, notes: &Notes) -> HallSet {
        let units = |groups: &[usize]| {
            (0..notes.groups()).filter(|it| groups.contains(it)).map(|it| notes.unit(it)).collect()
        };
        HallSet { inner: units(&self.inner), outer: units(&self.outer) }
    }

    fn ruled_out(&self, notes: &Notes) -> Vec<Square> {
        let is_in = |groups: &[usize], square| {
            notes.model.groups_of(square).iter().any(|it| groups.contains(it))
        };
        let out = notes.free.ones().filter(|&it| is_in(&self.outer, it) && !is_in(&self.inner, it));
        out.map(|it| notes.model.squares[it]).collect()
    }

    /// Lines are easier to see side by side than scattered.
    fn effort(&self, notes: &Notes) -> usize {
        let mut effort = 0;
        for groups in [&self.inner, &self.outer] {
            for &group in groups {
                let is_region = matches!(notes.unit(group), Unit::House(House::Region(_)));
                effort += if is_region || groups.contains(&(group + 1)) { 1 } else { 3 };
            }
        }
        effort
    }
}

struct Matching<'a> {
    notes: &'a Notes<'a>,
    inner_family: usize,
    outer_family: usize,
    /// For each place of each outer group, the inner group that has it.
    owners: Vec<[Option<usize>; MAX_PER_HOUSE as usize]>,
}

impl<'a> Matching<'a> {
    /// An empty one for each two families.
    fn all(notes: &'a Notes) -> impl Iterator<Item = Self> {
        let families = (0..notes.families).rev();
        let pairs = families.flat_map(|inner| (0..notes.families).map(move |outer| (inner, outer)));
        pairs.filter(|(inner, outer)| inner != outer).map(|(inner_family, outer_family)| {
            let owners = vec![Default::default(); notes.groups()];
            Self { notes, inner_family, outer_family, owners }
        })
    }

    fn inner(&self) -> impl Iterator<Item = usize> + use<'a> {
        let Self { notes, inner_family, .. } = *self;
        notes.needed().filter(move |&it| notes.model.groups[it].family == inner_family)
    }

    /// The outer group of each free square of an inner one.
    fn reached(&self, group: usize) -> impl Iterator<Item = usize> + use<'a> {
        let Self { notes, outer_family, .. } = *self;
        notes.squares(group).map(move |it| notes.model.groups_of(it)[outer_family])
    }

    /// Fails with a group for which there are too few places.
    fn complete(&mut self) -> Result<(), usize> {
        let mut is_seen = vec![false; self.owners.len()];
        for group in self.inner() {
            for _ in 0..self.notes.room(group) {
                is_seen.fill(false);
                if !self.find_place(group, &mut is_seen) {
                    return Err(group);
                }
            }
        }
        Ok(())
    }

    /// Takes a spare place, or else one whose owner can move.
    fn find_place(&mut self, group: usize, is_seen: &mut [bool]) -> bool {
        for outer in self.reached(group) {
            let places = &mut self.owners[outer][..self.notes.room(outer)];
            if let Some(spare) = places.iter_mut().find(|it| it.is_none()) {
                *spare = Some(group);
                return true;
            }
        }
        for outer in self.reached(group) {
            if std::mem::replace(&mut is_seen[outer], true) {
                continue;
            }
            for place in 0..self.notes.room(outer) {
                if self.owners[outer][place].is_some_and(|it| self.find_place(it, is_seen)) {
                    self.owners[outer][place] = Some(group);
                    return true;
                }
            }
        }
        false
    }

    fn around(&self, group: usize, largest: usize) -> Option<Members> {
        let mut members = Members { inner: vec![group], outer: Vec::new() };
        let mut followed = 0;
        while let Some(&inner) = members.inner.get(followed) {
            followed += 1;
            for outer in self.reached(inner) {
                if members.outer.contains(&outer) {
                    continue;
                }
                members.outer.push(outer);
                for &owner in &self.owners[outer][..self.notes.room(outer)] {
                    if !members.inner.contains(&owner?) {
                        members.inner.push(owner?);
                    }
                }
                if members.inner.len() > largest {
                    return None;
                }
            }
        }
        Some(members)
    }
}
