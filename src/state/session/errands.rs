//! The session's dealings with the workers.

use super::Session;
use crate::format::link::Mode;
use crate::job::{Answer, Question};
use crate::state::Outcome;
use crate::state::errand::{Errand, Lane, News, Pace};
use crate::state::inquiry::GLANCE;
use crate::state::play::Prospect;

impl Session {
    /// What a lane should be doing now.
    pub fn errand(&self, lane: Lane) -> Option<Errand> {
        let question = match lane {
            Lane::Import if self.is_opening() => self.opening_question(),
            _ if self.is_opening() => None,
            Lane::Puzzle => self.puzzle_question(),
            Lane::Import => self.import.as_ref()?.question(),
            _ if self.mode == Mode::Watch => None,
            // Play asks only whether there is one solution, none or several.
            _ if self.mode == Mode::Play && !self.play.game.is_playable() => None,
            Lane::Quick if self.mode == Mode::Play && self.prospect() != Prospect::Unknown => None,
            Lane::Long if self.mode == Mode::Play => None,
            Lane::Verdict => self.is_solving().then_some(Question::Solve),
            Lane::Quick => self.inquiry.quick_question(&self.outcome),
            Lane::Long => self.inquiry.long_question(&self.outcome, self.lens),
        };
        Some(Errand { lane, revision: self.revision, question: question? })
    }

    pub(super) fn hear(&mut self, errand: Errand, news: News) {
        if self.errand(errand.lane).as_ref() != Some(&errand) {
            return;
        }
        match news {
            News::Progress(pace) => self.note_progress(&errand, pace),
            News::Draft(explanation) => self.inquiry.explanation = Some(explanation.into()),
            News::Answer(answer) => self.note_answer(errand, answer),
            News::Failed(message) => {
                self.alert = Some(message.into());
                self.inquiry.has_failed = true;
                self.stop(errand.lane);
            }
        }
    }

    fn note_progress(&mut self, errand: &Errand, pace: Pace) {
        let inquiry = &mut self.inquiry;
        inquiry.found = inquiry.found.max(pace.progress.found);
        match errand.lane {
            Lane::Verdict => self.outcome = Outcome::Solving(Some(pace.progress)),
            Lane::Quick => {
                inquiry.has_glanced |=
                    errand.question == Question::COUNT && pace.progress.work >= GLANCE;
            }
            Lane::Long => inquiry.pace = Some(pace),
            Lane::Puzzle | Lane::Import => {}
        }
    }

    fn note_answer(&mut self, errand: Errand, answer: Answer) {
        match (&errand.question, answer) {
            (Question::Solve, answer) => self.outcome = Outcome::Answered(answer),
            (Question::Link(fragment), Answer::Link(puzzle)) => {
                self.finish_opening(fragment, puzzle)
            }
            (_, Answer::Read(reading)) => self.hear_reading(*reading),
            (_, Answer::Puzzle(puzzle)) => self.adopt(errand, puzzle),
            (_, Answer::Hint(hint)) => self.play.hear(hint),
            (_, answer) => {
                if let Some(solution) = self.inquiry.learn(errand.question, answer) {
                    self.outcome = Outcome::Chosen(solution);
                }
            }
        }
    }

    /// Withdraws whatever the visitor asked of a lane.
    pub(super) fn stop(&mut self, lane: Lane) {
        let question = self.errand(lane).map(|errand| errand.question);
        match lane {
            Lane::Import => {
                self.import = None;
                self.opening = None;
            }
            _ if question.is_none() => {}
            Lane::Verdict => self.outcome = Outcome::Stopped,
            Lane::Quick => self.inquiry.steps = 0,
            Lane::Long if question == Some(Question::COUNT) => self.inquiry.wants_count = false,
            Lane::Long => self.lens = None,
            Lane::Puzzle => self.withdraw_puzzle_question(),
        }
    }
}
