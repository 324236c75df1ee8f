//! Turns a puzzle's rules into groups of squares, each of which holds one piece at most.
//!
//! This is all that the searches know of the rules. Two free squares clash exactly when they share a
//! group, and they never share two. The groups come in families, one for each direction, and a square is in one of each.

use fixedbitset::FixedBitSet;

use crate::puzzle::{Placement, Puzzle, Reason, Square, Stretch};

/// Some of a model's squares, by their numbers.
pub type Squares = FixedBitSet;

#[derive(Clone)]
pub struct Group {
    pub stretch: Stretch,
    /// The numbers of its free squares, ascending. There is one at least.
    pub members: Vec<usize>,
}

#[derive(Clone)]
pub struct Model {
    /// The pins, and any pieces that a search has settled on.
    pub placed: Vec<Square>,
    /// Neither blocked, taken nor attacked. They are in row order, which gives each its number.
    pub squares: Vec<Square>,
    /// Family by family.
    pub groups: Vec<Group>,
    pub families: usize,
    /// The groups of square 0, then those of square 1, and so on.
    crossings: Vec<usize>,
}

impl Model {
    /// The board must be small enough to list its squares.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Reason> {
        let shape = puzzle.shape();
        let mut is_free = Vec::from_iter(shape.squares().map(|it| !puzzle.blocked().contains(it)));
        let stretches = Vec::from_iter(puzzle.stretches());
        for stretch in stretches.iter().filter(|_| !puzzle.pins().is_empty()) {
            let mut pins = stretch.squares().filter(|&it| puzzle.is_pinned(it));
            match (pins.next(), pins.next()) {
                (Some(first), Some(second)) => return Err(Reason::PinsAttack(first, second)),
                (Some(_), None) => {
                    stretch.squares().for_each(|it| is_free[shape.index(it)] = false)
                }
                _ => {}
            }
        }
        let numbers = numbered(is_free.iter().copied());
        let groups = stretches.into_iter().map(|stretch| {
            let members = stretch.squares().filter_map(|it| numbers[shape.index(it)]).collect();
            Group { stretch, members }
        });
        let squares = shape.squares().filter(|&it| is_free[shape.index(it)]).collect();
        let pins = puzzle.pins().iter().collect();
        Ok(Self::of_groups(pins, squares, groups.collect(), puzzle.directions().len()))
    }

    /// What is left with `pieces` placed, and only the `free` squares, which they must not attack.
    pub fn narrowed(&self, pieces: &[usize], free: &Squares) -> Self {
        let numbers = numbered((0..self.squares.len()).map(|it| free.contains(it)));
        let groups = self.groups.iter().map(|&Group { stretch, ref members }| Group {
            stretch,
            members: members.iter().filter_map(|&it| numbers[it]).collect(),
        });
        let placed = self.placed.iter().copied().chain(pieces.iter().map(|&it| self.squares[it]));
        let squares = free.ones().map(|it| self.squares[it]).collect();
        Self::of_groups(placed.collect(), squares, groups.collect(), self.families)
    }

    fn of_groups(
        placed: Vec<Square>,
        squares: Vec<Square>,
        mut groups: Vec<Group>,
        families: usize,
    ) -> Self {
        groups.retain(|group| !group.members.is_empty());
        let mut crossings = vec![0; squares.len() * families];
        for (number, group) in groups.iter().enumerate() {
            for &square in &group.members {
                crossings[square * families + group.stretch.direction as usize] = number;
            }
        }
        Self { placed, squares, groups, families, crossings }
    }

    /// One from each family.
    pub fn groups_of(&self, square: usize) -> &[usize] {
        &self.crossings[square * self.families..][..self.families]
    }

    /// The other squares that clash with one, each once.
    pub fn clashing(&self, square: usize) -> impl Iterator<Item = usize> + '_ {
        let members = self.groups_of(square).iter().flat_map(|&it| &self.groups[it].members);
        members.copied().filter(move |&it| it != square)
    }

    pub fn clash(&self, first: usize, second: usize) -> bool {
        self.groups_of(first).iter().zip(self.groups_of(second)).any(|(a, b)| a == b)
    }

    pub fn number_of(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    pub fn all(&self) -> Squares {
        let mut all = Squares::with_capacity(self.squares.len());
        all.insert_range(..);
        all
    }

    /// What is still free with a piece on the square.
    pub fn after(&self, square: usize, free: &Squares) -> Squares {
        let mut left = free.clone();
        left.remove(square);
        self.clashing(square).for_each(|it| left.remove(it));
        left
    }

    /// What is free with all of these pieces on the board.
    pub fn beside(&self, pieces: &[usize]) -> Squares {
        pieces.iter().fold(self.all(), |free, &piece| self.after(piece, &free))
    }

    /// Whether every family has that many groups with a free square, as that many pieces need.
    pub fn has_room(&self, free: &Squares, pieces: usize) -> bool {
        let mut seen = FixedBitSet::with_capacity(self.groups.len());
        (0..self.families).all(|family| {
            let new = free.ones().filter(|&it| !seen.put(self.groups_of(it)[family]));
            new.take(pieces).count() == pieces
        })
    }

    /// With the placed pieces.
    pub fn placement(&self, pieces: &[usize]) -> Placement {
        self.placed.iter().copied().chain(pieces.iter().map(|&it| self.squares[it])).collect()
    }

    /// The numbers of a placement's pieces, less the placed ones.
    pub fn numbers_of(&self, placement: &Placement) -> Vec<usize> {
        placement.squares().filter_map(|it| self.number_of(it)).collect()
    }

    /// About the work of making a model, or of a look at all of it.
    pub fn weight(&self) -> u64 {
        (10 + self.crossings.len() + 3 * self.groups.len()) as u64
    }
}

/// Counts off those that are kept.
fn numbered(are_kept: impl Iterator<Item = bool>) -> Vec<Option<usize>> {
    let mut numbers = 0..;
    are_kept.map(|is_kept| if is_kept { numbers.next() } else { None }).collect()
}
