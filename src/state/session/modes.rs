//! Going from one mode to another.

use super::Session;
use crate::state::Mode;
use crate::state::play::{self, Seen};
use crate::state::watch::{Bookmark, Lesson};

impl Session {
    pub(super) fn ask_to_switch(&mut self, mode: Mode) {
        let has_answer_to_hide = self.play.is_unspoilt() && self.outcome.reason().is_none();
        if self.mode == Mode::Play && mode != Mode::Play && has_answer_to_hide {
            self.spoiler = Some(mode);
        } else {
            self.switch(mode);
        }
    }

    pub(super) fn spoil(&mut self, is_wanted: bool) {
        if let Some(mode) = self.spoiler.take().filter(|_| is_wanted) {
            self.switch(mode);
        }
    }

    /// Play remembers what the other modes show of its board, before and after.
    pub(super) fn switch(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        self.has_shown_answer |= self.answer_on_show().is_some();
        let seen = match (self.mode, mode) {
            (_, Mode::Play) if self.has_shown_answer => Seen::Answer,
            (Mode::Watch, Mode::Play) if self.bookmark().is_past_the_start() => Seen::Search,
            (_, Mode::Solve) => Seen::Answer,
            (_, Mode::Watch) => Seen::Search,
            (_, Mode::Play) => Seen::Nothing,
        };
        self.gesture = None;
        self.say(None);
        self.withdraw_puzzle_question();
        let involves_play = [self.mode, mode].contains(&Mode::Play);
        self.enter_mode(mode, self.bookmark());
        if involves_play && !self.play.has_been_won() {
            self.play.apply(play::Action::See(seen));
        }
    }

    /// Sets a mode up for the present board.
    pub(super) fn enter_mode(&mut self, mode: Mode, bookmark: Bookmark) {
        self.mode = mode;
        self.bookmark = bookmark;
        self.lesson = None;
        match mode {
            Mode::Solve => {}
            Mode::Watch => self.lesson = Lesson::new(&self.puzzle, &self.bookmark),
            Mode::Play => self.play.open(&self.puzzle),
        }
    }
}
