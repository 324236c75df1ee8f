//! Boards on their way in and out, and what the page has to say about the latest to come in.

pub mod arrival;
pub mod attempt;
pub mod export;
pub mod import;

use std::rc::Rc;
use std::sync::Arc;

use crate::job::{Answer, Request};
use crate::notation::{Ambiguity, ReadError, ReadOptions, link};
use crate::puzzle::Puzzle;
use arrival::{Arrival, Notice, OnShow};
use attempt::Attempt;
use import::Import;

/// A link with more rows and squares than this is read by a worker.
const HEAVIEST_READ_AT_ONCE: u64 = 200_000;

const MISSING: &str = "The board that was here is too large for a link, and this browser has \
    not kept it. Import its file to get it back.";

#[derive(Clone, Debug)]
pub enum Action {
    /// Opens the fragment of the address.
    Open(String),
    /// The address stands for a stored board. `Open` or `MissStored` will follow.
    AwaitStored,
    MissStored,
    Import(Import),
    /// Answers the question that an import has raised, or reads its marks another way.
    Clarify(ReadOptions),
    /// Takes a wrong answer off the board.
    DropAttempt,
    ExportAnswer(bool),
}

/// What the exchange asks of the rest of the page.
pub enum Effect {
    /// The address has been read. It has no puzzle if it is empty.
    Open {
        fragment: Arc<str>,
        puzzle: Option<Puzzle>,
    },
    Take(Box<Arrival>, Notice),
    Alert(String),
}

/// The address names a board that is not ready to be shown.
#[derive(Clone)]
enum Opening {
    Stored,
    Heavy(Arc<str>),
}

/// A change of board replaces it whole, so that nothing is said of the wrong board.
#[derive(Clone, Default)]
pub struct Exchange {
    opening: Option<Opening>,
    import: Option<Import>,
    pub notice: Option<Notice>,
    /// Whether what is saved or printed shows the answer. Only an open Export dialog sets it.
    pub exports_answer: bool,
}

/// Whether reading a link would hold up the page.
pub fn is_heavy_link(fragment: &str) -> bool {
    link::weight(fragment) > HEAVIEST_READ_AT_ONCE
}

impl Exchange {
    /// Until it is done, the board in the document is not the one that the visitor asked for.
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn is_importing(&self) -> bool {
        self.import.is_some()
    }

    /// What is being read, or else what there is to say about this board.
    pub fn sentence(&self) -> Option<Rc<str>> {
        match &self.import {
            Some(import) => Some(import.waiting().into()),
            None => Some(self.notice.as_ref()?.text.clone()),
        }
    }

    /// What the visitor has to answer before an import can be read.
    pub fn ambiguity(&self) -> Option<Rc<Ambiguity>> {
        self.import.as_ref()?.ambiguity.clone()
    }

    /// Why the latest import may have been meant otherwise, and the other ways to read it.
    pub fn doubt(&self) -> Option<Rc<Ambiguity>> {
        self.notice.as_ref()?.doubted.as_ref()?.ambiguity.clone()
    }

    /// The wrong answer that was last imported.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.notice.as_ref()?.attempt.as_deref()
    }

    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Open(fragment) => return self.open(link::tidied(&fragment).into()),
            Action::AwaitStored => self.opening = Some(Opening::Stored),
            Action::MissStored => {
                self.opening = None;
                return Some(Effect::Alert(MISSING.into()));
            }
            Action::Import(import) => self.import = Some(import),
            Action::Clarify(options) => {
                let mut import =
                    self.import.take().or_else(|| self.notice.as_mut()?.doubted.take())?;
                import.clarify(options);
                self.import = Some(import);
            }
            Action::DropAttempt => self.notice = None,
            Action::ExportAnswer(is_wanted) => self.exports_answer = is_wanted,
        }
        None
    }

    fn open(&mut self, fragment: Arc<str>) -> Option<Effect> {
        self.opening = None;
        if fragment.is_empty() {
            Some(Effect::Open { fragment, puzzle: None })
        } else if is_heavy_link(&fragment) {
            self.opening = Some(Opening::Heavy(fragment));
            None
        } else {
            let puzzle = link::parse(&fragment).map_err(|error| error.to_string());
            Some(opened(fragment, puzzle))
        }
    }

    /// What a worker should be reading.
    pub fn request(&self) -> Option<Request> {
        match &self.opening {
            Some(Opening::Stored) => None,
            Some(Opening::Heavy(fragment)) => Some(Request::Link(fragment.clone())),
            None => self.import.as_ref()?.request(),
        }
    }

    pub fn stop(&mut self) {
        self.import = None;
        self.opening = None;
    }

    /// Takes in the answer to [`Self::request`].
    pub fn hear(&mut self, answer: Answer, on_show: OnShow) -> Option<Effect> {
        match (self.opening.take(), answer) {
            (Some(Opening::Heavy(fragment)), Answer::Link(puzzle)) => {
                Some(opened(fragment, puzzle))
            }
            (_, Answer::Read(reading)) => {
                let mut import = self.import.take()?;
                match on_show.interpret(*reading, &import) {
                    Ok((arrival, notice)) => Some(Effect::Take(arrival.into(), notice)),
                    Err(ReadError::Ambiguous(ambiguity)) => {
                        import.ambiguity = Some(ambiguity.into());
                        self.import = Some(import);
                        None
                    }
                    Err(refusal) => Some(Effect::Alert(import.failure(refusal))),
                }
            }
            _ => unreachable!("an answer fits its request"),
        }
    }
}

fn opened(fragment: Arc<str>, puzzle: Result<Puzzle, String>) -> Effect {
    match puzzle {
        Ok(puzzle) => Effect::Open { fragment, puzzle: Some(puzzle) },
        Err(cause) => Effect::Alert(format!("This link cannot be opened: {cause}.")),
    }
}
