//! What a person knows part of the way through a puzzle: where pieces stand, and which squares are free.

use std::ops::Deref;

use super::layout::Layout;
use super::mask::Mask;
use crate::puzzle::Sign;
use crate::puzzle::limits::MAX_STARS_SIDE;

/// The rooms of this many groups are written down. That covers all that can hold several pieces.
const WRITTEN: usize = 3 * MAX_STARS_SIDE as usize;

/// The part of the notes that changes, for whoever keeps it between steps.
#[derive(Clone, Copy)]
pub struct Marks<const W: usize> {
    pub free: Mask<W>,
    pieces: Mask<W>,
    rooms: [u8; WRITTEN],
    pub missing: usize,
}

#[derive(Clone, Copy)]
pub struct Notes<'a, const W: usize> {
    pub layout: &'a Layout<W>,
    pub marks: Marks<W>,
}

impl<const W: usize> Deref for Notes<'_, W> {
    type Target = Marks<W>;

    fn deref(&self) -> &Marks<W> {
        &self.marks
    }
}

impl<'a, const W: usize> Notes<'a, W> {
    pub fn blank(layout: &'a Layout<W>) -> Self {
        let marks = Marks {
            free: (0..layout.squares.len()).collect(),
            pieces: Mask::EMPTY,
            rooms: std::array::from_fn(|it| layout.groups.get(it).map_or(0, |it| it.room as u8)),
            missing: layout.missing,
        };
        Self { layout, marks }
    }

    /// The groups that still need a piece.
    pub fn needed(&self) -> impl Iterator<Item = usize> + '_ {
        self.layout.needed.iter().copied().filter(|&it| self.room(it) > 0)
    }

    /// How many more pieces a group can take.
    pub fn room(&self, group: usize) -> usize {
        match self.rooms.get(group) {
            Some(&room) => room.into(),
            None => (!self.pieces.meets(self.layout.groups[group].squares)).into(),
        }
    }

    /// The free squares of a group.
    pub fn squares(&self, group: usize) -> Mask<W> {
        self.free & self.layout.groups[group].squares
    }

    /// The squares that a piece on this one would take or rule out.
    pub fn reach(&self, square: usize) -> Mask<W> {
        let filled = self.layout.groups_of(square).filter(|&it| self.room(it) == 1);
        self.layout.attacks[square] | self.layout.union(filled)
    }

    /// The squares must be free, and for a piece there must be one at most.
    pub fn mark(&mut self, sign: Sign, squares: Mask<W>) {
        match (sign, squares.first()) {
            (Sign::Piece, Some(square)) => {
                self.marks.free = self.free - self.reach(square);
                self.marks.pieces.insert(square);
                self.marks.missing = self.missing.saturating_sub(1);
                for group in self.layout.groups_of(square).filter(|&it| it < WRITTEN) {
                    self.marks.rooms[group] -= 1;
                }
            }
            _ => self.marks.free = self.free - squares,
        }
    }

    pub fn with(mut self, sign: Sign, square: usize) -> Self {
        self.mark(sign, Mask::of(square));
        self
    }
}
