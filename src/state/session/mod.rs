//! The page's one state, and its reducer.

mod editing;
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

use super::Outcome;
use super::edit::{Brush, Edit, Tool};
use super::errand::{Errand, Lane, News};
use super::history::History;
use super::import::Import;
use super::inquiry::{Inquiry, Lens};
use super::play::{self, Play};
use super::watch::{Command, Lesson};
use crate::format::Hints;
use crate::format::link::Mode;
use crate::job::{Answer, Order, Unblock};
use crate::puzzle::{Piece, Puzzle, Square};

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    /// Puts up a different board, with something to say about it.
    Load(Puzzle, Option<Rc<str>>),
    /// Toggles a square, and starts a stroke that `Drag` extends. A stroke is one step to undo.
    Press(Tool, Square),
    Drag(Square),
    Undo,
    /// Undoes a change of board, even in Play.
    GoBack,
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
    /// How many boards have been loaded. Each is a place in the browser's history.
    pub loads: u32,
    pub alert: Option<Rc<str>>,
    import: Option<Import>,
    /// What there is to say about the latest change of board.
    notice: Option<Rc<str>>,
    /// The brush of the latest stroke, and the square it has reached.
    stroke: Option<(Brush, Square)>,
}

impl Session {
    /// The page as a link opens it. With no link, or a broken one, it shows the first board.
    pub fn new(fragment: &str) -> Self {
        let opened = modes::open(fragment);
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
            loads: 0,
            alert: None,
            import: None,
            notice: None,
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
            Action::Edit(Edit::Resize(size)) => return self.resize(size),
            Action::Load(puzzle, notice) => return self.load(puzzle, notice),
            Action::Edit(edit) => _ = self.edit(edit, History::push),
            Action::Press(tool, square) => self.press(tool, square),
            Action::Drag(square) => self.drag(square),
            Action::Undo | Action::GoBack => self.travel(History::undo),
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
        (self.import, self.notice, self.alert) = (None, None, None);
    }
}
