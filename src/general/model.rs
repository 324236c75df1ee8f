//! A puzzle as the searches see it: its free squares by number, and the groups that they lie in.
//!
//! The searches only keep to each group's most. Where groups have a least as well, their family has
//! just as much room as there are pieces to place, so that follows.

use fixedbitset::FixedBitSet;

use super::matching::Matching;
use super::pairing::Pairing;
use crate::puzzle::{Group, Placement, Puzzle, Reason, Square, Unit};
use crate::search::Tuning;

#[derive(Clone)]
pub struct Model {
    /// The pins, and any pieces that a search has settled on.
    pub placed: Vec<Square>,
    /// Neither blocked, taken nor ruled out. They are in row order, which gives each its number.
    pub squares: Vec<Square>,
    /// Family by family. Each has a free square, or else still needs a piece.
    pub groups: Vec<Group>,
    /// How many families, from the first, hold every square exactly once.
    pub families: usize,
    /// Whether its groups are lines that no wall cuts.
    pub has_whole_lines: bool,
    /// The most pieces that fit, where making the groups has shown them.
    pub most: Option<Vec<usize>>,
    /// For the searches that work on it.
    pub tuning: Tuning,
    /// The groups of square 0, then those of square 1, and so on.
    crossings: Vec<usize>,
    /// Where the crossings of each square start, and then where they end.
    starts: Vec<usize>,
}

/// What some more pieces leave of a model.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub free: FixedBitSet,
    /// For how many pieces each group has room. Those past the end hold one, and have no free square once
    /// they do.
    room: Vec<u8>,
}

impl Position {
    /// In a group that has a free square.
    pub fn room(&self, group: usize) -> usize {
        self.room.get(group).map_or(1, |&it| it.into())
    }
}

