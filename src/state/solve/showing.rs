//! What Solve puts on the board.

use super::Solve;
use super::follow_up::Detail;
use crate::job::Answer;
use crate::puzzle::{Most, Reason, Square};
use crate::state::board::edit::{Brush, Tool};
use crate::state::board::marking;
use crate::state::board::marks::{Mark, Marks};
use crate::state::board::scene::Scene;

impl Solve {
    /// The simplest reason so far, if there is no solution.
    pub fn reason(&self) -> Option<&Reason> {
        self.follow_up.explanation.as_ref().map(|it| &it.why.reason).or(self.outcome.reason())
    }

    /// The sentence that says why there is no solution, as the board shows it now.
    pub fn why_not(&self) -> Option<String> {
        let reason = self.reason()?;
        Some(self.slide().map_or_else(|| reason.sentence(&self.puzzle), |it| it.text.clone()))
    }

    /// Where the number of pieces is a choice and too many were chosen: the most that do fit.
    pub fn fewer_pieces(&self) -> Option<&Most> {
        let most = &self.follow_up.explanation.as_ref()?.most;
        let is_a_choice = !self.puzzle.is_classic() && self.puzzle.regions().is_none();
        (is_a_choice && !most.ignores_pins && most.pieces.len() > 0).then_some(most)
    }

    /// The piece on show that would have to leave its square for a press, and stay on the board.
    pub fn in_the_way(&self, tool: Tool, square: Square) -> Option<Square> {
        let solution = self.outcome.solution().filter(|_| self.puzzle.has_one_to_a_row())?;
        match tool.brush(&self.puzzle, square)? {
            Brush::Block => solution.contains(square).then_some(square),
            Brush::Pin => solution.squares().find(|it| it.column == square.column && *it != square),
            _ => None,
        }
    }

    /// Where the piece that the latest press displaced stands now.
    pub fn whereabouts(&self) -> Option<Square> {
        self.outcome.solution()?.in_row(self.displaced?.row).next()
    }

    pub fn scene(&self) -> Scene {
        let mut marks = self.marks();
        marks.squares.extend(&self.ringed);
        let pieces = self.outcome.pieces().cloned().unwrap_or_default();
        let mut scene = Scene { marks: marks.into(), ..Scene::new(self.puzzle.clone(), pieces) };
        if let Some(explanation) = &self.follow_up.explanation
            && self.shows_the_most()
        {
            scene.pieces = explanation.most.pieces.clone();
            if explanation.most.ignores_pins {
                scene.puzzle = scene.puzzle.without_pins();
                scene.marks = Default::default();
            }
        }
        scene
    }

    fn shows_the_most(&self) -> bool {
        match self.detail {
            Some(Detail::Most) => true,
            Some(Detail::Walkthrough(_)) => false,
            _ => self.fewer_pieces().is_some(),
        }
    }

    fn marks(&self) -> Marks {
        let follow_up = &self.follow_up;
        if let Some(reason) = self.reason() {
            let mut marks = Marks::default();
            match self.slide() {
                Some(slide) => marks.add_slide(slide),
                None => marks = marking::reason(reason, self.puzzle.shape()),
            }
            if !self.is_stepping() {
                let openings = follow_up.explanation.as_ref().and_then(|it| it.unblock.squares());
                marks.add_squares(openings.into_iter().flatten().copied(), Mark::Opening);
            }
            marks
        } else if self.detail == Some(Detail::NoMore)
            && let Some(Answer::Impossible { reason, .. }) = follow_up.no_more.as_deref()
        {
            marking::reason(reason, self.puzzle.shape())
        } else if self.detail == Some(Detail::Heat)
            && let Some(tally) = &follow_up.heat
        {
            Marks { squares: marking::heat(&self.puzzle, tally), is_map: true, ..Marks::default() }
        } else {
            let two = self.outcome.solution().zip(follow_up.pair.as_ref());
            two.map(|(shown, pair)| marking::difference(shown, pair)).unwrap_or_default()
        }
    }
}
