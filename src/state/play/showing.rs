//! What Play puts on the board.

use super::{Advice, Play};
use crate::job::hints::consequence;
use crate::job::{Cause, Deduction, End, Hint, Trail};
use crate::puzzle::{Axis, Placement, Square, Unit};
use crate::state::board::marks::{Mark, Marks, Tone};
use crate::state::board::scene::Scene;

impl Play {
    pub fn scene(&self) -> Scene {
        let scene = Scene::new(self.game.puzzle().clone(), Placement::default());
        Scene { moves: self.game.moves().clone(), marks: self.marks().into(), ..scene }
    }

    /// The open squares that the pieces so far rule out, if the player wants to see them.
    pub fn shaded(&self) -> Vec<Square> {
        let game = &self.game;
        let puzzle = self.game.puzzle();
        if !self.is_shaded || !game.is_playable() || game.is_won() {
            return Vec::new();
        }
        let pieces = Vec::from_iter(game.pieces());
        let full = game.houses_with(puzzle.per_line() as usize);
        let is_ruled_out = |&square: &Square| {
            let mut houses = puzzle.regions().into_iter().flat_map(|it| it.houses_of(square));
            let is_in_full_house = houses.any(|it| full.contains(&it));
            pieces.iter().any(|&it| puzzle.attacks(it, square))
                || is_in_full_house && !pieces.contains(&square)
        };
        puzzle.blocked().inverted().iter().filter(is_ruled_out).collect()
    }

    /// The pieces that the hint on show asks the player to imagine, in order.
    pub fn imagined(&self) -> Vec<Square> {
        let Some(Advice::Shown(hint)) = &self.advice else { return Vec::new() };
        trail(hint).iter().flat_map(|it| &it.forced).map(|&(_, square)| square).collect()
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        let mut clashing = self.game.clashes().concat();
        clashing.sort_unstable();
        clashing.dedup();
        marks.add_squares(clashing, Mark::Clash);
        match &self.advice {
            Some(Advice::Nudged(hint)) => point_at(hint, &mut marks),
            Some(Advice::Shown(hint)) => {
                show_why(hint, &mut marks);
                marks.add_squares(consequence(hint).0, Mark::Hinted);
            }
            Some(Advice::Asked) | None => {
                marks.add_houses(self.game.overfull().get(..1).unwrap_or_default(), Tone::Fault);
            }
        }
        marks
    }
}

fn trail(hint: &Hint) -> Option<&Trail> {
    match hint {
        Hint::Deduce(Deduction::LookAhead { trail, .. })
        | Hint::Mistake(_, Cause::Trail(_, trail)) => Some(trail),
        _ => None,
    }
}

/// Marks the groups that the explanation speaks of.
fn show_why(hint: &Hint, marks: &mut Marks) {
    if let Some(Trail { end, .. }) = trail(hint) {
        if let End::Overfull(hall_set) = end {
            add_units(marks, &hall_set.outer, Tone::Notable);
        }
        return add_units(marks, end.units(), Tone::Fault);
    }
    match hint {
        Hint::Deduce(Deduction::HallSet { hall_set, .. }) => {
            add_units(marks, &hall_set.outer, Tone::Notable);
            add_units(marks, &hall_set.inner, Tone::Notable);
        }
        Hint::Mistake(_, Cause::Overfull(house)) => {
            marks.add_houses(&[*house], Tone::Fault);
        }
        _ => point_at(hint, marks),
    }
}

/// Marks the groups to look at, but no square.
fn point_at(hint: &Hint, marks: &mut Marks) {
    match hint {
        Hint::Deduce(
            Deduction::LastSquare { unit, .. }
            | Deduction::Harmless { unit, .. }
            | Deduction::Wipeout { unit, .. },
        ) => add_units(marks, &[*unit], Tone::Notable),
        Hint::Deduce(Deduction::HallSet { hall_set, .. }) => {
            add_units(marks, &hall_set.inner, Tone::Notable);
        }
        Hint::Deduce(Deduction::Costly { square, .. } | Deduction::LookAhead { square, .. })
        | Hint::Suggest(square) => {
            marks.add_lines(Axis::Row, &[square.row], Tone::Notable);
        }
        Hint::Mistake(..) | Hint::Impossible | Hint::Finished => {}
    }
}

/// The groups are of one family, and in order.
fn add_units(marks: &mut Marks, units: &[Unit], tone: Tone) {
    let mut houses = Vec::new();
    for &unit in units {
        match unit {
            Unit::Stretch(stretch) => marks.stretches.push((stretch, tone)),
            Unit::House(house) => houses.push(house),
            Unit::TwoByTwo => unreachable!("no hint speaks of a 2×2"),
        }
    }
    marks.add_houses(&houses, tone);
}
