//! A model as a person sees it: the groups that they reason about, as masks.
//!
//! A group is *needed* if every solution fills all its room. That is so if it has a least, or if only as
//! many groups of its family have a free square as pieces are missing.

use std::ops::Range;

use super::mask::Mask;
use crate::general::Model;
use crate::puzzle::{Axis, Direction, House, Puzzle, Square, Unit};

/// The family of the regions. Those of the rows and the columns are their axes.
pub const REGIONS: usize = 2;

pub struct Group<const W: usize> {
    pub unit: Unit,
    pub family: usize,
    pub room: usize,
    pub squares: Mask<W>,
}

pub struct Layout<const W: usize> {
    pub squares: Vec<Square>,
    /// Family by family. They leave out the 2×2 blocks of stars, the diagonals of a classic board, and the
    /// knight's moves outside the pairing.
    pub groups: Vec<Group<W>>,
    /// The groups of each family.
    pub families: Vec<Range<usize>>,
    /// Regions catch the eye, so they come first.
    pub needed: Vec<usize>,
    /// Each square's group in each family.
    crossings: Vec<[u16; Direction::ALL.len()]>,
    /// For each square, itself and those that it clashes with in the groups that are left out.
    pub attacks: Vec<Mask<W>>,
    /// For each square, the two 2×2 blocks that have it in their top row. Empty unless houses hold several.
    pub blocks: Vec<[Mask<W>; 2]>,
    pub most_to_a_group: usize,
    pub missing: usize,
    /// Whether a person counts the groups of every family, since none needs a piece by rule.
    pub counts_groups: bool,
}

impl<const W: usize> Layout<W> {
    /// `model` is what is left of the puzzle, in which so many pieces are `missing`.
    pub fn new(puzzle: &Puzzle, model: &Model, missing: usize) -> Self {
        let is_classic = puzzle.is_classic();
        let count = model.squares.len();
        let mut layout = Self {
            squares: model.squares.clone(),
            groups: Vec::new(),
            families: Vec::new(),
            needed: Vec::new(),
            crossings: vec![Default::default(); count],
            attacks: (0..count).map(Mask::of).collect(),
            blocks: if puzzle.per_line() > 1 { blocks(model) } else { Vec::new() },
            most_to_a_group: puzzle.per_line() as usize,
            missing,
            counts_groups: !model.has_quotas() && !is_classic,
        };
        let families = match puzzle.regions() {
            Some(_) => REGIONS + 1,
            None if is_classic => Axis::BOTH.len(),
            None => model.families,
        };
        for family in model.groups.chunk_by(|a, b| a.family == b.family) {
            let number = family[0].family;
            if number >= families {
                for group in family {
                    let squares = group.members.iter().copied().collect();
                    group
                        .members
                        .iter()
                        .for_each(|&it| layout.attacks[it] = layout.attacks[it] | squares);
                }
                continue;
            }
            let numbers = layout.groups.len()..layout.groups.len() + family.len();
            for (nth, group) in numbers.clone().zip(family) {
                let unit = match group.unit {
                    Unit::Stretch(it) if is_classic => {
                        Unit::House(House::Line(it.first.line(Axis::BOTH[number])))
                    }
                    unit => unit,
                };
                let squares = group.members.iter().copied().collect();
                layout.groups.push(Group { unit, family: number, room: group.most, squares });
                group.members.iter().for_each(|&it| layout.crossings[it][number] = nth as u16);
                layout.needed.extend((group.least > 0 || family.len() == missing).then_some(nth));
            }
            layout.families.push(numbers);
        }
        layout
            .needed
            .sort_by_key(|&it| !matches!(layout.groups[it].unit, Unit::House(House::Region(_))));
        layout
    }

    pub fn group_of(&self, square: usize, family: usize) -> usize {
        self.crossings[square][family].into()
    }

    pub fn groups_of(&self, square: usize) -> impl Iterator<Item = usize> + '_ {
        self.crossings[square][..self.families.len()].iter().map(|&it| it.into())
    }

    /// The squares of all these groups.
    pub fn union(&self, groups: impl IntoIterator<Item = usize>) -> Mask<W> {
        groups.into_iter().fold(Mask::EMPTY, |all, it| all | self.groups[it].squares)
    }

    /// The pairs of knights and their single squares, if each needs a piece.
    pub fn pairing(&self) -> Vec<Unit> {
        self.needed
            .iter()
            .map(|&it| self.groups[it].unit)
            .filter(|it| matches!(it, Unit::Pair(_)))
            .collect()
    }

    pub fn has_several_to_a_house(&self) -> bool {
        self.most_to_a_group > 1
    }

    /// Gives a square of a board of stars to another region.
    pub fn move_to(&mut self, square: usize, region: usize) {
        let [from, to] = [self.group_of(square, REGIONS), self.families[REGIONS].start + region];
        self.groups[from].squares = self.groups[from].squares - Mask::of(square);
        self.groups[to].squares.insert(square);
        self.crossings[square][REGIONS] = to as u16;
    }
}

fn blocks<const W: usize>(model: &Model) -> Vec<[Mask<W>; 2]> {
    let block = |Square { row, column }: Square, other_column: u32| {
        let corners =
            [(row, column), (row, other_column), (row + 1, column), (row + 1, other_column)];
        corners
            .into_iter()
            .filter_map(|(row, column)| model.number_of(Square::new(row, column)))
            .collect()
    };
    let both = |&it: &Square| [block(it, it.column + 1), block(it, it.column.wrapping_sub(1))];
    model.squares.iter().map(both).collect()
}
