//! A puzzle's rules as groups of squares, each with a least and a most. The searches see only these.
//!
//! The groups come in families. A sliding piece has a family for each direction. Stars have rows, columns
//! and regions, and then the four ways to tile the board with 2×2 blocks. Each of those families holds
//! every square once, which gives the searches their bounds. A family that comes after them need not.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{Axis, Direction, House, Placement, Puzzle, Regions, Rules, Square, Stretch};

/// What a group is, to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Stretch(Stretch),
    House(House),
    /// Squares that all touch.
    TwoByTwo,
}

impl Unit {
    pub fn stretch(self) -> Option<Stretch> {
        if let Self::Stretch(stretch) = self { Some(stretch) } else { None }
    }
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
    /// It holds one piece at most.
    pub fn of_one(unit: Unit, family: usize, members: Vec<Member>) -> Self {
        Self { unit, family, least: 0, most: 1, members }
    }

    /// What is left of it once it holds some pieces.
    pub fn holding<Other>(&self, pieces: usize, members: Vec<Other>) -> Group<Other> {
        let Self { unit, family, least, most, .. } = *self;
        Group { unit, family, least: least.saturating_sub(pieces), most: most - pieces, members }
    }
}

impl Puzzle {
    /// Family by family.
    pub fn groups(&self) -> Vec<Group<Square>> {
        match &self.rules {
            Rules::Chess { .. } => {
                let family = |it: Stretch| {
                    self.piece()
                        .slides()
                        .iter()
                        .take_while(|&&direction| direction < it.direction)
                        .count()
                };
                self.stretches()
                    .map(|it| Group::of_one(Unit::Stretch(it), family(it), it.squares().collect()))
                    .collect()
            }
            Rules::Stars(regions) => houses(regions).chain(two_by_twos(regions)).collect(),
        }
    }

    /// The houses that a square lies in, if the rules have any.
    pub fn houses_of(&self, square: Square) -> impl Iterator<Item = House> {
        self.regions().into_iter().flat_map(move |it| it.houses_of(square))
    }

    pub fn squares_of(&self, house: House) -> impl Iterator<Item = Square> {
        self.regions().into_iter().flat_map(move |it| it.squares_of(house))
    }

    /// Each house, and how many of the pieces stand in it.
    pub fn house_counts(&self, pieces: &[Square]) -> impl Iterator<Item = (House, usize)> {
        let held = |house| {
            pieces.iter().flat_map(|&it| self.houses_of(it)).filter(|&it| it == house).count()
        };
        self.regions().into_iter().flat_map(Regions::houses).map(move |house| (house, held(house)))
    }

    /// The houses that have no room for another piece.
    pub fn full_houses(&self, pieces: &[Square]) -> Vec<House> {
        let full = self.house_counts(pieces).filter(|&(_, held)| held >= self.per_line() as usize);
        full.map(|(house, _)| house).collect()
    }

    /// Whether the pieces leave no open square for another.
    pub fn is_filled_by(&self, pieces: &Placement) -> bool {
        let mut filled = self.groups();
        filled.retain(|it| it.members.iter().filter(|&&it| pieces.contains(it)).count() >= it.most);
        let taken =
            Vec::from_iter(filled.into_iter().flat_map(|it| it.members).chain(pieces.squares()));
        self.blocked.edited(&taken, &[]).len() as u64 == self.shape().area()
    }

    /// The square must be on the board, and no wall.
    pub fn stretch_through(&self, square: Square, direction: Direction) -> Stretch {
        let reach = |steps| {
            successors(Some(square), move |&it| Some(direction.step(it, steps)))
                .take_while(|&it| self.is_passable(it))
        };
        let first = reach(-1).last().unwrap_or(square);
        Stretch { direction, first, length: (reach(-1).count() + reach(1).count() - 1) as u32 }
    }

    /// All that the piece attacks along, by direction and then by first square. Takes O(area).
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> + '_ {
        self.piece().slides().iter().flat_map(move |&direction| {
            let is_first = move |&it: &Square| {
                self.is_passable(it) && !self.is_passable(direction.step(it, -1))
            };
            self.shape()
                .squares()
                .filter(is_first)
                .map(move |it| self.stretch_through(it, direction))
        })
    }

    fn is_passable(&self, square: Square) -> bool {
        self.shape().contains(square) && !self.is_wall(square)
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
                Group::of_one(Unit::TwoByTwo, family, members)
            })
        })
    })
}

#[test]
fn two_squares_share_a_stretch_exactly_when_one_attacks_the_other() {
    for puzzle in crate::testing::general_puzzles(300, 6) {
        let stretches = Vec::from_iter(puzzle.stretches().map(|it| Vec::from_iter(it.squares())));
        let squares = Vec::from_iter(puzzle.shape().squares().filter(|&it| !puzzle.is_wall(it)));
        for (nth, a) in squares.iter().enumerate() {
            for b in &squares[..nth] {
                let shared = stretches.iter().filter(|it| it.contains(a) && it.contains(b));
                assert_eq!(shared.count(), usize::from(puzzle.attacks(*a, *b)), "{puzzle:?}");
            }
        }
    }
}
