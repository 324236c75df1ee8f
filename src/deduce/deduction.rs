//! The steps by which a person solves a puzzle without guessing, simplest first.
//!
//! Each keeps every solution, so a puzzle that they solve has exactly one. Each also still applies,
//! or is no longer needed, once more is known. So the order in which they are taken never matters,
//! and a player who strays from it can always be given a next one.

use serde::{Deserialize, Serialize};

use super::{Level, Position};
use crate::bits::ones;
use crate::puzzle::{Axis, Line, Square};

/// The most lines in a crowd that a person is expected to spot.
const LARGEST_CROWD: u32 = 3;

/// The most forced pieces that a person is expected to hold in mind.
const LONGEST_LOOK: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deduction {
    /// The line has one free square, so a piece stands there.
    OnlySquare { line: Line, square: Square },
    /// Each of the squares attacks all that is free in the line, so they are out.
    Wipeout { line: Line, out: Vec<Square> },
    /// Some `lines` need all of as many lines `across`, whose other squares are therefore out.
    Crowd { axis: Axis, lines: Vec<u32>, across: Vec<u32>, out: Vec<Square> },
    /// A piece on the square leads to a dead end, so the square is out.
    LookAhead { square: Square, dead_end: DeadEnd },
}

/// Pieces that are forced one after another, until a line has no free square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadEnd {
    /// Each is the only square left in its line.
    pub forced: Vec<(Line, Square)>,
    pub line: Line,
}

impl Deduction {
    /// The simplest that applies, of those that a level allows.
    pub fn next(position: &Position, level: Level) -> Option<Self> {
        let from = |least, find: fn(&Position) -> _| (level >= least).then(|| find(position))?;
        only_square(position)
            .or_else(|| from(Level::Medium, wipeout))
            .or_else(|| from(Level::Medium, crowd))
            .or_else(|| from(Level::Hard, look_ahead))
    }

    pub fn level(&self) -> Level {
        match self {
            Self::OnlySquare { .. } => Level::Easy,
            Self::Wipeout { .. } | Self::Crowd { .. } => Level::Medium,
            Self::LookAhead { .. } => Level::Hard,
        }
    }

    pub fn placed(&self) -> Option<Square> {
        if let Self::OnlySquare { square, .. } = self { Some(*square) } else { None }
    }

    pub fn ruled_out(&self) -> &[Square] {
        match self {
            Self::OnlySquare { .. } => &[],
            Self::Wipeout { out, .. } | Self::Crowd { out, .. } => out,
            Self::LookAhead { square, .. } => std::slice::from_ref(square),
        }
    }

    pub fn apply(&self, position: &mut Position) {
        if let Some(square) = self.placed() {
            position.place(square);
        }
        self.ruled_out().iter().for_each(|&square| position.rule_out(square));
    }
}

impl DeadEnd {
    /// The shortest that is short enough for a person to see.
    pub fn shortest(position: &Position) -> Option<Self> {
        (0..=LONGEST_LOOK).find_map(|length| Self::within(position, length))
    }

    fn within(position: &Position, length: usize) -> Option<Self> {
        if let Some(line) = position.lines().find(|&line| position.free(line) == 0) {
            return Some(Self { forced: Vec::new(), line });
        }
        let rest = length.checked_sub(1)?;
        forced(position).find_map(|(line, square)| {
            let mut dead_end = Self::within(&position.with(square), rest)?;
            dead_end.forced.insert(0, (line, square));
            Some(dead_end)
        })
    }
}

/// The lines with one free square, each with that square.
fn forced(position: &Position) -> impl Iterator<Item = (Line, Square)> {
    let lines = position.lines().filter(|&line| position.free(line).is_power_of_two());
    lines.map(|line| (line, line.square(position.free(line).trailing_zeros())))
}

fn only_square(position: &Position) -> Option<Deduction> {
    forced(position).next().map(|(line, square)| Deduction::OnlySquare { line, square })
}

/// Takes the line that rules out the most. No piece attacks more than three squares of a line.
fn wipeout(position: &Position) -> Option<Deduction> {
    let attackers = |line: Line| {
        let others = ones(position.vacant(line.axis) & !(1 << line.index));
        others.map(move |index| line.axis.line(index)).flat_map(move |other| {
            let attacking = |all, square| all & position.attacked(square, other);
            ones(position.squares(line).fold(position.free(other), attacking))
                .map(move |across| other.square(across))
        })
    };
    let tight = position.lines().filter(|&line| position.room(line) <= 3);
    let line = tight.max_by_key(|&line| attackers(line).count())?;
    let out = Vec::from_iter(attackers(line));
    (!out.is_empty()).then_some(Deduction::Wipeout { line, out })
}

fn crowd(position: &Position) -> Option<Deduction> {
    let mut kinds = (2..=LARGEST_CROWD).flat_map(|count| Axis::BOTH.map(|axis| (count, axis)));
    kinds.find_map(|(count, axis)| grow_crowd(position, axis, count, 0, 0))
}

/// Adds later lines to `lines`, whose free squares lie in `across`, until there are `count`.
fn grow_crowd(
    position: &Position,
    axis: Axis,
    count: u32,
    lines: u64,
    across: u64,
) -> Option<Deduction> {
    if across.count_ones() > count {
        return None;
    }
    if lines.count_ones() < count {
        return ones(position.vacant(axis)).filter(|index| lines >> index == 0).find_map(|index| {
            let across = across | position.free(axis.line(index));
            grow_crowd(position, axis, count, lines | 1 << index, across)
        });
    }
    let squares = ones(across).flat_map(|index| position.squares(axis.other().line(index)));
    let out = Vec::from_iter(squares.filter(|square| lines >> square.line(axis).index & 1 == 0));
    (!out.is_empty()).then(|| {
        let [lines, across] = [lines, across].map(|bits| ones(bits).collect());
        Deduction::Crowd { axis, lines, across, out }
    })
}

/// Tries the squares of the tightest lines first, as a person would: ruling one out gains most.
fn look_ahead(position: &Position) -> Option<Deduction> {
    let rows = position.lines().filter(|line| line.axis == Axis::Row);
    let mut squares = Vec::from_iter(rows.flat_map(|row| position.squares(row)));
    squares.sort_by_cached_key(|square| {
        position.room(square.line(Axis::Row)).min(position.room(square.line(Axis::Column)))
    });
    squares.into_iter().find_map(|square| {
        let dead_end = DeadEnd::shortest(&position.with(square))?;
        Some(Deduction::LookAhead { square, dead_end })
    })
}
