//! What Undo and Redo bring back: the board, with all that was on show for it.

use super::Session;
use crate::puzzle::{Placement, Puzzle};
use crate::state::history::{History, Undoable};
use crate::state::watch::Bookmark;
use crate::state::{Mode, Outcome};

#[derive(Clone)]
pub struct Snapshot {
    puzzle: Puzzle,
    board_number: u64,
    outcome: Outcome,
    bookmark: Bookmark,
    /// Such a puzzle comes back in Play, whatever the mode is by then.
    is_unspoilt: bool,
}

impl Undoable for Snapshot {
    const MOST_STEPS: usize = 500;

    fn weight(&self) -> usize {
        let rows = self.puzzle.shape().rows as usize;
        let solution = self.outcome.pieces().map_or(0, Placement::len);
        rows + solution + self.puzzle.listed() + self.puzzle.pins().len()
    }
}

type Move = fn(&mut History<Snapshot>, Snapshot) -> Snapshot;

impl Session {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            puzzle: self.puzzle.clone(),
            board_number: self.board_number,
            outcome: self.outcome.resumed(),
            bookmark: self.bookmark(),
            is_unspoilt: self.mode == Mode::Play && self.play.is_unspoilt(),
        }
    }

    /// Another board gets a new entry in the browser's history, so that Back finds the one it replaces.
    pub(super) fn travel(&mut self, step: Move, steps: usize) {
        self.gesture = None;
        let mut reached = self.snapshot();
        for _ in 0..steps {
            reached = step(&mut self.history, reached);
        }
        self.entries += u32::from(reached.board_number != self.board_number);
        self.board_number = reached.board_number;
        if reached.puzzle != self.puzzle {
            self.replace_puzzle(reached.puzzle);
            self.solve_afresh();
            self.outcome = reached.outcome;
            let mode = match self.mode {
                _ if reached.is_unspoilt => Mode::Play,
                // Nobody chose to play the first board.
                Mode::Play if self.puzzle == Self::first_board() => Mode::Solve,
                mode => mode,
            };
            self.enter_mode(mode, reached.bookmark);
        } else if reached.bookmark.settings != self.bookmark().settings {
            self.enter_mode(self.mode, reached.bookmark);
        }
    }

    /// Whether the latest edit was made to the board of a game. A player may not have meant it.
    pub(super) fn has_left_game(&self) -> bool {
        let played = self.play.game.puzzle();
        let was_played =
            |it: &Snapshot| it.board_number == self.board_number && it.puzzle == *played;
        self.play.has_begun()
            && self.puzzle != *played
            && self.history.past().next().is_some_and(was_played)
    }

    /// How many steps of Undo lead to the board before this one. Zero if none do.
    pub fn steps_to_last_board(&self) -> usize {
        let mut past = self.history.past();
        past.position(|it| it.board_number != self.board_number).map_or(0, |before| before + 1)
    }

    /// How many steps of Redo lead to the next board, with all its edits. Zero if none do.
    pub fn steps_to_next_board(&self) -> usize {
        let numbers = || self.history.future().map(|it| it.board_number);
        let Some(next) = numbers().find(|&it| it != self.board_number) else { return 0 };
        numbers().take_while(|&it| it == self.board_number || it == next).count()
    }
}
