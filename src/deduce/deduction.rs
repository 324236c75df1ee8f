//! The steps by which a person solves a puzzle, simplest first.
//!
//! All but `Harmless` keep every solution, so stars or a classic board that they solve have exactly
//! one. Most reason from the groups that [`Notes`] knows to be needed. The dearest tries a piece on
//! every free square.

use serde::{Deserialize, Serialize};

use super::trail::Look;
use super::{HallSet, Level, Notes, Trail};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Direction, Square, Unit};

/// The most groups in a Hall set of a medium puzzle.
const SMALL_HALL_SET: usize = 3;

/// The groups that a Hall set of stars leaves over are a Hall set too, so one of the two is never larger.
const LARGE_HALL_SET: usize = MAX_STARS_SIDE as usize / 2;

/// The most squares of a stretch that a piece outside it attacks.
const MOST_ATTACKED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deduction {
    /// The group needs `pieces` more, and they do not fit on its `free` squares without this one.
    LastSquare { unit: Unit, square: Square, pieces: usize, free: usize },
    /// All the free squares that this one attacks lie on one stretch. A solution with a piece on one of
    /// them, or with none, is as good with a piece moved here. Unlike the others it may lose solutions.
    Harmless { unit: Unit, square: Square },
    /// The inner groups need all the room of the outer ones, whose other squares are therefore out.
    HallSet { hall_set: HallSet, out: Vec<Square> },
    /// After a piece on any of these squares the group could not be filled, so they are out.
    Wipeout { unit: Unit, out: Vec<Square> },
    /// A piece on the square would leave `left` stretches of a direction, for `missing` more pieces.
    Costly { square: Square, direction: Direction, left: usize, missing: usize },
    /// A piece on the square leads to a dead end, so the square is out.
    LookAhead { square: Square, trail: Trail },
}

impl Deduction {
    /// The simplest that applies, of those that a new puzzle of a level may need. A piece must be missing.
    pub fn within(notes: &Notes, level: Level) -> Option<Self> {
        let from = |least, find: fn(&Notes) -> _| (level >= least).then(|| find(notes))?;
        last_square(notes)
            .or_else(|| harmless(notes))
            .or_else(|| HallSet::of_one(notes).map(of_hall_set))
            .or_else(|| from(Level::Medium, wipeout))
            .or_else(|| {
                from(Level::Medium, |it| HallSet::filling(it, SMALL_HALL_SET).map(of_hall_set))
            })
            .or_else(|| from(Level::Medium, costly))
            .or_else(|| {
                from(Level::Hard, |it| HallSet::filling(it, LARGE_HALL_SET).map(of_hall_set))
            })
            .or_else(|| from(Level::Hard, |it| look_ahead(it, Look::Short)))
    }

    /// The simplest of all that apply. A piece must be missing.
    pub fn next(notes: &Notes) -> Option<Self> {
        Self::within(notes, Level::Hard).or_else(|| look_ahead(notes, Look::Long))
    }

    pub fn level(&self) -> Level {
        match self {
            Self::LastSquare { .. } | Self::Harmless { .. } => Level::Easy,
            Self::HallSet { hall_set, .. } if hall_set.inner.len() + hall_set.outer.len() == 2 => {
                Level::Easy
            }
            Self::HallSet { hall_set, .. } if hall_set.inner.len() > SMALL_HALL_SET => Level::Hard,
            Self::HallSet { .. } | Self::Wipeout { .. } | Self::Costly { .. } => Level::Medium,
            Self::LookAhead { .. } => Level::Hard,
        }
    }

    pub fn placed(&self) -> Option<Square> {
        match *self {
            Self::LastSquare { square, .. } | Self::Harmless { square, .. } => Some(square),
            _ => None,
        }
    }

    pub fn ruled_out(&self) -> &[Square] {
        match self {
            Self::LastSquare { .. } | Self::Harmless { .. } => &[],
            Self::HallSet { out, .. } | Self::Wipeout { out, .. } => out,
            Self::Costly { square, .. } | Self::LookAhead { square, .. } => {
                std::slice::from_ref(square)
            }
        }
    }

