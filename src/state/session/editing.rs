//! The session's changes to the board.

use std::rc::Rc;

use super::{Action, Session};
use crate::puzzle::{Puzzle, Square};
use crate::state::edit::{Brush, Edit, Tool, path};
use crate::state::history::History;
use crate::state::wording;

impl Session {
    pub(super) fn load(&mut self, puzzle: Puzzle, notice: Option<Rc<str>>) {
        self.loads += u32::from(puzzle != *self.puzzle());
        self.apply(Action::Edit(Edit::Replace(puzzle)));
        self.notice = notice;
    }

    /// Says so if anything falls off the board.
    pub(super) fn resize(&mut self, size: u32) {
        let marks = |it: &Self| it.puzzle().blocked().len() + it.puzzle().pins().len();
        let (before, is_new) = (marks(self), size != self.puzzle().size());
        if self.edit(Edit::Resize(size), History::push) && is_new {
            self.solve_afresh();
            self.notice = wording::cropped(before - marks(self)).map(Rc::from);
        }
    }

    /// Returns whether the edit was allowed. One that changes nothing leaves nothing to undo.
    pub(super) fn edit(&mut self, edit: Edit, record: fn(&mut History, Puzzle)) -> bool {
        self.stroke = None;
        let edited = edit.apply(self.puzzle());
        self.alert = edited.as_ref().err().map(|error| wording::refusal(error).into());
        if let Ok(puzzle) = edited
            && puzzle != *self.puzzle()
        {
            record(&mut self.history, puzzle);
        }
        self.alert.is_none()
    }

    pub(super) fn press(&mut self, tool: Tool, square: Square) {
        if !square.is_within(self.puzzle().size()) {
            return;
        }
        let brush = match tool {
            Tool::Block if self.puzzle().blocked().contains(square) => Brush::Unblock,
            Tool::Block => Brush::Block,
            Tool::Pin if self.puzzle().is_pinned(square) => Brush::Unpin,
            Tool::Pin => Brush::Pin,
        };
        // Neighbouring pins attack each other, so a slip of the hand should not add more.
        if self.edit(Edit::Paint(brush, vec![square]), History::push) && brush != Brush::Pin {
            self.stroke = Some((brush, square));
        }
    }

    pub(super) fn drag(&mut self, to: Square) {
        if let Some((brush, from)) = self.stroke
            && from != to
            && self.edit(Edit::Paint(brush, path(from, to)), History::amend)
        {
            self.stroke = Some((brush, to));
        }
    }

    pub(super) fn travel(&mut self, step: fn(&mut History)) {
        self.stroke = None;
        step(&mut self.history);
    }
}
