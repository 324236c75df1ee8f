//! Which part of the state each slot of workers is working for.

use super::Session;
use crate::state::exchange::arrival::OnShow;
use crate::state::jobs::{JobUpdate, Slot, WantedJob};
use crate::state::mode::Mode;
use crate::state::solve::Uniqueness;

impl Session {
    /// What a slot should be doing now.
    pub fn wanted_job(&self, slot: Slot) -> Option<WantedJob> {
        let request = match slot {
            Slot::Import => self.exchange.request(),
            _ if self.exchange.is_opening() => None,
            Slot::Upcoming => self.play.upcoming.request().filter(|_| self.mode == Mode::Play),
            Slot::Puzzle if let Some(request) = self.play.request() => Some(request),
            _ if self.needs_solve(slot) => Some(self.solve.question(slot)?.about(self.puzzle())),
            _ => None,
        };
        Some(WantedJob { slot, request: request? })
    }

    fn needs_solve(&self, slot: Slot) -> bool {
        match (self.mode, slot) {
            (Mode::Solve, _) => true,
            (Mode::Watch, _) => false,
            // Play asks only whether there is one solution, none or several, and for the level.
            (Mode::Play, _) if !self.play.game.is_playable() => false,
            (Mode::Play, Slot::Quick) => match self.solve.uniqueness() {
                Uniqueness::Unknown => true,
                Uniqueness::One => self.play.level.is_none(),
                Uniqueness::None | Uniqueness::Several => false,
            },
            (Mode::Play, slot) => slot == Slot::Verdict,
        }
    }

    /// Withdraws whatever the visitor asked of a slot.
    pub(super) fn stop(&mut self, slot: Slot) {
        match slot {
            Slot::Import => self.exchange.stop(),
            Slot::Puzzle => self.play.stop(),
            Slot::Upcoming => self.play.upcoming.stop(),
            Slot::Verdict | Slot::Quick | Slot::Long => {}
        }
        self.solve.stop(slot);
    }

    /// A job that is no longer wanted is not heard.
    pub(super) fn hear(&mut self, job: &WantedJob, update: JobUpdate) {
        if self.wanted_job(job.slot).as_ref() != Some(job) {
            return;
        }
        let is_for_play = job.slot == Slot::Puzzle && self.play.request().is_some();
        match update {
            update if job.slot == Slot::Upcoming => {
                self.alert = self.play.upcoming.hear(update).map(Into::into).or(self.alert.take());
            }
            update if job.slot != Slot::Import && !is_for_play => {
                let effect = self.solve.hear(job.slot, update);
                self.follow_solve(effect);
            }
            JobUpdate::Answer(answer) if is_for_play => {
                let Some((puzzle, day)) = self.play.hear(answer) else { return };
                self.load(puzzle, None);
                self.enter(Mode::Play);
                self.play.date(day);
            }
            JobUpdate::Answer(answer) => {
                let on_show = OnShow {
                    puzzle: self.document.puzzle(),
                    outcome: &self.solve.outcome,
                    mode: self.mode,
                    takes_a_start: self.watch.takes_a_start(),
                };
                let effect = self.exchange.hear(answer, on_show);
                self.follow_exchange(effect);
            }
            JobUpdate::Failed(message) => {
                self.stop(job.slot);
                self.alert = Some(message.into());
            }
            JobUpdate::Progress(_) | JobUpdate::Draft(_) => {}
        }
    }
}
