//! The session's dealings with Play, and with a setter who is making a puzzle for it.

use super::Session;
use super::jobs::WantedJob;
use crate::job::{LARGEST_PLAYED, Question};
use crate::puzzle::Puzzle;
use crate::state::board::edit::Edit;
use crate::state::play::Uniqueness;
use crate::state::play::wording::NOT_MADE_UNIQUE;
use crate::state::{Mode, Outcome};

impl Session {
    pub fn can_make_unique(&self) -> bool {
        let is_playable = self.puzzle().shape().longest() <= LARGEST_PLAYED;
        is_playable && self.outcome.solution().is_some() && !self.follow_up.has_exactly(1)
    }

    /// What may be said of the board without giving a solution away.
    pub fn uniqueness(&self) -> Uniqueness {
        match &self.follow_up.count {
            _ if self.outcome.reason().is_some() => Uniqueness::None,
            _ if self.follow_up.has_exactly(1) => Uniqueness::One,
            Some(_) => Uniqueness::Several,
            None if self.follow_up.found > 1 => Uniqueness::Several,
            None => Uniqueness::Unknown,
        }
    }

    /// Whether Play would have nothing to show but the first board, with no move on it.
    pub fn is_untouched(&self) -> bool {
        let game = &self.play.game;
        let has_game = *game.puzzle() == self.puzzle && game.is_under_way();
        self.mode != Mode::Play && self.puzzle == Self::first_board() && !has_game
    }

    pub(super) fn play_link(&mut self, fragment: &str) {
        self.open(fragment);
        self.entries += 1;
    }

    pub(super) fn tell_play_the_most(&mut self) {
        let is_wanted =
            self.puzzle.piece_count().is_none() && *self.play.game.puzzle() == self.puzzle;
        if let Some(solution) = self.outcome.solution().filter(|_| is_wanted) {
            self.play.game.most = Some(solution.len());
        }
    }

    pub(super) fn puzzle_question(&self) -> Option<Question> {
        if let Some((piece, day)) = self.awaited_daily {
            return Some(day.question(piece));
        }
        match self.mode {
            Mode::Play => self.play.question(),
            _ if self.follow_up.wants_unique => {
                self.outcome.solution().cloned().map(Question::MakeUnique)
            }
            _ => None,
        }
    }

    pub(super) fn withdraw_puzzle_question(&mut self) {
        self.play.withdraw_question();
        self.follow_up.wants_unique = false;
        self.awaited_daily = None;
    }

    /// Puts a worker's puzzle on the board, as one step to undo.
    pub(super) fn adopt(&mut self, wanted_job: WantedJob, puzzle: Puzzle) {
        let daily = self.awaited_daily;
        self.withdraw_puzzle_question();
        if let Question::MakeUnique(solution) = wanted_job.question {
            self.edit(Edit::Replace(puzzle));
            self.outcome = Outcome::Chosen(solution);
        } else {
            self.load(puzzle, None);
            self.enter_mode(Mode::Play, self.bookmark());
            self.play.day = daily.map(|(_, day)| day);
        }
    }

    pub(super) fn give_up_making_unique(&mut self) {
        self.withdraw_puzzle_question();
        self.alert = Some(NOT_MADE_UNIQUE.into());
    }
}
