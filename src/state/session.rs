//! The page's one state, and its reducer.

use std::rc::Rc;

use super::edit::{Brush, Edit, path};
use super::history::History;
use super::scene::Scene;
use super::wording;
use crate::format::link;
use crate::job::{Answer, Progress};
use crate::puzzle::{Piece, Puzzle, Square};

/// What a click on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Block,
    Pin,
}

/// How far the present board has been solved.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// There is no progress to show until the search has run for a while.
    Solving(Option<Progress>),
    Answered(Answer),
    Stopped,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    /// Toggles a square, and starts a stroke that `Drag` extends. A stroke is one step to undo.
    Press(Tool, Square),
    Drag(Square),
    Undo,
    Redo,
    Choose(Tool),
    /// Opens the fragment of a link.
    Open(String),
    Stop,
    Retry,
    /// News of the search that was started for a revision.
    Hear {
        revision: u64,
        outcome: Outcome,
    },
    Alert(String),
    Dismiss,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub history: History,
    pub tool: Tool,
    pub outcome: Outcome,
    /// Changes whenever a search must start afresh, so that older news can be told apart.
    pub revision: u64,
    pub alert: Option<Rc<str>>,
    /// The brush of the latest stroke, and the square it has reached.
    stroke: Option<(Brush, Square)>,
}

impl Session {
    /// The page as a link opens it. With no link, or a broken one, it shows the first board.
    pub fn new(fragment: &str) -> Self {
        let (puzzle, alert) = match open(fragment) {
            Ok(puzzle) => (puzzle, None),
            Err(message) => (Self::first_board(), Some(message.into())),
        };
        let (history, outcome) = (History::new(puzzle), Outcome::Solving(None));
        Self { history, tool: Tool::Block, outcome, revision: 0, alert, stroke: None }
    }

    pub fn first_board() -> Puzzle {
        Puzzle::new(Piece::Queen, 8, &[], &[]).expect("an open 8×8 is within the limits")
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.outcome, Outcome::Solving(_))
    }

    pub fn scene(&self) -> Scene {
        let placement = match &self.outcome {
            Outcome::Answered(Answer::Solved { placement, .. }) => Some(placement.clone()),
            _ => None,
        };
        Scene { puzzle: self.puzzle().clone(), placement }
    }

    pub fn apply(&mut self, action: Action) {
        let before = self.puzzle().clone();
        match action {
            Action::Edit(edit) => _ = self.edit(edit, History::push),
            Action::Press(tool, square) => self.press(tool, square),
            Action::Drag(square) => self.drag(square),
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::Choose(tool) => self.tool = tool,
            Action::Open(fragment) => match open(&fragment) {
                Ok(puzzle) => _ = self.edit(Edit::Replace(puzzle), History::push),
                Err(message) => self.alert = Some(message.into()),
            },
            Action::Stop if self.is_solving() => self.outcome = Outcome::Stopped,
            Action::Retry if self.outcome == Outcome::Stopped => self.solve_afresh(),
            Action::Hear { revision, outcome }
                if revision == self.revision && self.is_solving() =>
            {
                self.outcome = outcome;
            }
            Action::Stop | Action::Retry | Action::Hear { .. } => {}
            Action::Alert(message) => self.alert = Some(message.into()),
            Action::Dismiss => self.alert = None,
        }
        if *self.puzzle() != before {
            self.solve_afresh();
        }
    }

    fn solve_afresh(&mut self) {
        self.revision += 1;
        self.outcome = Outcome::Solving(None);
        self.alert = None;
    }

    /// Returns whether the edit was allowed. One that changes nothing leaves nothing to undo.
    fn edit(&mut self, edit: Edit, record: fn(&mut History, Puzzle)) -> bool {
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

    fn press(&mut self, tool: Tool, square: Square) {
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

    fn drag(&mut self, to: Square) {
        if let Some((brush, from)) = self.stroke
            && from != to
            && self.edit(Edit::Paint(brush, path(from, to)), History::amend)
        {
            self.stroke = Some((brush, to));
        }
    }

    fn travel(&mut self, step: fn(&mut History)) {
        self.stroke = None;
        step(&mut self.history);
    }
}

fn open(fragment: &str) -> Result<Puzzle, String> {
    match fragment {
        "" => Ok(Session::first_board()),
        _ => link::parse(fragment).map_err(|error| format!("This link cannot be opened: {error}.")),
    }
}

#[cfg(test)]
#[path = "session_tests.rs"]
mod tests;
