//! The session's dealings with a lesson, and the start that a person gives a local search.

use super::Session;
use crate::job::Runs;
use crate::puzzle::{Placement, Puzzle, Square};
use crate::state::Tool;
use crate::state::exchange::import::Import;
use crate::state::watch::{Bookmark, Command, LARGEST_LESSON, Lesson};
use crate::verify::Mistake;

impl Session {
    pub(super) fn bookmark(&self) -> Bookmark {
        self.lesson.as_ref().map_or_else(|| self.bookmark.clone(), Lesson::bookmark)
    }

    pub(super) fn watch(&mut self, command: Command) {
        match command {
            Command::NewStart => self.record_start(),
            Command::Choose(strategy) if strategy.takes_a_start() => self.choose(Tool::Move),
            _ => {}
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.apply(command);
        }
    }

    pub fn takes_a_start(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.step().strategy.takes_a_start())
    }

    /// Makes the next change of start a step to undo.
    pub(super) fn record_start(&mut self) {
        self.history.record(self.snapshot());
        self.say(None);
    }

    /// The pieces on show with one of them moved along its row, if it may go there.
    pub(super) fn start_with(&self, to: Square) -> Option<Placement> {
        let shown = &self.lesson.as_ref()?.step().pieces;
        let others = shown.iter().copied().filter(|it| it.row != to.row);
        let start = others.chain([to]).chain(self.puzzle.pins().iter()).collect();
        (!shown.contains(&to) && Runs::check_start(&self.puzzle, &start).is_ok()).then_some(start)
    }

    pub(super) fn start_from(&mut self, start: Placement) {
        if let Some(lesson) = &mut self.lesson {
            lesson.start_from(start);
        }
    }

    /// Takes an import as the start if it has a piece in each row, and returns whether it did.
    /// `read` is the board that it gives on its own, which is put up if the pieces need it.
    pub(super) fn import_start(&mut self, import: &Import, read: Option<&Puzzle>) -> bool {
        let own_board = read.filter(|it| {
            it.shape().longest() <= LARGEST_LESSON
                && it.has_one_to_a_row()
                && fills_the_rows(it, it.pins().iter())
        });
        let has_own_squares =
            own_board.is_some_and(|it| !it.blocked().is_empty() || it.regions().is_some());
        let answer = import.as_start_on(&self.puzzle).filter(|answer| {
            let is_other_size = |it: &Mistake| matches!(it, Mistake::Size { .. });
            !has_own_squares
                && !answer.marking.mistakes.iter().any(is_other_size)
                && fills_the_rows(&self.puzzle, answer.pieces.squares())
        });
        let (board, start, summary) = match (answer, own_board) {
            (Some(answer), _) => {
                let summary = format!("{}, as the start of the search", answer.notation);
                (self.puzzle.clone(), answer.pieces, summary)
            }
            (None, Some(board)) => {
                let summary =
                    format!("a start, on its own {} board. Undo goes back", board.shape());
                (board.without_pins(), board.pins().iter().collect(), summary)
            }
            (None, None) => return false,
        };
        if let Err(cause) = Runs::check_start(&board, &start) {
            self.alert = Some(import.failure(format!("as a start, it {cause}")).into());
            return true;
        }
        if board == self.puzzle {
            self.record_start();
        }
        self.load(board, Some(import.success(&summary).into()));
        self.start_from(start);
        true
    }
}

fn fills_the_rows(puzzle: &Puzzle, pieces: impl Iterator<Item = Square>) -> bool {
    pieces.map(|piece| piece.row).eq(0..puzzle.shape().rows)
}
