//! The one gate between an unfinished game and its answer.
//!
//! It looks at the outcome of every action, and not at the action. So it does not matter whether a
//! button, a link, Back, Undo or an import led to the board.

use super::Session;
use crate::state::mode::Mode;
use crate::state::play::Seen;

/// A change of board replaces it.
#[derive(Clone, Copy, Default)]
pub struct Gate {
    /// The mode that the player has been warned of, and has yet to confirm.
    pub question: Option<Mode>,
    /// The mode that the gate has let this board into.
    passed: Option<Mode>,
    /// What Solve and Watch have shown of this board.
    shown: Seen,
}

impl Session {
    /// Keeps an unfinished game in Play until the player agrees, and records what is then seen.
    pub(super) fn guard_game(&mut self) {
        if self.exchange.is_opening() {
            return;
        }
        if self.gate.passed != Some(self.mode) {
            if self.mode != Mode::Play && self.play.has_unfinished_game(self.puzzle()) {
                self.play.open(self.document.puzzle());
                let has_answer = self.solve.outcome.reason().is_none();
                if has_answer && self.play.is_unspoilt() {
                    self.gate.question = Some(self.mode);
                    self.enter(Mode::Play);
                }
            }
            self.gate.passed = Some(self.mode);
        }
        self.gate.shown = self.gate.shown.max(self.on_view());
        if self.play.is_of(self.puzzle()) {
            self.play.see(self.gate.shown);
        }
    }

    fn on_view(&self) -> Seen {
        match self.mode {
            Mode::Solve if self.answer_on_show().is_some() => Seen::Answer,
            Mode::Watch if self.watch.bookmark().is_past_the_start() => Seen::Search,
            _ => Seen::Nothing,
        }
    }

    /// Answers the gate's question.
    pub(super) fn spoil(&mut self, is_wanted: bool) {
        let Some(mode) = self.gate.question.take().filter(|_| is_wanted) else { return };
        self.play.see(if mode == Mode::Solve { Seen::Answer } else { Seen::Search });
        self.switch(mode);
    }
}
