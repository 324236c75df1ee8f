//! Follows the pieces that a position forces, until some group cannot be filled.
//!
//! It places whatever is forced, and once it is stuck, drops each piece that the dead end does not
//! depend on. What is left can be followed in order: each piece is forced by those before it. That
//! costs a look at every group for each piece, and the square of that for the dropping.

use serde::{Deserialize, Serialize};

use super::{HallSet, Notes};
use crate::puzzle::{Square, Unit};

/// The most groups in a Hall set that a person is expected to see at the end of a trail.
const LARGEST_HALL_SET: usize = 4;

/// More forced pieces than this are not followed, even to be dropped.
const FURTHEST: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// Each group cannot be filled without its square.
    pub forced: Vec<(Unit, Square)>,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// The group's pieces do not fit on its free squares.
    Starved(Unit),
    /// The inner groups need more pieces than the outer ones can take.
    Overfull(HallSet),
}

/// How hard a person looks for a dead end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// For a starved group, after three forced pieces at most.
    Short,
    /// For a Hall set too, and after twice as many.
    Long,
}

impl Trail {
    pub fn from(start: &Notes, look: Look) -> Option<Self> {
        let mut notes = start.clone();
        let mut forced = Vec::new();
        while forced.len() < FURTHEST && notes.needed().all(|it| notes.can_fill(it)) {
            let next = notes.needed().find_map(|it| Some((it, notes.vital_square(it)?)));
            let Some((group, square)) = next else { break };
            notes.place(square);
            forced.push((group, square));
        }
        let mut end = End::of(&notes, look)?;
        for nth in (0..forced.len()).rev() {
            let dropped = forced.remove(nth);
            match replayed(start, &forced).and_then(|notes| End::of(&notes, look)) {
                Some(sooner) => end = sooner,
                None => forced.insert(nth, dropped),
            }
        }
        let longest = if look == Look::Short { 3 } else { 6 };
        let named =
            |&(group, square): &(usize, usize)| (start.unit(group), start.model.squares[square]);
        (forced.len() <= longest).then(|| Self { forced: forced.iter().map(named).collect(), end })
    }

    /// How many groups a person must look at.
    pub fn effort(&self) -> usize {
        self.forced.len() + self.end.units().len()
    }
}

impl End {
    fn of(notes: &Notes, look: Look) -> Option<Self> {
        match notes.needed().find(|&it| !notes.can_fill(it)) {
            Some(group) => Some(Self::Starved(notes.unit(group))),
            None if look == Look::Short => None,
            None => HallSet::overflowing(notes, LARGEST_HALL_SET).map(Self::Overfull),
        }
    }

    /// The groups that cannot all be filled.
    pub fn units(&self) -> &[Unit] {
        match self {
            Self::Starved(unit) => std::slice::from_ref(unit),
            Self::Overfull(hall_set) => &hall_set.inner,
        }
    }
}

/// None unless each piece is still forced when its turn comes.
fn replayed<'a>(start: &Notes<'a>, forced: &[(usize, usize)]) -> Option<Notes<'a>> {
    let mut notes = start.clone();
    for &(group, square) in forced {
        if notes.vital_square(group) != Some(square) {
            return None;
        }
        notes.place(square);
    }
    Some(notes)
}
