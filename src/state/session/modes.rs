//! Entering a mode, and the link that leads back to what is on show.

use super::Session;
use crate::format::link::{self, Fields, Mode};
use crate::puzzle::{Placement, Puzzle};
use crate::state::watch::Lesson;

/// All that goes into a link. Comparing two is cheaper than writing one.
#[derive(Clone, PartialEq)]
pub struct Link {
    puzzle: Puzzle,
    mode: Mode,
    chosen: Option<Placement>,
    fields: Fields,
}

impl Link {
    /// The fragment if the board fits in one, and whether the solution on show had to be left out.
    pub fn write(&self) -> (Option<String>, bool) {
        let Self { puzzle, mode, chosen, fields } = self;
        if *mode != Mode::Solve {
            return (link::write_in_mode(puzzle, *mode, fields).ok(), false);
        }
        let solved = chosen.as_ref().and_then(|solution| link::write_solved(puzzle, solution).ok());
        let omits_solution = chosen.is_some() && solved.is_none();
        (solved.or_else(|| link::write(puzzle).ok()), omits_solution)
    }
}

impl Session {
    pub fn link(&self) -> Link {
        Link {
            puzzle: self.puzzle().clone(),
            mode: self.mode,
            chosen: self.outcome.chosen().cloned(),
            fields: self.lesson.as_ref().map(Lesson::link_fields).unwrap_or_default(),
        }
    }

    pub(super) fn switch(&mut self, mode: Mode) {
        if mode != self.mode {
            (self.mode, self.understood) = (mode, None);
            self.withdraw_puzzle_question();
            self.restart_mode();
        }
    }

    /// The board must be the link's already.
    pub(super) fn enter_mode_of(&mut self, fragment: &str) {
        self.switch(Mode::of_link(fragment));
        self.lesson.iter_mut().for_each(|lesson| lesson.open(fragment));
    }

    /// Gives the mode a fresh state for the present board.
    pub(super) fn restart_mode(&mut self) {
        if self.mode == Mode::Play {
            self.play.open(self.history.present());
        }
        let earlier = self.lesson.take();
        if self.mode == Mode::Watch {
            self.lesson = Lesson::new(self.puzzle());
        }
        if let (Some(lesson), Some(earlier)) = (&mut self.lesson, &earlier) {
            lesson.take_settings(earlier);
        }
    }
}
