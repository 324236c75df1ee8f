//! What a person knows part of the way through a puzzle: which squares are still free, and
//! which groups still need a piece.
//!
//! A group is needed if it has a least, or if its family is tight: only as many of its groups have a
//! free square as pieces are missing. Either way, every solution fills all its room. Placing a piece
//! costs as much as the squares that it attacks.

use fixedbitset::FixedBitSet;

use crate::general::Model;
use crate::puzzle::{Axis, House, Puzzle, Unit};

#[derive(Clone)]
pub struct Notes<'a> {
    pub model: &'a Model,
    pub free: FixedBitSet,
    pub missing: usize,
    /// How many families a person reasons about. The later ones only keep stars from touching,
    /// or on a classic board, queens off each other's diagonals.
    pub families: usize,
    /// For the groups of those families.
    tallies: Vec<Tally>,
    /// The number of the first region, or of no group.
    first_region: usize,
    /// Whether the rules ask for a piece in every row and column, as they do for stars.
    is_classic: bool,
}

#[derive(Clone, Copy)]
struct Tally {
    free: u16,
    room: u8,
    is_needed: bool,
}

impl<'a> Notes<'a> {
    /// `model` is what is left of the puzzle, in which so many pieces are `missing`.
    pub fn of(puzzle: &Puzzle, model: &'a Model, missing: usize) -> Self {
        let is_classic = puzzle.is_classic();
        let mut tallies = Vec::new();
        let mut families = 0;
        for family in model.groups.chunk_by(|a, b| a.family == b.family) {
            if family[0].unit == Unit::TwoByTwo
                || is_classic && family[0].family >= Axis::BOTH.len()
            {
                break;
            }
            families = family[0].family + 1;
            tallies.extend(family.iter().map(|group| Tally {
                free: group.members.len() as u16,
                room: group.most as u8,
                is_needed: group.least > 0 || family.len() == missing,
            }));
        }
        let is_region =
            |&it: &usize| matches!(model.groups[it].unit, Unit::House(House::Region(_)));
        let first_region = (0..tallies.len()).find(is_region).unwrap_or(tallies.len());
        Self {
            model,
            free: model.start().free,
            missing,
            families,
            tallies,
            first_region,
            is_classic,
        }
    }

    /// How many groups a person reasons about.
    pub fn groups(&self) -> usize {
        self.tallies.len()
    }

    /// The groups that still need a piece. Regions catch the eye, so they come first.
    pub fn needed(&self) -> impl Iterator<Item = usize> + '_ {
        let groups = (self.first_region..self.groups()).chain(0..self.first_region);
        groups.filter(|&it| self.tallies[it].is_needed && self.tallies[it].room > 0)
    }

    /// How many more pieces a group can take.
    pub fn room(&self, group: usize) -> usize {
        self.tallies[group].room.into()
    }

    /// How many free squares a group has.
    pub fn size(&self, group: usize) -> usize {
        self.tallies[group].free.into()
    }

    /// The free squares of a group.
    pub fn squares(&self, group: usize) -> impl Iterator<Item = usize> + '_ {
        self.model.groups[group].members.iter().copied().filter(|&it| self.free.contains(it))
    }

    pub fn unit(&self, group: usize) -> Unit {
        let group = &self.model.groups[group];
        match group.unit {
            Unit::Stretch(line) if self.is_classic => {
                Unit::House(House::Line(line.first.line(Axis::BOTH[group.family])))
            }
            unit => unit,
        }
    }

    /// Whether a person counts the stretches of every direction, since no line needs a piece by rule.
    pub fn counts_stretches(&self) -> bool {
        self.model.is_of_stretches() && !self.is_classic
    }

    /// Whether a needed group's pieces fit on its free squares, without touching.
    pub fn can_fill(&self, group: usize) -> bool {
        let room = self.room(group);
        self.size(group) > cramped(room)
            || room > 1 && self.fit(&self.model.groups[group].members, room, &|_| true)
    }

    /// A square without which a needed group cannot be filled.
    pub fn vital_square(&self, group: usize) -> Option<usize> {
        let room = self.room(group);
        if self.size(group) == room {
            return self.squares(group).next();
        }
        if self.size(group) > cramped(room) + 1 {
            return None;
        }
        let members = &self.model.groups[group].members;
        self.squares(group).find(|&square| !self.fit(members, room, &|it| it != square))
    }

    fn fit(&self, squares: &[usize], stars: usize, is_allowed: &dyn Fn(usize) -> bool) -> bool {
        let touch = |a: usize, b: usize| self.model.squares[a].touches(self.model.squares[b]);
        squares.iter().enumerate().any(|(nth, &first)| {
            let is_still_allowed = |it| !touch(first, it) && is_allowed(it);
            self.free.contains(first)
                && is_allowed(first)
                && (stars == 1 || self.fit(&squares[nth + 1..], stars - 1, &is_still_allowed))
        })
    }

    /// Puts a piece on a free square.
    pub fn place(&mut self, square: usize) {
        let model = self.model;
        self.missing -= 1;
        self.rule_out(square);
        for &group in model.groups_of(square) {
            if let Some(tally) = self.tallies.get_mut(group) {
                tally.room -= 1;
                if tally.room > 0 {
                    continue;
                }
            }
            for &member in &model.groups[group].members {
                self.rule_out(member);
            }
        }
    }

    pub fn with(&self, square: usize) -> Self {
        let mut notes = self.clone();
        notes.place(square);
        notes
    }

    pub fn rule_out(&mut self, square: usize) {
        if self.free.contains(square) {
            self.free.remove(square);
            for &group in &self.model.groups_of(square)[..self.families] {
                self.tallies[group].free -= 1;
            }
        }
    }
}

/// The most squares that may be too few for some stars. Taken in order, a star uses up five at most.
fn cramped(stars: usize) -> usize {
    5 * (stars - 1)
}
