//! The session's dealings with the workers.

use super::Session;
use super::jobs::{JobUpdate, Slot, TimedProgress, WantedJob};
use crate::job::{Answer, Draft, Question};
use crate::puzzle::Placement;
use crate::state::play::Uniqueness;
use crate::state::solve::follow_up::UNASKED_COUNT_WORK;
use crate::state::solve::wording;
use crate::state::{Mode, Outcome};

impl Session {
    /// What a slot should be doing now.
    pub fn wanted_job(&self, slot: Slot) -> Option<WantedJob> {
        let question = match slot {
            Slot::Import if self.is_opening() => self.opening_question(),
            _ if self.is_opening() => None,
            Slot::Puzzle => self.puzzle_question(),
            Slot::Import => self.import.as_ref()?.question(),
            _ if self.mode == Mode::Watch => None,
            // Play asks only whether there is one solution, none or several.
            _ if self.mode == Mode::Play && !self.play.game.is_playable() => None,
            Slot::Quick if self.mode == Mode::Play && self.uniqueness() != Uniqueness::Unknown => {
                None
            }
            Slot::Long if self.mode == Mode::Play => None,
            Slot::Verdict => self.is_solving().then_some(Question::Solve),
            Slot::Quick => self.follow_up.quick_question(&self.outcome),
            Slot::Long => self.follow_up.long_question(&self.outcome, self.detail),
        };
        Some(WantedJob { slot, revision: self.revision, question: question? })
    }

    pub(super) fn hear(&mut self, wanted_job: WantedJob, news: JobUpdate) {
        if self.wanted_job(wanted_job.slot).as_ref() != Some(&wanted_job) {
            return;
        }
        match news {
            JobUpdate::Progress(pace) => self.note_progress(&wanted_job, pace),
            JobUpdate::Draft(Draft::Explanation(explanation)) => {
                self.follow_up.explanation = Some(explanation.into())
            }
            JobUpdate::Draft(Draft::Best { placement, at_most }) => {
                if wanted_job.slot == Slot::Verdict {
                    self.note_best(placement, at_most);
                }
            }
            JobUpdate::Answer(answer) => self.note_answer(wanted_job, answer),
            JobUpdate::Failed(message) => {
                self.alert = Some(message.into());
                self.follow_up.has_failed = true;
                self.stop(wanted_job.slot);
            }
        }
    }

    fn note_progress(&mut self, wanted_job: &WantedJob, pace: TimedProgress) {
        let follow_up = &mut self.follow_up;
        follow_up.found = follow_up.found.max(pace.progress.found);
        match wanted_job.slot {
            Slot::Verdict if self.outcome.best().is_some() => {}
            Slot::Verdict => self.outcome = Outcome::Solving(Some(pace.progress)),
            Slot::Quick => {
                follow_up.has_had_turn |= wanted_job.question == Question::COUNT
                    && pace.progress.work >= UNASKED_COUNT_WORK;
            }
            Slot::Long => follow_up.pace = Some(pace),
            Slot::Puzzle | Slot::Import => {}
        }
    }

    fn note_answer(&mut self, wanted_job: WantedJob, answer: Answer) {
        match (&wanted_job.question, answer) {
            (Question::Solve, answer) => self.note_verdict(answer),
            (Question::Link(fragment), Answer::Link(puzzle)) => {
                self.finish_opening(fragment, puzzle)
            }
            (_, Answer::Read(reading)) => self.hear_reading(*reading),
            (_, Answer::Puzzle(puzzle)) => self.adopt(wanted_job, puzzle),
            (Question::MakeUnique(_), Answer::OutOfReach) => self.give_up_making_unique(),
            (_, Answer::Hint(hint)) => self.play.hear(hint),
            (_, answer) => {
                if let Some(solution) = self.follow_up.learn(wanted_job.question, answer) {
                    self.outcome = Outcome::Chosen(solution);
                }
            }
        }
    }

    fn note_best(&mut self, placement: Placement, at_most: usize) {
        if let Some(chosen) = self.outcome.chosen().filter(|it| it.len() < placement.len()) {
            self.say(Some(wording::bettered(&self.puzzle, chosen.len()).into()));
        }
        self.outcome.improve(placement, at_most);
    }

    /// A placement that was chosen stays on show if it turns out to have the most pieces.
    fn note_verdict(&mut self, answer: Answer) {
        let chosen = self.outcome.chosen().cloned();
        self.outcome = Outcome::Answered(answer);
        let (Some(chosen), Some(most)) = (chosen, self.outcome.solution()) else { return };
        if chosen.len() == most.len() {
            self.outcome = Outcome::Chosen(chosen);
        } else {
            self.say(Some(wording::bettered(&self.puzzle, chosen.len()).into()));
        }
    }

    /// Withdraws whatever the visitor asked of a slot.
    pub(super) fn stop(&mut self, slot: Slot) {
        let question = self.wanted_job(slot).map(|wanted_job| wanted_job.question);
        match slot {
            Slot::Import => {
                self.import = None;
                self.opening = None;
            }
            _ if question.is_none() => {}
            Slot::Verdict => self.outcome.stop(),
            Slot::Quick => self.follow_up.steps = 0,
            Slot::Long if question == Some(Question::COUNT) => self.follow_up.wants_count = false,
            Slot::Long => self.detail = None,
            Slot::Puzzle => self.withdraw_puzzle_question(),
        }
    }
}