impl Model {
    /// Fails if the pins or the regions break the rules. The board must be small enough to list its squares.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Reason> {
        match puzzle.regions().map(|it| it.used().count() as u32) {
            Some(count) if count != puzzle.shape().rows => Err(Reason::RegionCount(count)),
            _ => Self::of_any_regions(puzzle),
        }
    }

    /// Good for finding how many pieces fit, even if the number of regions is wrong.
    pub fn of_any_regions(puzzle: &Puzzle) -> Result<Self, Reason> {
        let shape = puzzle.shape();
        let is_open = |it| !puzzle.blocked().contains(it) && !puzzle.is_pinned(it);
        let mut is_free = Vec::from_iter(shape.squares().map(is_open));
        let groups = puzzle.groups();
        let mut held = vec![0; groups.len()];
        for (group, held) in groups.iter().zip(&mut held).filter(|_| !puzzle.pins().is_empty()) {
            let pins = Vec::from_iter(group.members.iter().filter(|&&it| puzzle.is_pinned(it)));
            *held = pins.len();
            match group.unit {
                _ if pins.len() < group.most => {}
                _ if pins.len() == group.most => {
                    group.members.iter().for_each(|&it| is_free[shape.index(it)] = false)
                }
                Unit::House(house) if group.most > 1 => return Err(Reason::PinsOverfill(house)),
                _ => return Err(Reason::PinsAttack(*pins[0], *pins[1])),
            }
        }
        let numbers = numbered(is_free.iter().copied());
        let families = partitions(&groups);
        let groups = groups.iter().zip(held).map(|(group, held)| {
            group.holding(
                held,
                group.members.iter().filter_map(|&it| numbers[shape.index(it)]).collect(),
            )
        });
        let squares = shape.squares().filter(|&it| is_free[shape.index(it)]).collect();
        let model =
            Self::of_groups(puzzle.pins().iter().collect(), squares, groups.collect(), families);
        Ok(Self { has_whole_lines: model.is_of_stretches() && !puzzle.is_walled(), ..model })
    }

    /// What is left once `pieces` have led to a position.
    pub fn narrowed(&self, pieces: &[usize], position: &Position) -> Self {
        let mut held = vec![0; self.groups.len()];
        pieces.iter().flat_map(|&it| self.groups_of(it)).for_each(|&group| held[group] += 1);
        let numbers = numbered((0..self.squares.len()).map(|it| position.free.contains(it)));
        let groups = self.groups.iter().zip(held).map(|(group, held)| {
            group.holding(held, group.members.iter().filter_map(|&it| numbers[it]).collect())
        });
        let placed = self.placed.iter().copied().chain(pieces.iter().map(|&it| self.squares[it]));
        let squares = position.free.ones().map(|it| self.squares[it]).collect();
        let model = Self::of_groups(placed.collect(), squares, groups.collect(), self.families);
        Self { has_whole_lines: self.has_whole_lines, tuning: self.tuning, ..model }
    }

    /// What is left after some pieces, which must be able to stand together, and some crosses.
    pub fn after_moves(&self, pieces: &[Square], crosses: &[Square]) -> Self {
        let pieces = Vec::from_iter(pieces.iter().filter_map(|&it| self.number_of(it)));
        let mut position = self.beside(&pieces);
        crosses.iter().filter_map(|&it| self.number_of(it)).for_each(|it| position.free.remove(it));
        self.narrowed(&pieces, &position)
    }

    fn of_groups(
        placed: Vec<Square>,
        squares: Vec<Square>,
        mut groups: Vec<Group>,
        families: usize,
    ) -> Self {
        groups.retain(|group| !group.members.is_empty() || group.least > 0);
        let mut most = None;
        if let Some(Group { unit: Unit::Pair(_), .. }) = groups.first() {
            let pairing = Pairing::new(&squares, groups);
            (groups, most) = (pairing.groups, Some(pairing.knights));
        }
        let mut starts = vec![0; squares.len() + 1];
        groups.iter().flat_map(|it| &it.members).for_each(|&square| starts[square] += 1);
        (1..starts.len()).for_each(|square| starts[square] += starts[square - 1]);
        // Each square's entry is now where its crossings end. They are filled in from there backwards.
        let mut crossings = vec![0; starts[squares.len()]];
        for (number, group) in groups.iter().enumerate().rev() {
            for &square in &group.members {
                starts[square] -= 1;
                crossings[starts[square]] = number;
            }
        }
        Self {
            placed,
            squares,
            groups,
            families,
            has_whole_lines: false,
            most,
            tuning: Tuning::Release,
            crossings,
            starts,
        }
    }

    pub fn tuned(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// In order, so it starts with one from each of the [`Self::families`].
    pub fn groups_of(&self, square: usize) -> &[usize] {
        &self.crossings[self.starts[square]..self.starts[square + 1]]
    }

    /// Whether all its groups are stretches. Then two squares share one at most.
    pub fn is_of_stretches(&self) -> bool {
        self.groups.first().is_none_or(|it| matches!(it.unit, Unit::Stretch(_)))
    }

    /// Whether its groups need pieces, as the houses of stars do. If not, each holds one at most.
    pub fn has_quotas(&self) -> bool {
        self.groups.first().is_some_and(|it| it.least > 0)
    }

    /// The squares that cannot hold a piece if this one does, once for each group that says so.
    pub fn clashing(&self, square: usize) -> impl Iterator<Item = usize> + '_ {
        let groups = self.groups_of(square).iter().map(|&it| &self.groups[it]);
        let members = groups.filter(|it| it.most == 1).flat_map(|it| &it.members);
        members.copied().filter(move |&it| it != square)
    }

    pub fn clash(&self, first: usize, second: usize) -> bool {
        let [own, other] = [first, second].map(|it| self.groups_of(it).split_at(self.families));
        let holds_one = |&group: &usize| self.groups[group].most == 1;
        own.0.iter().zip(other.0).any(|(a, b)| a == b && holds_one(a))
            || own.1.iter().any(|it| other.1.contains(it) && holds_one(it))
    }

    /// Of the groups of one family with those of another, where the edges are the free squares. Where each
    /// group holds one piece, no more fit than it has edges. With only two families, those are a placement.
    pub fn matching(&self, families: [usize; 2]) -> Matching<'_> {
        let edges =
            self.groups.iter().map(|it| (it.family == families[0]).then_some(&it.members[..]));
        let ends =
            (0..self.squares.len()).map(|square| families.map(|it| self.groups_of(square)[it]));
        Matching::largest(edges.collect(), ends.collect())
    }

    pub fn number_of(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// How many groups, from the first, it takes to have all those that hold several pieces.
    pub fn roomy_groups(&self) -> usize {
        self.groups.iter().rposition(|it| it.most > 1).map_or(0, |last| last + 1)
    }

    /// With no more pieces.
    pub fn start(&self) -> Position {
        let mut free = FixedBitSet::with_capacity(self.squares.len());
        free.insert_range(..);
        let roomy = self.roomy_groups();
        Position { free, room: self.groups[..roomy].iter().map(|it| it.most as u8).collect() }
    }

    /// Puts a piece on a free square.
    pub fn place(&self, square: usize, position: &mut Position) {
        position.free.remove(square);
        for &group in self.groups_of(square) {
            let is_full = position.room(group) == 1;
            if let Some(room) = position.room.get_mut(group) {
                *room -= 1;
            }
            if is_full {
                self.groups[group].members.iter().for_each(|&it| position.free.remove(it));
            }
        }
    }

    pub fn after(&self, square: usize, position: &Position) -> Position {
        let mut next = position.clone();
        self.place(square, &mut next);
        next
    }

    /// With all of these pieces on the board, which must be able to stand together.
    pub fn beside(&self, pieces: &[usize]) -> Position {
        let mut position = self.start();
        pieces.iter().for_each(|&piece| self.place(piece, &mut position));
        position
    }

    /// Whether the groups of every family have room for that many pieces on their free squares.
    pub fn has_room(&self, position: &Position, pieces: usize) -> bool {
        let mut used = vec![0_u8; self.groups.len()];
        position.free.count_ones(..) >= pieces
            && (0..self.families).all(|family| {
                let fitting = position.free.ones().filter(|&square| {
                    let group = self.groups_of(square)[family];
                    let fits = usize::from(used[group]) < position.room(group);
                    used[group] += u8::from(fits);
                    fits
                });
                fitting.take(pieces).count() == pieces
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

/// How many families, from the first, hold each square exactly once.
fn partitions(groups: &[Group<Square>]) -> usize {
    match groups.last() {
        // A board that is all walls has no groups, yet it has rows and columns.
        None => 2,
        Some(Group { unit: Unit::Pair(_), .. }) => 1,
        Some(last) => last.family + 1,
    }
}

/// Counts off those that are kept.
fn numbered(are_kept: impl Iterator<Item = bool>) -> Vec<Option<usize>> {
    let mut numbers = 0..;
    are_kept.map(|is_kept| if is_kept { numbers.next() } else { None }).collect()
}
