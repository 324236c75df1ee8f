//! Keeps the open game and the storage in step, in both directions.

use super::record::{Record, Win};
use super::saved::{self, SavedGame};
use super::score::Score;
use super::{Day, Game, Play, Seen};
use crate::job::LARGEST_PLAYED;
use crate::notation::link;
use crate::puzzle::Puzzle;
use crate::state::mode::Mode;

impl Play {
    /// Takes up this board's game as it is saved, or else starts one.
    pub fn open(&mut self, puzzle: &Puzzle) {
        if self.is_of(puzzle) {
            return;
        }
        let Self { is_shaded, has_letters, is_clock_hidden, today, .. } = *self;
        let blank = Self::blank(puzzle, self.storage.clone());
        let is_same_recipe = blank.upcoming.recipe() == self.upcoming.recipe();
        let upcoming = if is_same_recipe { self.upcoming.clone() } else { blank.upcoming.clone() };
        *self = Self {
            is_open: true,
            is_shaded,
            has_letters,
            is_clock_hidden,
            today,
            upcoming,
            ..blank
        };
        let stored = self.load(puzzle);
        // A damaged game is passed over.
        self.game = stored.game(puzzle).unwrap_or_else(|| Game::new(puzzle.clone()));
        self.take_score(&stored);
        // The clock's entry records that the board has been played.
        let clock = Some(self.seconds.to_string());
        if self.game.is_playable() && stored.clock != clock {
            _ = SavedGame { clock, ..stored.clone() }.store(stored, puzzle, &*self.storage);
        }
        // An earlier release kept no result beside a game that was won.
        self.change(Self::note_win);
        self.enter_in_the_record(None);
    }

    /// Adds a file's wins to the record, and returns how many are new.
    pub fn load_record(&mut self, text: &str) -> Result<usize, String> {
        let added = Record::merge(text, &*self.storage);
        self.record = Record::load(&*self.storage).into();
        added
    }

    /// A game that was won with no time on the clock came whole from a picture, or from an early release.
    fn enter_in_the_record(&mut self, won: Option<Day>) {
        if let Some(Score { seconds: seconds @ 1.., hints, seen }) = self.result
            && let Ok(board) = link::write(self.game.puzzle())
        {
            let [day, won] = [self.day, won].map(|it| it.map(Day::number));
            let win = Win { board, day, won, seconds, hints, looked: seen != Seen::Nothing };
            self.is_unsaved |= Record::add(&win, &*self.storage).is_err();
        }
        self.record = Record::load(&*self.storage).into();
    }

    /// Whether this board has been played and not yet won, here or on an earlier visit.
    pub fn has_unfinished_game(&self, puzzle: &Puzzle) -> bool {
        if self.is_of(puzzle) {
            return self.result.is_none();
        }
        let stored = self.load(puzzle);
        (stored.clock.is_some() || stored.moves.is_some()) && stored.result.is_none()
    }

    /// The link of the game that was last moved in, unless it is over.
    pub fn unfinished_link(&self) -> Option<String> {
        let fragment = self.storage.get(saved::UNFINISHED)?;
        (Mode::of_link(&fragment) == Mode::Play && link::parse(&fragment).is_ok())
            .then_some(fragment)
    }

    /// Makes a change to the game or its score, notes a first win, and saves what is different.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.saved();
        change(self);
        self.note_win();
        let after = self.saved();
        if after == before || !self.is_open || !self.game.is_playable() {
            return;
        }
        if before.result.is_none() && after.result.is_some() {
            self.enter_in_the_record(self.today);
        }
        let has_moved = after.moves != before.moves;
        let is_refused = after.store(before, self.game.puzzle(), &*self.storage).is_err();
        if has_moved {
            self.is_unsaved |= is_refused;
            self.note_unfinished();
        }
    }

    pub(super) fn save_setting(&self, key: &str, is_on: bool) {
        _ = self.storage.set(key, is_on.then_some("on"));
    }

    /// Another tab's moves become one step to undo. Nothing is written back.
    pub(super) fn catch_up(&mut self) {
        if !self.is_open {
            return;
        }
        self.record = Record::load(&*self.storage).into();
        let stored = self.load(self.game.puzzle());
        if !self.is_unsaved
            && stored.moves != saved::write_moves(&self.game)
            && let Some(game) = stored.game(self.game.puzzle())
        {
            self.game.catch_up(&game);
            self.pressed = None;
        }
        self.take_score(&stored);
    }

    fn load(&self, puzzle: &Puzzle) -> SavedGame {
        if puzzle.shape().longest() > LARGEST_PLAYED {
            return SavedGame::default();
        }
        SavedGame::load(puzzle, &*self.storage)
    }

    fn take_score(&mut self, stored: &SavedGame) {
        let seconds = stored.clock.as_ref().and_then(|it| it.parse().ok());
        self.seconds = self.seconds.max(seconds.unwrap_or(0));
        self.seen = self.seen.max(saved::read_seen(stored.seen.as_deref()));
        self.result = self.result.or(stored.result.as_deref().and_then(saved::read_score));
        self.day = self.day.or(stored.day.as_deref().and_then(Day::parse));
        self.last_hint = stored.hint.clone().or(self.last_hint.take());
    }

    fn note_win(&mut self) {
        if self.game.is_won() {
            self.result = Some(self.score());
        }
    }

    fn saved(&self) -> SavedGame {
        SavedGame {
            moves: saved::write_moves(&self.game),
            clock: Some(self.seconds.to_string()),
            seen: saved::write_seen(self.seen).map(String::from),
            result: self.result.map(saved::write_score),
            day: self.day.map(|it| it.number().to_string()),
            hint: self.last_hint.clone(),
            cleared: saved::write_cleared(&self.game),
        }
    }

    fn note_unfinished(&self) {
        let board = self.game.puzzle();
        let is_this_game = |fragment: String| link::parse(&fragment).is_ok_and(|it| it == *board);
        if self.result.is_none() && !self.game.moves().is_empty() {
            let day = self.day.map(Day::link_fields).unwrap_or_default();
            let fragment = link::write_with(board, &[Mode::Play.link_fields(), day].concat());
            _ = self.storage.set(saved::UNFINISHED, fragment.ok().as_deref());
        } else if self.unfinished_link().is_some_and(is_this_game) {
            _ = self.storage.set(saved::UNFINISHED, None);
        }
    }
}
