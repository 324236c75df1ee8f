//! Following a link, and the link that leads back to what is on show.

use std::sync::Arc;

use super::Session;
use crate::job::Question;
use crate::notation::link::{self, Fields};
use crate::puzzle::{Placement, Puzzle};
use crate::state::Mode;
use crate::state::play::Day;

/// A link with more rows and squares than this is read by a worker.
const HEAVIEST_READ_AT_ONCE: u64 = 200_000;

const MISSING: &str = "The board that was here is too large for a link, and this browser has \
    not kept it. Import its file to get it back.";

/// The address names a board that is not ready to be shown.
#[derive(Clone)]
pub enum Opening {
    Stored,
    Heavy(Arc<str>),
}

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
            let fields = [mode.link_fields(), fields.clone()].concat();
            return (link::write_with(puzzle, &fields).ok(), false);
        }
        let solved = chosen.as_ref().and_then(|solution| link::write_solved(puzzle, solution).ok());
        let omits_solution = chosen.is_some() && solved.is_none();
        (solved.or_else(|| link::write(puzzle).ok()), omits_solution)
    }

    /// What is stored of a board that fits in no address.
    pub fn write_unlimited(&self) -> String {
        link::write_unlimited(&self.puzzle, &self.mode.link_fields())
    }
}

impl Session {
    pub fn link(&self) -> Link {
        let fields = match self.mode {
            Mode::Solve => None,
            Mode::Watch => self.lesson.as_ref().map(|it| it.bookmark().link_fields()),
            Mode::Play => self.play.day.map(Day::link_fields),
        };
        Link {
            puzzle: self.puzzle.clone(),
            mode: self.mode,
            chosen: self.outcome.chosen().cloned(),
            fields: fields.unwrap_or_default(),
        }
    }

    /// Until it is done, the session's board is not the one that the visitor asked for.
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub(super) fn opening_question(&self) -> Option<Question> {
        match self.opening.as_ref()? {
            Opening::Stored => None,
            Opening::Heavy(fragment) => Some(Question::Link(fragment.clone())),
        }
    }

    pub(super) fn open(&mut self, fragment: &str) {
        let fragment = link::tidied(fragment);
        if fragment.is_empty() {
            self.finish_opening("", Ok(Self::first_board()));
        } else if link::weight(&fragment) > HEAVIEST_READ_AT_ONCE {
            self.opening = Some(Opening::Heavy(fragment.into()));
        } else {
            let puzzle = link::parse(&fragment).map_err(|error| error.to_string());
            self.finish_opening(&fragment, puzzle);
        }
    }

    pub(super) fn finish_opening(&mut self, fragment: &str, puzzle: Result<Puzzle, String>) {
        self.opening = None;
        match puzzle {
            Ok(puzzle) => self.follow(fragment, puzzle),
            Err(cause) => self.alert = Some(format!("This link cannot be opened: {cause}.").into()),
        }
    }

    pub(super) fn miss_stored(&mut self) {
        self.opening = None;
        self.alert = Some(MISSING.into());
    }

    pub(super) fn recall_other_board(&mut self, fragment: &str) {
        if link::weight(fragment) <= HEAVIEST_READ_AT_ONCE
            && let Ok(board) = link::parse(fragment)
            && board.regions().is_some() != self.puzzle.regions().is_some()
        {
            self.other_board = Some(board);
        }
    }

    /// Shows a link's puzzle as its optional fields say.
    pub(super) fn follow(&mut self, fragment: &str, puzzle: Puzzle) {
        let mode = Mode::of_link(fragment);
        if puzzle != self.puzzle {
            self.put_up(puzzle);
        } else {
            self.switch(mode);
            if self.outcome.chosen().is_some() {
                self.solve_afresh();
            }
        }
        let bookmark = self.bookmark();
        let is_lesson = mode == Mode::Watch;
        self.enter_mode(mode, if is_lesson { bookmark.following(fragment) } else { bookmark });
        if mode == Mode::Play {
            self.play.day = Day::of_link(fragment);
        }
        self.alert = None;
        match link::parse_solution(fragment, &self.puzzle) {
            Ok(Some(solution)) => self.show_given(solution),
            Ok(None) => {}
            Err(error) => self.alert = Some(format!("The board is open, but {error}.").into()),
        }
    }
}
