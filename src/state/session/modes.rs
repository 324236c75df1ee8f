//! Entering a mode, following a link, and the link that leads back to what is on show.

use super::{Action, Session};
use crate::format::link::{self, Fields, Mode};
use crate::puzzle::{Placement, Puzzle};
use crate::state::Outcome;
use crate::state::edit::Edit;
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
            (self.mode, self.notice) = (mode, None);
            self.withdraw_puzzle_question();
            self.restart_mode();
        }
    }

    pub(super) fn follow(&mut self, fragment: &str) {
        match open(fragment) {
            Ok(puzzle) => {
                self.apply(Action::Edit(Edit::Replace(puzzle)));
                if self.outcome.chosen().is_some() {
                    self.solve_afresh();
                }
                self.show_fields_of(fragment);
            }
            Err(message) => self.alert = Some(message.into()),
        }
    }

    pub(super) fn show_fields_of(&mut self, fragment: &str) {
        self.enter_mode_of(fragment);
        match link::parse_solution(fragment, self.puzzle()) {
            Ok(Some(solution)) => self.outcome = Outcome::Chosen(solution),
            Ok(None) => {}
            Err(error) => self.alert = Some(format!("The board is open, but {error}.").into()),
        }
    }

    /// The board must be the link's already.
    fn enter_mode_of(&mut self, fragment: &str) {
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

pub(super) fn open(fragment: &str) -> Result<Puzzle, String> {
    match fragment {
        "" => Ok(Session::first_board()),
        _ => link::parse(fragment).map_err(|error| format!("This link cannot be opened: {error}.")),
    }
}
