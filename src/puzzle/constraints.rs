//! A puzzle's rules as linear inequalities on its squares, each of which holds 0 pieces or 1.

use super::{Axis, Feature, Group, Puzzle, Square, Unit};

/// What a constraint states. A proof cites it by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    AtMost(Unit),
    AtLeast(Unit),
    AtMostInAll,
    AtLeastInAll,
    Blocked(Square),
    Pinned(Square),
}

/// The squares hold at most, or at least, so many pieces.
pub struct Constraint {
    pub rule: Rule,
    /// Never empty, since some solvers refuse that.
    pub squares: Vec<Square>,
    pub pieces: usize,
}

impl Rule {
    pub fn is_upper_bound(self) -> bool {
        matches!(self, Self::AtMost(_) | Self::AtMostInAll | Self::Blocked(_))
    }
}

impl Puzzle {
    /// For a solution with so many `pieces`. An upper bound that could never be passed is left out.
    pub fn constraints(&self, pieces: usize) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        let mut add = |rule: Rule, members: &[Square], pieces| {
            let open =
                Vec::from_iter(members.iter().copied().filter(|&it| !self.blocked.contains(it)));
            if !rule.is_upper_bound() || open.len() > pieces {
                let squares = if open.is_empty() { members.to_vec() } else { open };
                constraints.push(Constraint { rule, squares, pieces });
            }
        };
        for Group { unit, family, least, most, members } in self.groups() {
            let least = if self.is_classic() && family < Axis::BOTH.len() { 1 } else { least };
            add(Rule::AtMost(unit), &members, most);
            if least > 0 {
                add(Rule::AtLeast(unit), &members, least);
            }
        }
        if !self.is_classic() && !self.supports(Feature::Regions) {
            let all = Vec::from_iter(self.shape().squares());
            add(Rule::AtMostInAll, &all, pieces);
            add(Rule::AtLeastInAll, &all, pieces);
        }
        let blocked = self.blocked.iter().map(|it| (Rule::Blocked(it), it, 0));
        let pinned = self.pins.iter().map(|it| (Rule::Pinned(it), it, 1));
        let single = |(rule, square, pieces)| Constraint { rule, squares: vec![square], pieces };
        constraints.extend(blocked.chain(pinned).map(single));
        constraints
    }
}

#[test]
fn the_constraints_hold_for_the_solutions_and_for_no_other_placement() {
    use crate::testing::{general_puzzles, small_puzzles, star_puzzles};
    let general = general_puzzles(300, 4).chain(star_puzzles(100)).map(|it| Puzzle::clone(&it));
    let puzzles = general.chain(small_puzzles(60, 4).map(|it| Puzzle::clone(&it)));
    for puzzle in puzzles.filter(|it| it.shape().area() <= 16) {
        let Some(pieces) = puzzle.piece_count() else { continue };
        let shape = puzzle.shape();
        let bits = |squares: &mut dyn Iterator<Item = Square>| {
            squares.map(|it| 1 << shape.index(it)).sum::<u32>()
        };
        let constraints = puzzle.constraints(pieces);
        let masks =
            Vec::from_iter(constraints.iter().map(|it| bits(&mut it.squares.iter().copied())));
        let holds = |placement: &u32| {
            constraints.iter().zip(&masks).all(|(it, mask)| {
                let held = (placement & mask).count_ones() as usize;
                if it.rule.is_upper_bound() { held <= it.pieces } else { held >= it.pieces }
            })
        };
        let solutions = crate::testing::brute_force(&puzzle);
        let mut expected = Vec::from_iter(solutions.iter().map(|it| bits(&mut it.squares())));
        expected.sort_unstable();
        assert_eq!(Vec::from_iter((0..1 << shape.area()).filter(holds)), expected, "{puzzle:?}");
    }
}
