//! The deductions that look at one group, or at all the groups of one family.

use smallvec::smallvec;

use super::counting::{Argument, Groups, Split};
use super::deduction::Deduction;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::{Sign, Technique};

impl<const W: usize> Notes<'_, W> {
    fn about(&self, technique: Technique, group: usize) -> Argument {
        let split = Split::Family(self.layout.groups[group].family);
        Argument { technique, needy: smallvec![group], outer: Groups::new(), split }
    }

    /// For a group with just one piece to go, there are no blocks to speak of.
    fn about_room(&self, group: usize) -> Argument {
        self.about(
            if self.room(group) == 1 { Technique::Wipeout } else { Technique::Blocks },
            group,
        )
    }

    /// A needed group whose pieces do not fit, or a family with too few groups.
    pub fn starved(&self) -> Option<Argument> {
        let is_starved = |&group: &usize| match self.room(group) {
            1 => self.squares(group).is_empty(),
            stars => self.splits(self.squares(group), stars - 1),
        };
        let group = self.needed().find(is_starved);
        group
            .map(|it| self.about_room(it))
            .or_else(|| self.few_groups().find(|it| self.slack(it) < 0))
    }

    /// A square without which a needed group cannot be filled. Those that take no blocks come first.
    pub fn last_square(&self) -> Option<Deduction<W>> {
        if let Some(group) = self.needed().find(|&it| self.squares(it).len() <= self.room(it)) {
            let square = self.squares(group).first()?;
            return Some(Deduction::placing(square, self.about(Technique::LastSquare, group)));
        }
        self.needed().take_while(|_| self.layout.has_several_to_a_house()).find_map(|group| {
            let square = self.vital(self.squares(group), self.room(group))?;
            Some(Deduction::placing(square, self.about(Technique::Blocks, group)))
        })
    }

    /// The squares that would leave a needed group too little room. It takes the group that has the most.
    pub fn wipeout(&self) -> Option<Deduction<W>> {
        let found = self.needed().map(|it| (self.spoilers(self.squares(it), self.room(it)), it));
        let found = found.filter(|(squares, _)| !squares.is_empty());
        let (squares, group) = found.max_by_key(|&(squares, group)| (squares.len(), group))?;
        Some(Deduction::ruling_out(squares, self.about_room(group)))
    }

    pub fn harmless(&self) -> Option<Deduction<W>> {
        self.free.iter().take_while(|_| self.layout.counts_groups).find_map(|square| {
            let reached = self.free & self.reach(square);
            let group = self.layout.groups_of(square).find(|&it| self.squares(it) == reached)?;
            Some(Deduction::placing(square, self.about(Technique::Harmless, group)))
        })
    }

    /// A square on which a piece would leave too few groups of some family.
    pub fn costly(&self) -> Option<Deduction<W>> {
        let spare = Vec::from_iter(self.few_groups().map(|it| (self.slack(&it) as usize, it)));
        self.free.iter().take_while(|_| !spare.is_empty()).find_map(|square| {
            let (taken, left) = (self.free & self.reach(square), self.with(Sign::Piece, square));
            let emptied = |family| {
                self.parts(taken, family).filter(|&(it, _)| left.squares(it).is_empty()).count()
            };
            // The piece makes up for one of the groups that it empties.
            let (_, (_, argument)) = spare
                .iter()
                .enumerate()
                .find(|(family, (spare, _))| emptied(*family) > spare + 1)?;
            Some(Deduction::ruling_out(Mask::of(square), argument.clone()))
        })
    }

    /// One for each family, where a person counts groups.
    fn few_groups(&self) -> impl Iterator<Item = Argument> {
        let families = if self.layout.counts_groups { self.layout.families.len() } else { 0 };
        (0..families).map(|family| Argument {
            technique: Technique::Costly,
            needy: Groups::new(),
            outer: Groups::new(),
            split: Split::Family(family),
        })
    }
}
