//! Checks a step of a hint, from nothing but the groups and the parts that it names.

use std::collections::BTreeSet;

use super::Flaw;
use super::taken::fit;
use crate::puzzle::{
    Count, Direction, House, Move, Part, Puzzle, Sign, Square, Step, Stretch, Technique, Unit,
};

/// Checks that the step follows from the moves, on a board whose solutions have `pieces` pieces.
pub fn check_step(puzzle: &Puzzle, pieces: usize, moves: &[Move], step: &Step) -> Result<(), Flaw> {
    let open = puzzle.blocked().inverted();
    let mut board =
        Board { puzzle, pieces, needed: &[], placed: Vec::new(), free: open.iter().collect() };
    puzzle.pins().iter().for_each(|square| board.make(Move { square, sign: Sign::Piece }));
    moves.iter().for_each(|&it| board.make(it));
    let needed = board.needed_stretches();
    let board = Board { needed: &needed, ..board };
    let holds = match step.count.technique {
        Technique::Harmless => board.is_harmless(step),
        _ => board.proves(step),
    };
    holds.then_some(()).ok_or(Flaw::FalseReason)
}

#[derive(Clone)]
struct Board<'a> {
    puzzle: &'a Puzzle,
    pieces: usize,
    /// The stretches that need a piece, though no rule says so.
    needed: &'a [Stretch],
    placed: Vec<Square>,
    free: BTreeSet<Square>,
}

impl Board<'_> {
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

    /// If only as many stretches of a direction have a free square as pieces are missing, each needs one.
    fn needed_stretches(&self) -> Vec<Stretch> {
        let is_live = |it: &Stretch| it.squares().any(|square| self.free.contains(&square));
        let live = Vec::from_iter(self.puzzle.stretches().filter(is_live));
        let of =
            |direction| Vec::from_iter(live.iter().copied().filter(|it| it.direction == direction));
        Direction::ALL
            .map(of)
            .into_iter()
            .filter(|it| it.len() == self.missing())
            .flatten()
            .collect()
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
            (Unit::Stretch(it), None)
                if it.length == 1 || self.puzzle.attacks(it.first, it.last()) =>
            {
                Some(it.squares().collect())
            }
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
            Unit::Stretch(stretch) if !self.needed.contains(&stretch) => None,
            _ => self.room(unit),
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
        let (&[square], &[unit @ Unit::Stretch(_)]) = (&step.squares[..], &step.count.needy[..])
        else {
            return false;
        };
        let stretch = self.squares_of(unit).unwrap_or_default();
        let mut attacked = self.free.iter().filter(|&&it| self.puzzle.attacks(square, it));
        step.sign == Sign::Piece
            && self.free.contains(&square)
            && attacked.all(|it| stretch.contains(it))
    }
}
