//! The page's one state, and its reducer.

mod errands;
mod importing;
#[cfg(test)]
mod inquiry_tests;
mod modes;
mod playing;
mod showing;
#[cfg(test)]
pub(super) mod tests;

use std::rc::Rc;

use super::edit::{Brush, Edit, Tool, path};
use super::errand::{Errand, Lane, News};
use super::history::History;
use super::import::Import;
use super::inquiry::{Inquiry, Lens};
use super::play::{self, Play};
use super::watch::{Command, Lesson};
use super::{Outcome, wording};
use crate::format::Hints;
use crate::format::link::{self, Mode};
use crate::job::{Answer, Order, Unblock};
use crate::puzzle::{Piece, Puzzle, Square};

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    /// Toggles a square, and starts a stroke that `Drag` extends. A stroke is one step to undo.
    Press(Tool, Square),
    Drag(Square),
    Undo,
    Redo,
    Choose(Tool),
    Switch(Mode),
    Watch(Command),
    Play(play::Action),
    /// Blocks more squares, until the solution on show is the only one.
    MakeUnique,
    /// Opens the fragment of a link.
    Open(String),
    Import(Import),
    /// Answers the question that an import has raised.
    Clarify(Hints),
    Stop(Lane),
    Retry,
    /// Shows the next solution in an order.
    Step(Order),
    /// Counts every solution, however long it takes.
    Count,
    Look(Option<Lens>),
    /// Opens the squares that the explanation suggests.
    Unblock,
    Hear(Errand, News),
    Alert(String),
    Dismiss,
}

#[derive(Clone)]
pub struct Session {
    pub mode: Mode,
    /// Only in Watch, and only if the board is small enough.
    pub lesson: Option<Lesson>,
    /// Outlasts a visit to another mode, as long as the board stays the same.
    pub play: Play,
    pub history: History,
    pub tool: Tool,
    pub outcome: Outcome,
    pub inquiry: Inquiry,
    pub lens: Option<Lens>,
    /// Changes whenever a search must start afresh, so that older news can be told apart.
    pub revision: u64,
    pub alert: Option<Rc<str>>,
    import: Option<Import>,
    /// What the latest import turned out to be.
    understood: Option<Rc<str>>,
    /// The brush of the latest stroke, and the square it has reached.
    stroke: Option<(Brush, Square)>,
}

impl Session {
    /// The page as a link opens it. With no link, or a broken one, it shows the first board.
    pub fn new(fragment: &str) -> Self {
        let opened = open(fragment);
        let puzzle = opened.clone().unwrap_or_else(|_| Self::first_board());
        let mut session = Self {
            mode: Mode::Solve,
            lesson: None,
            play: Play::new(&Self::first_board()),
            inquiry: Inquiry::new(&puzzle),
            history: History::new(puzzle),
            tool: Tool::Block,
            outcome: Outcome::Solving(None),
            lens: None,
            revision: 0,
            alert: None,
            import: None,
            understood: None,
            stroke: None,
        };
        match opened {
            Ok(_) => session.show_fields_of(fragment),
            Err(message) => session.alert = Some(message.into()),
        }
        session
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

    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.interpret(action) else { return };
        let (before, long) = (self.puzzle().clone(), self.errand(Lane::Long));
        match action {
            Action::Edit(edit) => _ = self.edit(edit, History::push),
            Action::Press(tool, square) => self.press(tool, square),
            Action::Drag(square) => self.drag(square),
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::Choose(tool) => self.tool = tool,
            Action::Switch(mode) => self.switch(mode),
            Action::Watch(command) => self.lesson.iter_mut().for_each(|it| it.apply(command)),
            Action::Play(action) => self.play.apply(action),
            Action::MakeUnique => self.inquiry.wants_unique = self.can_make_unique(),
            Action::Open(fragment) => return self.follow(&fragment),
            Action::Import(import) => (self.import, self.alert) = (Some(import), None),
            Action::Clarify(hints) => _ = self.import.as_mut().map(|it| it.clarify(hints)),
            Action::Stop(lane) => self.stop(lane),
            Action::Retry if self.outcome == Outcome::Stopped => self.solve_afresh(),
            Action::Step(order) if self.outcome.solution().is_some() => {
                self.inquiry.steps += if order == Order::Ascending { 1 } else { -1 };
            }
            Action::Retry | Action::Step(_) => {}
            Action::Count => self.inquiry.wants_count = true,
            Action::Look(lens) => self.lens = lens.filter(|lens| lens.suits(self.puzzle())),
            Action::Unblock => return self.unblock(),
            Action::Hear(errand, _) if self.errand(errand.lane).as_ref() != Some(&errand) => {}
            Action::Hear(errand, News::Answer(Answer::Puzzle(puzzle))) => {
                return self.adopt(errand, puzzle);
            }
            Action::Hear(_, News::Answer(Answer::Read(reading))) => {
                return self.hear_reading(*reading);
            }
            Action::Hear(errand, news) => self.hear(errand, news),
            Action::Alert(message) => self.alert = Some(message.into()),
            Action::Dismiss => self.alert = None,
        }
        if *self.puzzle() != before {
            self.solve_afresh();
        } else if self.errand(Lane::Long) != long {
            self.inquiry.pace = None;
        }
    }

    fn follow(&mut self, fragment: &str) {
        match open(fragment) {
            Ok(puzzle) => {
                self.apply(Action::Edit(Edit::Replace(puzzle)));
                if self.outcome.chosen().is_some() {
                    self.solve_afresh();
                }
                self.show_fields_of(fragment);
            }
            Err(message) => self.alert = Some(message.into()),
        }
    }

    fn show_fields_of(&mut self, fragment: &str) {
        self.enter_mode_of(fragment);
        match link::parse_solution(fragment, self.puzzle()) {
            Ok(Some(solution)) => self.outcome = Outcome::Chosen(solution),
            Ok(None) => {}
            Err(error) => self.alert = Some(format!("The board is open, but {error}.").into()),
        }
    }

    /// The explanation comes with a verified solution, which a new search might take long to find.
    fn unblock(&mut self) {
        let Some(explanation) = self.inquiry.explanation.clone() else { return };
        if let Unblock::Squares { squares, solution, .. } = &explanation.unblock {
            self.apply(Action::Edit(Edit::Paint(Brush::Unblock, squares.to_vec())));
            self.outcome = Outcome::Chosen(solution.clone());
        }
    }

    fn solve_afresh(&mut self) {
        self.revision += 1;
        self.restart_mode();
        self.outcome = Outcome::Solving(None);
        self.inquiry = Inquiry::new(self.puzzle());
        self.lens = self.lens.filter(|lens| lens.suits(self.puzzle()));
        (self.import, self.understood, self.alert) = (None, None, None);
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