    pub fn apply(&self, notes: &mut Notes) {
        let model = notes.model;
        let number = |square| model.number_of(square).expect("a deduction is about free squares");
        if let Some(square) = self.placed() {
            notes.place(number(square));
        }
        for &square in self.ruled_out() {
            notes.rule_out(number(square));
        }
    }
}

fn last_square(notes: &Notes) -> Option<Deduction> {
    let of = |group| {
        Some(Deduction::LastSquare {
            square: notes.model.squares[notes.vital_square(group)?],
            unit: notes.unit(group),
            pieces: notes.room(group),
            free: notes.size(group),
        })
    };
    let plainest = notes.needed().find(|&it| notes.size(it) == notes.room(it));
    plainest.and_then(of).or_else(|| notes.needed().find_map(of))
}

fn harmless(notes: &Notes) -> Option<Deduction> {
    if !notes.counts_stretches() {
        return None;
    }
    notes.free.ones().find_map(|number| {
        let groups = notes.model.groups_of(number);
        let mut shared = groups.iter().filter(|&&it| notes.size(it) > 1);
        let unit = notes.unit(*shared.next().unwrap_or(&groups[0]));
        let square = notes.model.squares[number];
        shared.next().is_none().then_some(Deduction::Harmless { unit, square })
    })
}

fn of_hall_set((hall_set, out): (HallSet, Vec<Square>)) -> Deduction {
    Deduction::HallSet { hall_set, out }
}

/// Takes the group that rules out the most.
fn wipeout(notes: &Notes) -> Option<Deduction> {
    notes.needed().next()?;
    let model = notes.model;
    let mut outs = vec![Vec::new(); notes.groups()];
    if model.is_of_stretches() {
        for group in notes.needed().filter(|&it| notes.size(it) <= MOST_ATTACKED) {
            let members = Vec::from_iter(notes.squares(group));
            let attacks_all =
                |&from: &usize| members.iter().all(|&it| it != from && model.clash(it, from));
            outs[group].extend(notes.free.ones().filter(attacks_all).map(|it| model.squares[it]));
        }
    } else {
        for square in notes.free.ones() {
            let after = notes.with(square);
            for group in after.needed().filter(|&it| !after.can_fill(it)) {
                outs[group].push(model.squares[square]);
            }
        }
    }
    let (group, out) = outs.into_iter().enumerate().max_by_key(|(_, out)| out.len())?;
    (!out.is_empty()).then(|| Deduction::Wipeout { unit: notes.unit(group), out })
}

fn costly(notes: &Notes) -> Option<Deduction> {
    if !notes.counts_stretches() {
        return None;
    }
    notes.free.ones().find_map(|number| {
        let after = notes.with(number);
        let mut left = [0; Direction::ALL.len()];
        for group in (0..after.groups()).filter(|&it| after.size(it) > 0) {
            left[notes.model.groups[group].family] += 1;
        }
        let family = (0..notes.families).find(|&it| left[it] < after.missing)?;
        Some(Deduction::Costly {
            square: notes.model.squares[number],
            direction: Direction::ALL[family],
            left: left[family],
            missing: after.missing,
        })
    })
}

/// Takes the shortest trail. Of those it takes a square of the smallest group, since that gains most.
fn look_ahead(notes: &Notes, look: Look) -> Option<Deduction> {
    // One piece leaves a wider stretch with too many squares to force a piece, or to end a trail.
    let is_narrow =
        |group| !notes.model.is_of_stretches() || notes.size(group) <= 2 * MOST_ATTACKED;
    notes.needed().find(|&it| is_narrow(it))?;
    let mut squares = Vec::from_iter(notes.free.ones());
    squares.sort_by_cached_key(|&square| {
        notes.model.groups_of(square)[..notes.families].iter().map(|&it| notes.size(it)).min()
    });
    let mut best: Option<(usize, Trail)> = None;
    for square in squares {
        let Some(trail) = Trail::from(&notes.with(square), look) else { continue };
        // A short trail with no forced piece would have been a wipeout.
        let is_shortest = look == Look::Short && trail.forced.len() <= 1;
        if best.as_ref().is_none_or(|(_, best)| trail.effort() < best.effort()) {
            best = Some((square, trail));
        }
        if is_shortest {
            break;
        }
    }
    let (number, trail) = best?;
    Some(Deduction::LookAhead { square: notes.model.squares[number], trail })
}
