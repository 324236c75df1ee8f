//! All that can happen to the page.

use std::rc::Rc;

use crate::puzzle::{Puzzle, Square};
use crate::state::board::edit::{Edit, Tool};
use crate::state::jobs::{JobUpdate, Slot, WantedJob};
use crate::state::mode::Mode;
use crate::state::play::Day;
use crate::state::watch::Command;
use crate::state::{document, exchange, play, solve};

#[derive(Clone, Debug)]
pub enum Action {
    Document(document::Action),
    Solve(solve::Action),
    Watch(Command),
    Play(play::Action),
    Exchange(exchange::Action),

    // These five go to the game in Play, and otherwise to the document.
    Press(Tool, Square),
    Drag(Square),
    CancelStroke,
    Undo,
    Redo,

    Choose(Tool),
    /// Puts up a different board, with something to say about it.
    Load(Puzzle, Option<Rc<str>>),
    Switch(Mode),
    /// What Play does on an untouched page. It needs today's date.
    StartPlaying(Day),
    /// Answers the question whether to show what would spoil a game.
    Spoil(bool),
    Stop(Slot),
    Hear(WantedJob, JobUpdate),
    Alert(String),
    Dismiss,
    /// The text of a file that Save record has written.
    LoadRecord(String),
}

impl Action {
    pub fn edit(edit: Edit) -> Self {
        Self::Document(document::Action::Edit(edit))
    }
}

impl From<document::Action> for Action {
    fn from(action: document::Action) -> Self {
        Self::Document(action)
    }
}

impl From<solve::Action> for Action {
    fn from(action: solve::Action) -> Self {
        Self::Solve(action)
    }
}

impl From<exchange::Action> for Action {
    fn from(action: exchange::Action) -> Self {
        Self::Exchange(action)
    }
}
