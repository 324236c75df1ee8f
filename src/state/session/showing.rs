//! What the session puts on the board.

use super::Session;
use crate::format::link::Mode;
use crate::puzzle::{Placement, Reason};
use crate::state::inquiry::Lens;
use crate::state::marking;
use crate::state::marks::{Mark, Marks};
use crate::state::scene::Scene;

impl Session {
    /// The simplest reason so far, if there is no solution.
    pub fn reason(&self) -> Option<&Reason> {
        self.inquiry.explanation.as_ref().map(|it| &it.why.reason).or(self.outcome.reason())
    }

    /// Only Solve has an answer to give away.
    pub fn answer_on_show(&self) -> Option<&Placement> {
        self.outcome.solution().filter(|_| self.mode == Mode::Solve)
    }

    /// The board and its solution, with nothing painted over them.
    pub fn plain_scene(&self) -> Scene {
        Scene::new(self.puzzle().clone(), self.outcome.solution().cloned())
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene { marks: self.marks().into(), ..self.plain_scene() };
        if let (Some(Lens::Most), Some(explanation)) = (self.lens, &self.inquiry.explanation) {
            scene.partial = explanation.most.squares.clone();
            if explanation.most.ignores_pins {
                (scene.puzzle, scene.marks) = (scene.puzzle.without_pins(), Default::default());
            }
        }
        scene
    }

    fn marks(&self) -> Marks {
        let inquiry = &self.inquiry;
        if let Some(reason) = self.reason() {
            let mut marks = marking::reason(reason);
            let openings = inquiry.explanation.as_ref().and_then(|it| it.unblock.squares());
            marks.add_squares(openings.into_iter().flatten().copied(), Mark::Opening);
            marks
        } else if self.lens == Some(Lens::Heat) {
            let squares = inquiry.heat.as_ref().map(|tally| marking::heat(self.puzzle(), tally));
            Marks { squares: squares.unwrap_or_default(), is_map: true, ..Marks::default() }
        } else {
            let two = self.outcome.solution().zip(inquiry.pair.as_ref());
            two.map(|(shown, pair)| marking::difference(shown, pair)).unwrap_or_default()
        }
    }
}
