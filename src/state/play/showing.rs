//! What Play puts on the board.

use super::{Advice, Play};
use crate::job::{Cause, Hint};
use crate::puzzle::{Axis, Count, Move, Part, Placement, Sign, Square, Technique, Unit};
use crate::state::board::marks::{Mark, Marks, Streak, Tone};
use crate::state::board::scene::Scene;

impl Play {
    pub fn scene(&self) -> Scene {
        let scene = Scene::new(self.game.puzzle().clone(), Placement::default());
        Scene { moves: self.game.moves().clone(), marks: self.marks().into(), ..scene }
    }

    /// The open squares that the pieces so far rule out, if the player wants to see them.
    pub fn shaded(&self) -> Vec<Square> {
        if !self.is_shaded || !self.game.is_playable() || self.game.is_won() {
            return Vec::new();
        }
        self.ruled_out_by(&Vec::from_iter(self.game.pieces()))
    }

    /// The same while an argument is on show, with the pieces that it imagines. Its count rests on them.
    pub fn taken_for_granted(&self) -> Vec<Square> {
        let Some(slide) = self.slide() else { return Vec::new() };
        let is_ringed = |it: &Square| slide.ringed.contains(it);
        let pieces = self
            .game
            .pieces()
            .filter(|it| !is_ringed(it))
            .chain(Sign::Piece.squares_among(&slide.imagined));
        let mut squares = self.ruled_out_by(&Vec::from_iter(pieces));
        squares.retain(|&it| Move::sign_on(&slide.imagined, it).is_none());
        squares
    }

    fn ruled_out_by(&self, pieces: &[Square]) -> Vec<Square> {
        let puzzle = self.game.puzzle();
        let full = puzzle.full_houses(pieces);
        let is_ruled_out = |&square: &Square| {
            pieces.iter().any(|&it| puzzle.attacks(it, square))
                || !pieces.contains(&square)
                    && puzzle.houses_of(square).any(|it| full.contains(&it))
        };
        puzzle.blocked().inverted().iter().filter(is_ruled_out).collect()
    }

    /// The parts that the slide on show counts.
    pub fn counted_parts(&self) -> &[Part] {
        use Technique::{Blocks, Overcounting, Squeeze, Undercounting};
        match self.slide().and_then(|it| it.count) {
            Some(Count {
                technique: Blocks | Squeeze | Undercounting | Overcounting,
                parts,
                ..
            }) => parts,
            _ => &[],
        }
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        let mut clashing = self.game.clashes().concat();
        clashing.sort_unstable();
        clashing.dedup();
        marks.add_squares(clashing, Mark::Clash);
        match &self.advice {
            Some(Advice::Nudged(hint)) => point_at(hint, &mut marks),
            Some(Advice::Shown(hint, _)) if let Some(slide) = self.slide() => {
                let pairing = hint.step().into_iter().flat_map(|it| &it.pairing);
                marks.streaks.extend(pairing.map(|&unit| Streak {
                    unit,
                    tone: Tone::Notable,
                    strength: 0,
                }));
                slide.count.into_iter().for_each(|count| show(count, &mut marks));
                marks.add_squares(slide.ringed.iter().copied(), Mark::Hinted);
            }
            Some(Advice::Shown(hint, _)) => {
                if let Hint::Mistake(_, Cause::Overfull(house)) = hint {
                    marks.add_houses(&[*house], Tone::Fault);
                }
                marks.add_squares(hint.consequence().0, Mark::Hinted);
            }
            Some(Advice::Asked) | None => {
                marks.add_houses(self.game.overfull().get(..1).unwrap_or_default(), Tone::Fault);
            }
        }
        marks
    }
}

/// Marks the groups that a count speaks of.
fn show(count: &Count, marks: &mut Marks) {
    add_units(marks, &count.outer, Tone::Notable);
    add_units(marks, &count.needy, if count.is_short() { Tone::Fault } else { Tone::Notable });
}

/// Marks the groups to look at, but no square.
fn point_at(hint: &Hint, marks: &mut Marks) {
    match hint {
        Hint::Step(step) if step.is_about_a_square() => {
            marks.add_lines(Axis::Row, &[step.squares[0].row], Tone::Notable)
        }
        Hint::Step(step) => {
            add_units(marks, &step.count.needy, Tone::Notable);
            if !step.count.parts.is_empty() {
                add_units(marks, &step.count.outer, Tone::Notable);
            }
        }
        Hint::Guess(square) => marks.add_lines(Axis::Row, &[square.row], Tone::Notable),
        Hint::Mistake(..) | Hint::Impossible | Hint::Finished => {}
    }
}

/// The groups are of one family, and in order.
fn add_units(marks: &mut Marks, units: &[Unit], tone: Tone) {
    let mut houses = Vec::new();
    for &unit in units {
        match unit {
            Unit::House(house) => houses.push(house),
            _ => marks.add_streak(unit, tone),
        }
    }
    marks.add_houses(&houses, tone);
}
