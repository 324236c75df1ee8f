//! A person's steps where not every row and column need hold a piece. They count groups instead.

use serde::{Deserialize, Serialize};

use crate::general::{Group, Model, Unit};
use crate::puzzle::{Direction, Square, Stretch};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Inference {
    /// Only as many stretches of this direction have a free square as pieces are missing, so each needs
    /// one. This stretch has one free square.
    LastSquare { stretch: Stretch, square: Square, missing: usize },
    /// All the free squares that this one attacks lie on one stretch. A solution with a piece on one of
    /// them, or with none, is as good with a piece moved here. Unlike the others it may lose solutions.
    Harmless { stretch: Stretch, square: Square },
    /// A piece on the square would leave `left` stretches of a direction, for `missing` more pieces.
    Costly { square: Square, direction: Direction, left: usize, missing: usize },
}

impl Inference {
    /// The simplest that applies. The model's free squares must have room for `missing` pieces.
    pub fn next(model: &Model, missing: usize) -> Option<Self> {
        if !model.is_of_stretches() {
            return None;
        }
        last_square(model, missing).or_else(|| harmless(model)).or_else(|| costly(model, missing))
    }

    pub fn square(&self) -> Square {
        match *self {
            Self::LastSquare { square, .. }
            | Self::Harmless { square, .. }
            | Self::Costly { square, .. } => square,
        }
    }
}

fn stretch_of(group: &Group) -> Option<Stretch> {
    if let Unit::Stretch(stretch) = group.unit { Some(stretch) } else { None }
}

fn last_square(model: &Model, missing: usize) -> Option<Inference> {
    let families = model.groups.chunk_by(|a, b| a.family == b.family);
    let mut needed = families.filter(|family| family.len() == missing).flatten();
    let group = needed.find(|group| group.members.len() == 1)?;
    Some(Inference::LastSquare {
        stretch: stretch_of(group)?,
        square: model.squares[group.members[0]],
        missing,
    })
}

fn harmless(model: &Model) -> Option<Inference> {
    model.squares.iter().enumerate().find_map(|(number, &square)| {
        let groups = model.groups_of(number).iter().map(|&it| &model.groups[it]);
        let mut shared = groups.clone().filter(|group| group.members.len() > 1);
        let stretch = stretch_of(shared.next().or(groups.clone().next())?)?;
        shared.next().is_none().then_some(Inference::Harmless { stretch, square })
    })
}

fn costly(model: &Model, missing: usize) -> Option<Inference> {
    let all = model.start();
    let missing = missing - 1;
    let number = all.free.ones().find(|&it| !model.has_room(&model.after(it, &all), missing))?;
    let after = model.narrowed(&[number], &model.after(number, &all));
    let left = |direction: Direction| {
        after.groups.iter().filter(|it| it.family == direction as usize).count()
    };
    let direction = Direction::ALL.into_iter().find(|&it| left(it) < missing)?;
    Some(Inference::Costly {
        square: model.squares[number],
        direction,
        left: left(direction),
        missing,
    })
}
