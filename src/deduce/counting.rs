//! Counts the room of some squares, by splitting them into 2×2 blocks, which hold one star each.

use smallvec::SmallVec;

use super::layout::REGIONS;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::{Axis, Technique};

/// Groups by number. Most counts name few, and trials make very many counts.
pub type Groups = SmallVec<[usize; 4]>;

/// A [`crate::puzzle::Count`] without its numbers, which can be worked out on any board.
#[derive(Clone)]
pub struct Argument {
    pub technique: Technique,
    /// In order. With none, it is the whole board that needs the pieces.
    pub needy: Groups,
    pub outer: Groups,
    /// How the needy squares outside the outer groups fall into parts.
    pub split: Split,
}

#[derive(Clone, Copy)]
pub enum Split {
    /// By the groups of a family.
    Family(usize),
    /// Two neighbouring lines of this axis, into blocks.
    Strip(Axis),
}

impl<const W: usize> Notes<'_, W> {
    /// Whether so many blocks can cover the squares. The first square lies at the top of its block, which
    /// leaves two choices, so this takes 2 to the power of `blocks` steps at worst.
    pub fn splits(&self, squares: Mask<W>, blocks: usize) -> bool {
        if blocks == 0 {
            return squares.is_empty();
        }
        let Some(first) = squares.first() else { return true };
        let [right, left] = self.layout.blocks[first];
        let [right, left] = [squares - right, squares - left];
        if blocks == 1 {
            return right.is_empty() || left.is_empty();
        }
        self.splits(right, blocks - 1)
            || !(right - left).is_empty() && self.splits(left, blocks - 1)
    }

    /// How many pieces some squares of a group have room for.
    pub fn room_of(&self, squares: Mask<W>, group: usize) -> usize {
        let most = self.room(group);
        if squares.is_empty() {
            return 0;
        }
        (1..most).find(|&blocks| self.splits(squares, blocks)).unwrap_or(most)
    }

    /// How many blocks cover some squares of two neighbouring lines. Each starts at the first square left.
    pub fn blocks_along(&self, mut squares: Mask<W>, axis: Axis) -> usize {
        let across = self.layout.families[axis.other() as usize].clone();
        let mut blocks = 0;
        for line in across.clone() {
            let group = &self.layout.groups[line];
            if squares.meets(group.squares) {
                blocks += 1;
                if line + 1 < across.end && self.are_neighbours(line, line + 1) {
                    squares = squares - self.layout.groups[line + 1].squares;
                }
            }
        }
        blocks
    }

    pub fn are_neighbours(&self, first: usize, second: usize) -> bool {
        self.layout.groups[first].unit.is_just_before(self.layout.groups[second].unit)
    }

    /// Some squares by their groups of a family: each group, and its part of them.
    pub fn parts(
        &self,
        mut squares: Mask<W>,
        family: usize,
    ) -> impl Iterator<Item = (usize, Mask<W>)> + '_ {
        std::iter::from_fn(move || {
            let group = self.layout.group_of(squares.first()?, family);
            let part = squares & self.layout.groups[group].squares;
            squares = squares - part;
            Some((group, part))
        })
    }

    /// As [`Self::parts`] by regions, but quicker for many squares.
    pub fn by_regions(&self, squares: Mask<W>) -> impl Iterator<Item = (usize, Mask<W>)> + '_ {
        let parts = self.layout.families[REGIONS]
            .clone()
            .map(move |it| (it, squares & self.layout.groups[it].squares));
        parts.filter(|(_, part)| !part.is_empty())
    }

    /// The room of some squares, added up region by region.
    pub fn room_by_regions(&self, squares: Mask<W>) -> usize {
        self.by_regions(squares).map(|(region, part)| self.room_of(part, region)).sum()
    }

    pub fn rooms(&self, groups: &[usize]) -> usize {
        groups.iter().map(|&it| self.room(it)).sum()
    }

    pub fn need(&self, argument: &Argument) -> usize {
        if argument.needy.is_empty() { self.missing } else { self.rooms(&argument.needy) }
    }

    /// The free squares of the needy groups that lie in no outer one.
    pub fn remainder(&self, Argument { needy, outer, .. }: &Argument) -> Mask<W> {
        let union = |groups: &[usize]| self.layout.union(groups.iter().copied());
        if needy.is_empty() { self.free } else { (self.free & union(needy)) - union(outer) }
    }

    /// The room less the need. If it is negative, the board has no solution.
    pub fn slack(&self, argument: &Argument) -> isize {
        let remainder = self.remainder(argument);
        let room = match argument.split {
            Split::Family(family) => {
                self.parts(remainder, family).map(|(group, part)| self.room_of(part, group)).sum()
            }
            Split::Strip(axis) => self.blocks_along(remainder, axis),
        };
        (self.rooms(&argument.outer) + room) as isize - self.need(argument) as isize
    }

    /// Of some squares that must hold so many pieces, one that they cannot do without.
    pub fn vital(&self, squares: Mask<W>, pieces: usize) -> Option<usize> {
        if squares.len() <= pieces {
            return squares.first();
        }
        if pieces == 1 || !self.splits(squares, pieces) {
            return None;
        }
        squares.iter().find(|&it| self.splits(squares - Mask::of(it), pieces - 1))
    }

    /// The free squares that a piece on one of these would take or rule out.
    pub fn near(&self, squares: Mask<W>) -> Mask<W> {
        self.free & squares.iter().fold(Mask::EMPTY, |near, it| near | self.reach(it))
    }

    /// The free squares on which a piece would leave some squares too little room for so many pieces.
    pub fn spoilers(&self, squares: Mask<W>, pieces: usize) -> Mask<W> {
        if pieces == 1 {
            // A piece reaches a square exactly if a piece there would reach it.
            let mut spoilers = self.free - squares;
            let mut squares = squares.iter();
            while !spoilers.is_empty()
                && let Some(square) = squares.next()
            {
                spoilers = spoilers & self.reach(square);
            }
            return spoilers;
        }
        // One star seldom takes more than two blocks.
        if !self.splits(squares, pieces + 1) {
            return Mask::EMPTY;
        }
        self.near(squares).filtered(|square| {
            let others = pieces - usize::from(squares.contains(square));
            self.splits(squares - self.reach(square), others - 1)
        })
    }
}
