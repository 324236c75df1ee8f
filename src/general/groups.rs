//! Turns a puzzle's rules into groups of squares, each with a least and a most. A new rule enters here.
//!
//! The groups come in families, and each square that is no wall lies in one group of each. A sliding
//! piece has a family for each direction. Stars have rows, columns and regions, and then the four ways to
//! tile the board with 2×2 blocks.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Axis, House, Puzzle, Regions, Square, Stretch};

/// What a group is, to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Stretch(Stretch),
    House(House),
    /// Squares that all touch.
    TwoByTwo,
}

/// Its members are squares, or in a model their numbers. They are in order.
#[derive(Clone)]
pub struct Group<Member = usize> {
    pub unit: Unit,
    pub family: usize,
    pub least: usize,
    pub most: usize,
    pub members: Vec<Member>,
}

impl<Member> Group<Member> {
    /// What is left of it once it holds some pieces.
    pub fn holding<Other>(&self, pieces: usize, members: Vec<Other>) -> Group<Other> {
        let Self { unit, family, least, most, .. } = *self;
        Group { unit, family, least: least.saturating_sub(pieces), most: most - pieces, members }
    }
}

/// Family by family.
pub fn of(puzzle: &Puzzle) -> Vec<Group<Square>> {
    match puzzle.regions() {
        Some(regions) => houses(regions).chain(two_by_twos(regions)).collect(),
        None => puzzle.stretches().map(stretch).collect(),
    }
}

fn stretch(stretch: Stretch) -> Group<Square> {
    let family = stretch.direction as usize;
    Group {
        unit: Unit::Stretch(stretch),
        family,
        least: 0,
        most: 1,
        members: stretch.squares().collect(),
    }
}

fn houses(regions: &Regions) -> impl Iterator<Item = Group<Square>> {
    let stars = regions.per_house() as usize;
    regions.houses().map(move |house| {
        let family = match house {
            House::Line(line) => line.axis as usize,
            House::Region(_) => Axis::BOTH.len(),
        };
        let members = regions.squares_of(house).collect();
        Group { unit: Unit::House(house), family, least: stars, most: stars, members }
    })
}

fn two_by_twos(regions: &Regions) -> impl Iterator<Item = Group<Square>> {
    let shape = regions.shape();
    (3..).zip([(0, 0), (0, 1), (1, 0), (1, 1)]).flat_map(move |(family, (down, across))| {
        // The last row and column of each block. Those at the edges are cut short.
        let ends = move |first| (first..=shape.rows).step_by(2);
        ends(down).flat_map(move |row: u32| {
            ends(across).map(move |column: u32| {
                let corners = [(1, 1), (1, 0), (0, 1), (0, 0)];
                let squares = corners
                    .map(|(up, left)| Square::new(row.wrapping_sub(up), column.wrapping_sub(left)));
                let members = squares.into_iter().filter(|&it| shape.contains(it)).collect();
                Group { unit: Unit::TwoByTwo, family, least: 0, most: 1, members }
            })
        })
    })
}
