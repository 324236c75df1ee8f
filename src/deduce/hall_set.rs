//! Finds Hall sets: groups that need all the room of the groups that they lie in, such as three
//! regions within three rows, or that need more than all.
//!
//! It matches each piece that one family needs to a place in a group of another. A Hall set must use every
//! place that it reaches, so it holds the owners of those places too. Following owners from a group thus
//! gives the smallest Hall set around it, or reaches a spare place and shows that there is none. A matching
//! costs a pass over the free squares for each piece, at worst.

use std::ops::Range;

use smallvec::smallvec;

use super::counting::{Argument, Groups, Split};
use super::deduction::Deduction;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::limits::MAX_PER_HOUSE;
use crate::puzzle::{House, Technique, Unit};

impl<const W: usize> Notes<'_, W> {
    /// One group that fills one other.
    pub fn hall_set_of_one(&self) -> Option<Deduction<W>> {
        self.needed().find_map(|inner| {
            let squares = self.squares(inner);
            let outer = self.layout.groups_of(squares.first()?).find(|&outer| {
                let around = self.squares(outer);
                self.room(outer) == self.room(inner)
                    && around != squares
                    && (squares - around).is_empty()
            })?;
            Some(Members { inner: smallvec![inner], outer: smallvec![outer] }.deduction(self))
        })
    }

    /// The easiest to see of those that rule out some squares, with up to `largest` inner groups.
    pub fn filling_hall_set(&self, largest: usize) -> Option<Deduction<W>> {
        let mut best: Option<(usize, Members)> = None;
        for mut matching in Matching::all(self) {
            matching.complete().ok()?;
            for group in matching.inner() {
                let Some(members) = matching.around(group, largest) else { continue };
                if !members.ruled_out(self).is_empty() {
                    let effort = members.effort(self);
                    if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                        best = Some((effort, members));
                    }
                }
            }
        }
        best.map(|(_, members)| members.deduction(self))
    }

    /// A small one that needs more room than it has, with up to `largest` inner groups.
    pub fn overflowing_hall_set(&self, largest: usize) -> Option<Argument> {
        let hall_sets = Matching::all(self).filter_map(|mut matching| {
            let unmatched = matching.complete().err()?;
            matching.around(unmatched, largest)
        });
        hall_sets.min_by_key(|it| it.inner.len()).map(|it| it.argument(self))
    }
}

fn is_region<const W: usize>(notes: &Notes<W>, group: usize) -> bool {
    matches!(notes.layout.groups[group].unit, Unit::House(House::Region(_)))
}

/// A Hall set's groups by number, in any order.
struct Members {
    inner: Groups,
    outer: Groups,
}

impl Members {
    fn argument<const W: usize>(self, notes: &Notes<W>) -> Argument {
        let Self { inner: mut needy, mut outer } = self;
        needy.sort_unstable();
        outer.sort_unstable();
        let technique = match outer.first() {
            _ if is_region(notes, needy[0]) => Technique::Undercounting,
            Some(&outer) if is_region(notes, outer) => Technique::Overcounting,
            _ => Technique::HallSet,
        };
        Argument {
            technique,
            split: Split::Family(notes.layout.groups[needy[0]].family),
            needy,
            outer,
        }
    }

    fn ruled_out<const W: usize>(&self, notes: &Notes<W>) -> Mask<W> {
        let [inner, outer] =
            [&self.inner, &self.outer].map(|it| notes.layout.union(it.iter().copied()));
        (notes.free & outer) - inner
    }

    fn deduction<const W: usize>(self, notes: &Notes<W>) -> Deduction<W> {
        Deduction::ruling_out(self.ruled_out(notes), self.argument(notes))
    }

    /// Lines are easier to see side by side than scattered.
    fn effort<const W: usize>(&self, notes: &Notes<W>) -> usize {
        let mut effort = 0;
        for groups in [&self.inner, &self.outer] {
            for &group in groups {
                effort +=
                    if is_region(notes, group) || groups.contains(&(group + 1)) { 1 } else { 3 };
            }
        }
        effort
    }
}

struct Matching<'a, const W: usize> {
    notes: &'a Notes<'a, W>,
    inner_family: usize,
    /// For each inner group in turn, the outer groups that its free squares lie in, and where those start.
    reached: Vec<usize>,
    starts: Vec<usize>,
    /// For each place of each outer group, the inner group that has it.
    owners: Vec<[Option<u16>; MAX_PER_HOUSE as usize]>,
}

impl<'a, const W: usize> Matching<'a, W> {
    /// An empty one for each two families.
    fn all(notes: &'a Notes<W>) -> impl Iterator<Item = Self> {
        let families = (0..notes.layout.families.len()).rev();
        let pairs = families
            .flat_map(|inner| (0..notes.layout.families.len()).map(move |outer| (inner, outer)));
        pairs
            .filter(|(inner, outer)| inner != outer)
            .map(|(inner, outer)| Self::new(notes, inner, outer))
    }

    fn new(notes: &'a Notes<W>, inner_family: usize, outer_family: usize) -> Self {
        let layout = notes.layout;
        let mut reached = Vec::with_capacity(notes.free.len());
        let mut starts = Vec::with_capacity(layout.families[inner_family].len() + 1);
        for group in layout.families[inner_family].clone() {
            let start = reached.len();
            starts.push(start);
            notes.squares(group).iter().map(|it| layout.group_of(it, outer_family)).for_each(
                |outer| {
                    if !reached[start..].contains(&outer) {
                        reached.push(outer);
                    }
                },
            );
        }
        starts.push(reached.len());
        Self {
            notes,
            inner_family,
            reached,
            starts,
            owners: vec![Default::default(); layout.groups.len()],
        }
    }

    fn inner(&self) -> impl Iterator<Item = usize> + use<'a, W> {
        let Self { notes, inner_family, .. } = *self;
        notes.needed().filter(move |&it| notes.layout.groups[it].family == inner_family)
    }

    /// Where the outer groups of an inner one are in [`Self::reached`].
    fn places_of(&self, group: usize) -> Range<usize> {
        let nth = group - self.notes.layout.families[self.inner_family].start;
        self.starts[nth]..self.starts[nth + 1]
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
        for at in self.places_of(group) {
            let outer = self.reached[at];
            let places = &mut self.owners[outer][..self.notes.room(outer)];
            if let Some(spare) = places.iter_mut().find(|it| it.is_none()) {
                *spare = Some(group as u16);
                return true;
            }
        }
        for at in self.places_of(group) {
            let outer = self.reached[at];
            if std::mem::replace(&mut is_seen[outer], true) {
                continue;
            }
            for place in 0..self.notes.room(outer) {
                if self.owners[outer][place].is_some_and(|it| self.find_place(it.into(), is_seen)) {
                    self.owners[outer][place] = Some(group as u16);
                    return true;
                }
            }
        }
        false
    }

    fn around(&self, group: usize, largest: usize) -> Option<Members> {
        let mut members = Members { inner: smallvec![group], outer: Groups::new() };
        let mut followed = 0;
        while let Some(&inner) = members.inner.get(followed) {
            followed += 1;
            let reached = &self.reached[self.places_of(inner)];
            // Each outer group takes a piece at least.
            if reached.len() > largest * self.notes.layout.most_to_a_group {
                return None;
            }
            for &outer in reached {
                if members.outer.contains(&outer) {
                    continue;
                }
                members.outer.push(outer);
                for &owner in &self.owners[outer][..self.notes.room(outer)] {
                    let owner = owner?.into();
                    if !members.inner.contains(&owner) {
                        members.inner.push(owner);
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
