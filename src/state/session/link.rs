//! Following a link, and the link that leads back to what is on show.

use super::Session;
use crate::notation::link::{self, Fields};
use crate::puzzle::{Placement, Puzzle};
use crate::state::document;
use crate::state::mode::Mode;
use crate::state::play::Day;
use crate::state::watch::Watch;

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

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }
}

impl Session {
    pub fn link(&self) -> Link {
        let fields = match self.mode {
            Mode::Solve => None,
            Mode::Watch => self.watch.lesson.as_ref().map(|it| it.bookmark().link_fields()),
            Mode::Play => self.play.day.map(Day::link_fields),
        };
        Link {
            puzzle: self.puzzle().clone(),
            mode: self.mode,
            chosen: self.solve.outcome.chosen().cloned(),
            fields: fields.unwrap_or_default(),
        }
    }

    /// The browser has made the entry for an address already.
    pub(super) fn open_address(&mut self, fragment: &str, puzzle: Puzzle) {
        if self.document.is_stand_in {
            self.document.start_with(puzzle.clone());
            self.start_afresh();
        }
        let entries = self.entries;
        self.follow(fragment, puzzle);
        self.entries = entries;
    }

    pub(super) fn open_pasted_link(&mut self, fragment: &str, puzzle: Puzzle) {
        let (before, entries) = (self.link(), self.entries);
        self.follow(fragment, puzzle);
        self.entries = entries + u32::from(self.link() != before);
    }

    /// Shows a link's puzzle as its optional fields say.
    fn follow(&mut self, fragment: &str, puzzle: Puzzle) {
        let mode = Mode::of_link(fragment);
        // Leave the former board's mode first, so that no game is opened on the way.
        self.switch(Mode::Solve);
        self.change_document(document::Action::PutUp(puzzle));
        if self.solve.outcome.chosen().is_some() {
            self.solve = self.solve.renewed(self.puzzle());
        }
        if mode == Mode::Watch {
            self.watch = Watch::at(self.watch.bookmark().following(fragment));
        }
        self.enter(mode);
        if let Some(day) = Day::of_link(fragment).filter(|_| mode == Mode::Play) {
            self.play.date(day);
        }
        self.gate.question = None;
        self.alert = None;
        match link::parse_solution(fragment, self.puzzle()) {
            Ok(Some(solution)) => self.solve.show_given(solution),
            Ok(None) => {}
            Err(error) => self.alert = Some(format!("The board is open, but {error}.").into()),
        }
    }
}
