//! Carries out what one part of the state asks of the others.

use super::Session;
use super::gate::Gate;
use crate::state::board::edit::Tool;
use crate::state::board::marks::Mark;
use crate::state::document::{self, Shown, first_board};
use crate::state::exchange::arrival::{Arrival, Notice};
use crate::state::exchange::{self, Exchange};
use crate::state::jobs::Slot;
use crate::state::mode::Mode;
use crate::state::solve::outcome::Outcome;
use crate::state::solve::{self, stars, wording};
use crate::state::watch::Watch;

impl Session {
    pub(super) fn shown(&self) -> Shown {
        Shown { outcome: self.solve.outcome.resumed(), bookmark: self.watch.bookmark() }
    }

    /// The one way in which the board changes.
    pub(super) fn change_document(&mut self, action: document::Action) {
        let (before, number) = (self.puzzle().clone(), self.document.board_number());
        let effect = self.document.apply(action, self.shown());
        let has_changed = *self.puzzle() != before;
        if has_changed {
            // Back should find the board that this one replaces, and a game that was edited.
            let is_new_entry = self.document.board_number() != number || self.play.is_of(&before);
            self.entries += u32::from(is_new_entry);
            // Nobody has chosen to play the first board, so it comes back in Solve.
            let is_restored = matches!(effect, Some(document::Effect::Restore(_)));
            if is_restored && self.mode == Mode::Play && *self.puzzle() == first_board() {
                self.mode = Mode::Solve;
            }
            self.start_afresh();
        }
        match effect {
            Some(document::Effect::Restore(shown)) => self.restore(*shown, has_changed),
            Some(document::Effect::Cropped(loss)) => self.exchange.notice = Some(Notice::new(loss)),
            Some(document::Effect::Refused(cause)) => {
                self.alert = Some(wording::refusal(cause).into());
            }
            None => {}
        }
    }

    /// Drops all that was known, asked or said of the former board.
    pub(super) fn start_afresh(&mut self) {
        self.solve = self.solve.renewed(self.puzzle());
        self.watch = Watch::at(self.watch.bookmark().rewound());
        self.play.stop();
        self.exchange = Exchange::default();
        self.gate = Gate::default();
        self.alert = None;
        self.enter(self.mode);
    }

    fn restore(&mut self, Shown { outcome, bookmark }: Shown, is_other_board: bool) {
        let present = self.watch.bookmark();
        if is_other_board {
            self.solve.outcome = outcome;
        } else if present.has_start_of(&bookmark) {
            return;
        }
        self.watch = Watch::at(present.gone_back_to(bookmark));
        self.enter(self.mode);
    }

    pub(super) fn follow_solve(&mut self, effect: Option<solve::Effect>) {
        match effect {
            Some(solve::Effect::Edit(edit, solution)) => {
                let before = self.puzzle().clone();
                self.change_document(document::Action::Edit(edit));
                if *self.puzzle() != before {
                    self.solve.outcome = Outcome::Chosen(solution);
                    let moved = stars::moved(&before, self.puzzle());
                    let notice = stars::about_moved(&moved);
                    self.solve.ringed = moved.into_iter().map(|it| (it, Mark::Moved)).collect();
                    self.exchange.notice = notice.map(Notice::new).or(self.exchange.notice.take());
                }
            }
            Some(solve::Effect::Say(text)) => self.exchange.notice = Some(Notice::new(text)),
            Some(solve::Effect::Alert(message)) => self.alert = Some(message.into()),
            None => {}
        }
    }

    pub(super) fn follow_exchange(&mut self, effect: Option<exchange::Effect>) {
        match effect {
            Some(exchange::Effect::Open { fragment, puzzle }) => {
                self.open_address(&fragment, puzzle.unwrap_or_else(first_board));
            }
            Some(exchange::Effect::Take(arrival, notice)) => {
                self.take(*arrival);
                self.exchange.notice = Some(notice);
            }
            Some(exchange::Effect::Alert(message)) => self.alert = Some(message.into()),
            None => {}
        }
    }

    fn take(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Link { fragment, puzzle } => self.open_pasted_link(&fragment, puzzle),
            Arrival::Board(puzzle, names) => {
                self.load(puzzle, None);
                self.names = names.map(|it| (self.document.board_number(), it.into()));
            }
            Arrival::Picture { puzzle, moves, doubtful } => match doubtful.first() {
                None => {
                    self.load(puzzle, None);
                    if self.mode == Mode::Play {
                        self.play.take_position(&moves);
                    }
                }
                Some(&first) => {
                    let region = puzzle.regions().map(|it| it.at(first)).unwrap_or_default();
                    // The mode changes first, or Play would begin a game on the doubtful board.
                    let was_playing = self.mode == Mode::Play;
                    self.enter(Mode::Solve);
                    self.load(puzzle, None);
                    if was_playing {
                        self.stop(Slot::Verdict);
                    }
                    self.choose(Tool::Paint(region));
                    self.solve.ringed =
                        doubtful.into_iter().map(|it| (it, Mark::Doubtful)).collect();
                }
            },
            Arrival::RightAnswer(pieces) => self.solve.show_given(pieces),
            Arrival::OtherAnswer => {}
            Arrival::Start { board, start } => {
                if board == *self.puzzle() {
                    self.document.record(self.shown());
                }
                self.load(board, None);
                self.watch.start_from(start);
            }
        }
    }
}
