//! The session's dealings with Play, and with a setter who is making a puzzle for it.

use super::Session;
use crate::format::link::Mode;
use crate::generate::LARGEST;
use crate::job::Question;
use crate::puzzle::Puzzle;
use crate::state::Outcome;
use crate::state::edit::Edit;
use crate::state::errand::Errand;
use crate::state::play::Prospect;

impl Session {
    pub fn can_make_unique(&self) -> bool {
        let is_playable = self.puzzle().size() <= LARGEST;
        is_playable && self.outcome.solution().is_some() && !self.inquiry.has_exactly(1)
    }

    /// What may be said of the board without giving a solution away.
    pub fn prospect(&self) -> Prospect {
        match &self.inquiry.count {
            _ if self.outcome.reason().is_some() => Prospect::None,
            _ if self.inquiry.has_exactly(1) => Prospect::One,
            Some(_) => Prospect::Several,
            None if self.inquiry.found > 1 => Prospect::Several,
            None => Prospect::Unknown,
        }
    }

    pub(super) fn puzzle_question(&self) -> Option<Question> {
        match self.mode {
            Mode::Play => self.play.question(),
            _ if self.inquiry.wants_unique => {
                self.outcome.solution().cloned().map(Question::MakeUnique)
            }
            _ => None,
        }
    }

    pub(super) fn withdraw_puzzle_question(&mut self) {
        self.play.withdraw_question();
        self.inquiry.wants_unique = false;
    }

    /// Puts a worker's puzzle on the board, as one step to undo.
    pub(super) fn adopt(&mut self, errand: Errand, puzzle: Puzzle) {
        self.withdraw_puzzle_question();
        if let Question::MakeUnique(solution) = errand.question {
            self.edit(Edit::Replace(puzzle));
            self.outcome = Outcome::Chosen(solution);
        } else {
            self.load(puzzle, None);
        }
    }
}
