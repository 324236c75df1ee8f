//! Checks a step of a hint, from nothing but the groups and the parts that it names.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Flaw;
use super::taken::{fit, holds_one};
use crate::puzzle::{
    Count, House, Move, Part, Puzzle, Sign, Square, Step, Technique, Unit, Walkthrough,
};

/// Checks that the step follows from the moves, on a board whose solutions have `pieces` pieces.
pub fn check_step(puzzle: &Puzzle, pieces: usize, moves: &[Move], step: &Step) -> Result<(), Flaw> {
    let board = Board::new(puzzle, pieces, moves, &step.pairing);
    let holds = match step.count.technique {
        Technique::Harmless => board.is_harmless(step),
        _ => board.proves(step),
    };
    holds.then_some(()).ok_or(Flaw::FalseReason)
}

/// Checks that the steps leave no square to a group that needs one of the `pieces`.
pub fn check_walkthrough(
    puzzle: &Puzzle,
    pieces: usize,
    Walkthrough { group, steps }: &Walkthrough,
) -> Result<(), Flaw> {
    let pairing = steps.first().map_or(&[][..], |it| &it.pairing);
    let board = Board::new(puzzle, pieces, &[], pairing);
    let fails = |square: &Square| {
        let is_about_it = |it: &&Step| it.sign == Sign::Pencil && it.squares.contains(square);
        steps.iter().find(is_about_it).is_some_and(|it| board.proves(it))
    };
    let squares = board.squares_of(*group).ok_or(Flaw::FalseReason)?;
    let holds = board.need(*group) > Some(0)
        && squares.iter().filter(|it| board.free.contains(it)).all(fails);
    holds.then_some(()).ok_or(Flaw::FalseReason)
}

#[derive(Clone)]
struct Board<'a> {
    puzzle: &'a Puzzle,
    pieces: usize,
    /// The groups that need a piece, though no rule says so.
    needed: Rc<BTreeSet<Unit>>,
    placed: Vec<Square>,
    free: BTreeSet<Square>,
}

impl<'a> Board<'a> {
    fn new(puzzle: &'a Puzzle, pieces: usize, moves: &[Move], pairing: &[Unit]) -> Self {
        let free = puzzle.blocked().inverted().iter().collect();
        let mut board = Self { puzzle, pieces, needed: Rc::default(), placed: Vec::new(), free };
        puzzle.pins().iter().for_each(|square| board.make(Move { square, sign: Sign::Piece }));
        moves.iter().for_each(|&it| board.make(it));
        Self { needed: board.needed_units(pairing).into(), ..board }
    }

    fn make(&mut self, Move { square, sign }: Move) {
        self.free.remove(&square);
        if sign == Sign::Pencil {
            return;
        }
        self.placed.push(square);
        self.free.retain(|&it| !self.puzzle.attacks(square, it));
        for house in self.puzzle.houses_of(square) {
            if self.room(Unit::House(house)) == Some(0) {
                self.puzzle.squares_of(house).for_each(|it| _ = self.free.remove(&it));
            }
        }
    }

    fn missing(&self) -> usize {
        self.pieces.saturating_sub(self.placed.len())
    }

    /// If only as many groups as pieces are missing hold all the free squares, each of them needs one.
    fn needed_units(&self, pairing: &[Unit]) -> BTreeSet<Unit> {
        let groups = self.puzzle.groups();
        let families = groups
            .chunk_by(|a, b| a.family == b.family)
            .map(|it| Vec::from_iter(it.iter().map(|it| it.unit)));
        let mut needed = BTreeSet::new();
        for mut units in families.chain([pairing.to_vec()]) {
            units.retain(|&it| {
                it.squares().iter().any(|it| self.free.contains(it)) && holds_one(self.puzzle, it)
            });
            let covered = || BTreeSet::from_iter(units.iter().flat_map(|it| it.squares()));
            if units.len() == self.missing() && self.free.is_subset(&covered()) {
                needed.extend(units);
            }
        }
        needed
    }

    /// None if the rules know no such group.
    fn squares_of(&self, unit: Unit) -> Option<Vec<Square>> {
        let shape = self.puzzle.shape();
        match (unit, self.puzzle.regions()) {
            (Unit::House(house), Some(regions)) if regions.houses().any(|it| it == house) => {
                Some(regions.squares_of(house).collect())
            }
            (Unit::House(House::Line(line)), _)
                if self.puzzle.is_classic() && line.index < shape.rows =>
            {
                Some(shape.squares_on(line).collect())
            }
            (_, None) if holds_one(self.puzzle, unit) => Some(unit.squares()),
            _ => None,
        }
    }

    /// How many more pieces a group can take.
    fn room(&self, unit: Unit) -> Option<usize> {
        let held = self.squares_of(unit)?.into_iter().filter(|it| self.placed.contains(it)).count();
        Some((self.puzzle.per_line() as usize).saturating_sub(held))
    }

    fn need(&self, unit: Unit) -> Option<usize> {
        match unit {
            Unit::House(_) => self.room(unit),
            _ => self.room(unit).filter(|_| self.needed.contains(&unit)),
        }
    }

    fn proves(&self, step: &Step) -> bool {
        let leads_nowhere = |Move { square, sign }| {
            let mut board = self.clone();
            board.make(Move { square, sign: sign.opposite() });
            for forced in &step.forced {
                if !board.proves(forced) {
                    return false;
                }
                forced.moves().for_each(|it| board.make(it));
            }
            board.is_short(&step.count) == Some(true)
        };
        !step.squares.is_empty()
            && step.moves().all(|it| self.free.contains(&it.square) && leads_nowhere(it))
    }

    /// None if the count is malformed.
    fn is_short(&self, Count { needy, outer, parts, .. }: &Count) -> Option<bool> {
        let (mut need, mut uncovered) = (0, BTreeSet::new());
        for &unit in needy {
            need += self.need(unit)?;
            // Groups that overlap could share a piece.
            self.squares_of(unit)?.into_iter().all(|it| uncovered.insert(it)).then_some(())?;
        }
        if needy.is_empty() {
            (need, uncovered) = (self.missing(), self.free.clone());
        }
        let mut room = 0;
        for &unit in outer {
            room += self.room(unit)?;
            self.squares_of(unit)?.iter().for_each(|it| _ = uncovered.remove(it));
        }
        for part in parts {
            room += self.room_of_part(part)?;
            part.squares.iter().for_each(|it| _ = uncovered.remove(it));
        }
        Some(uncovered.is_disjoint(&self.free) && room < need)
    }

    /// None if it is more than the part claims.
    fn room_of_part(&self, Part { within, squares, room }: &Part) -> Option<usize> {
        let free = Vec::from_iter(squares.iter().copied().filter(|it| self.free.contains(it)));
        let mut limit = room + 1;
        if let Some(unit) = *within {
            let around = self.squares_of(unit)?;
            free.iter().all(|it| around.contains(it)).then_some(())?;
            limit = limit.min(self.room(unit)?);
        }
        let fitting = (1..=limit).take_while(|&pieces| fit(self.puzzle, &free, pieces)).count();
        (fitting <= *room).then_some(fitting)
    }

    fn is_harmless(&self, step: &Step) -> bool {
        let (&[square], &[unit]) = (&step.squares[..], &step.count.needy[..]) else { return false };
        let group = unit.squares();
        let mut attacked = self.free.iter().filter(|&&it| self.puzzle.attacks(square, it));
        step.sign == Sign::Piece
            && self.free.contains(&square)
            && holds_one(self.puzzle, unit)
            && attacked.all(|it| group.contains(it))
    }
}
