//! A puzzle's rules as groups of squares, each with a least and a most. The searches see only these.
//!
//! The groups come in families. A sliding piece has a family for each direction. Kings have the four ways
//! to tile the board with 2×2 blocks, and stars have those after their rows, columns and regions. Knights
//! have each square on its own. Each of those families holds every square once, which gives the searches
//! their bounds. The pairs of squares that are a knight's move apart come last, and do not.

use std::iter::successors;

use super::{
    Axis, Direction, House, Piece, Placement, Puzzle, Regions, Shape, Square, Stretch, Unit,
};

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

impl Group<Square> {
    fn of_unit(unit: Unit, family: usize) -> Self {
        Self::of_one(unit, family, unit.squares())
    }
}

impl Puzzle {
    /// Family by family.
    pub fn groups(&self) -> Vec<Group<Square>> {
        let shape = self.shape();
        match (self.regions(), self.piece()) {
            (Some(regions), _) => houses(regions).chain(blocks(shape, 3)).collect(),
            (_, Piece::King) => blocks(shape, 0).collect(),
            (_, Piece::Knight) => knights_pairs(shape).collect(),
            (_, piece) => {
                let family = |it: Stretch| {
                    piece.slides().iter().take_while(|&&direction| direction < it.direction).count()
                };
                self.stretches().map(|it| Group::of_unit(Unit::Stretch(it), family(it))).collect()
            }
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
    fn stretch_through(&self, square: Square, direction: Direction) -> Stretch {
        let reach = |steps| {
            successors(Some(square), move |&it| Some(direction.step(it, steps)))
                .take_while(|&it| self.is_passable(it))
        };
        let first = reach(-1).last().unwrap_or(square);
        Stretch { direction, first, length: (reach(-1).count() + reach(1).count() - 1) as u32 }
    }

    /// All that the piece attacks along, by direction and then by first square. Takes O(area).
    fn stretches(&self) -> impl Iterator<Item = Stretch> + '_ {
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

fn blocks(shape: Shape, first_family: usize) -> impl Iterator<Item = Group<Square>> {
    // The first and the last line of each block, if the first block ends at `offset`.
    let spans = |count: u32, offset| {
        (offset..=count)
            .step_by(2)
            .map(move |last: u32| (last.saturating_sub(1), last.min(count - 1)))
    };
    (first_family..).zip([(1, 1), (0, 0), (0, 1), (1, 0)]).flat_map(
        move |(family, (down, across))| {
            spans(shape.rows, down).flat_map(move |(top, bottom)| {
                spans(shape.columns, across).map(move |(left, right)| {
                    Group::of_unit(
                        Unit::Block([Square::new(top, left), Square::new(bottom, right)]),
                        family,
                    )
                })
            })
        },
    )
}

fn knights_pairs(shape: Shape) -> impl Iterator<Item = Group<Square>> {
    let with_later = move |from| {
        let later = [(1, -2), (1, 2), (2, -1), (2, 1)]
            .into_iter()
            .filter_map(move |it| shape.shifted(from, it));
        later.map(move |to| Group::of_unit(Unit::Pair([from, to]), 1))
    };
    let alone = shape.squares().map(|it| Group::of_unit(Unit::Pair([it; 2]), 0));
    alone.chain(shape.squares().flat_map(with_later))
}

#[test]
fn two_squares_share_a_group_exactly_when_one_attacks_the_other() {
    for puzzle in crate::testing::general_puzzles(400, 6) {
        let groups = puzzle.groups();
        let squares = Vec::from_iter(puzzle.shape().squares().filter(|&it| !puzzle.is_wall(it)));
        for (nth, a) in squares.iter().enumerate() {
            for b in &squares[..nth] {
                let is_shared =
                    groups.iter().any(|it| it.members.contains(a) && it.members.contains(b));
                assert_eq!(is_shared, puzzle.attacks(*a, *b), "{puzzle:?}");
            }
        }
    }
}
