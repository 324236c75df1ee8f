//! What Play puts on the board.

use super::hints::consequence;
use super::{Advice, Play};
use crate::job::{DeadEnd, Deduction, Fault, Hint, Inference};
use crate::puzzle::{Axis, Line, Placement, Square};
use crate::state::board::marks::{Mark, Marks, Tone};
use crate::state::board::scene::Scene;

impl Play {
    pub fn scene(&self) -> Scene {
        let scene = Scene::new(self.game.puzzle().clone(), Placement::default());
        Scene { moves: self.game.moves().clone(), marks: self.marks().into(), ..scene }
    }

    /// The open squares that some piece attacks, if the player wants to see them.
    pub fn shaded(&self) -> Vec<Square> {
        let game = &self.game;
        let puzzle = self.game.puzzle();
        if !self.is_shaded || !game.is_playable() || game.is_won() {
            return Vec::new();
        }
        let pieces = Vec::from_iter(game.pieces());
        let is_attacked = |&to: &Square| pieces.iter().any(|&it| puzzle.attacks(it, to));
        puzzle.blocked().inverted().iter().filter(is_attacked).collect()
    }

    /// The pieces that the hint on show asks the player to imagine, in order.
    pub fn imagined(&self) -> &[(Line, Square)] {
        match &self.advice {
            Some(Advice::Shown(hint)) => dead_end(hint).map_or(&[], |it| &it.forced),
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
            Some(Advice::Shown(hint)) => {
                match dead_end(hint) {
                    Some(dead_end) => add_line(&mut marks, dead_end.line, Tone::Fault),
                    None => point_at(hint, &mut marks),
                }
                marks.add_squares(consequence(hint).0, Mark::Hinted);
            }
            Some(Advice::Asked) | None => {}
        }
        marks
    }
}

fn dead_end(hint: &Hint) -> Option<&DeadEnd> {
    match hint {
        Hint::Deduce(Deduction::LookAhead { dead_end, .. })
        | Hint::Mistake(_, Fault::DeadEnd(dead_end)) => Some(dead_end),
        _ => None,
    }
}

/// Marks the lines to look at, but no square.
fn point_at(hint: &Hint, marks: &mut Marks) {
    match hint {
        Hint::Deduce(Deduction::OnlySquare { line, .. } | Deduction::Wipeout { line, .. })
        | Hint::Try(line, _) => add_line(marks, *line, Tone::Notable),
        Hint::Deduce(Deduction::Crowd { axis, lines, .. }) => {
            marks.add_lines(*axis, lines, Tone::Notable);
        }
        Hint::Infer(
            Inference::LastSquare { stretch, .. } | Inference::Harmless { stretch, .. },
        ) => {
            marks.stretches.push((*stretch, Tone::Notable));
        }
        Hint::Deduce(Deduction::LookAhead { square, .. })
        | Hint::Infer(Inference::Costly { square, .. })
        | Hint::Suggest(square) => {
            add_line(marks, square.line(Axis::Row), Tone::Notable);
        }
        Hint::Mistake(..) | Hint::Impossible | Hint::Finished => {}
    }
}

fn add_line(marks: &mut Marks, line: Line, tone: Tone) {
    marks.add_lines(line.axis, &[line.index], tone);
}
