//! What Play puts on the board.

use super::{Advice, Play};
use crate::job::{Cause, Hint};
use crate::puzzle::{Axis, Placement, Square};
use crate::state::board::marks::{Mark, Marks, Tone};
use crate::state::board::scene::Scene;
use crate::state::board::sketch::{Sketch, ruled_out_by};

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
        ruled_out_by(self.game.puzzle(), &Vec::from_iter(self.game.pieces()))
    }

    pub fn sketch(&self) -> Sketch {
        let sketch = |slide| Sketch::new(&slide, self.game.puzzle(), self.game.pieces());
        self.slide().map(sketch).unwrap_or_default()
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        let mut clashing = self.game.clashes().concat();
        clashing.sort_unstable();
        clashing.dedup();
        marks.add_squares(clashing, Mark::Clash);
        match &self.advice {
            Some(Advice::Nudged(hint)) => point_at(hint, &mut marks),
            Some(Advice::Shown(..)) if let Some(slide) = self.slide() => marks.add_slide(&slide),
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

/// Marks the groups to look at, but no square.
fn point_at(hint: &Hint, marks: &mut Marks) {
    match hint {
        Hint::Step(step) if step.is_about_a_square() => {
            marks.add_lines(Axis::Row, &[step.squares[0].row], Tone::Notable)
        }
        Hint::Step(step) => {
            marks.add_units(&step.count.needy, Tone::Notable);
            if !step.count.parts.is_empty() {
                marks.add_units(&step.count.outer, Tone::Notable);
            }
        }
        Hint::Guess(square) => marks.add_lines(Axis::Row, &[square.row], Tone::Notable),
        Hint::Mistake(..) | Hint::Impossible | Hint::Finished => {}
    }
}
