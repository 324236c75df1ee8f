//! What a notation is: a name, perhaps a reader, and perhaps a writer.

use super::board::{Boards, Found, ReadOptions};
use super::record::{Field, Record};
use super::text::{Span, TextError};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Goal, Placement, Puzzle};
use crate::words::grouped;

pub struct Notation {
    /// What `--from` and `--to` call it.
    pub id: &'static str,
    pub name: &'static str,
    pub(super) reader: Option<Reader>,
    pub writer: Option<Writer>,
}

impl PartialEq for Notation {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Notation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

/// The first two read what starts on the first line, if it is theirs, and move the text past it.
#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// For a notation that is a whole board in a syntax of its own.
    Board(fn(&mut Span, &ReadOptions) -> Result<Option<Found>, TextError>),
    /// For a syntax that gives names to tables and other values.
    Syntax(for<'a> fn(&mut Span<'a>, &ReadOptions) -> Result<Option<Named<'a>>, TextError>),
    /// For a notation that is a kind of table, whatever syntax surrounds it. It takes the tables that
    /// it knows out of the record, and adds their boards.
    Tables(fn(&mut Record, &mut Boards) -> Result<(), TextError>),
}

/// The named values that a syntax has read.
pub(super) enum Named<'a> {
    Records(Vec<Record<'a>>),
    /// Parts of a record that may go on in the next lines.
    Fields(Vec<Field<'a>>),
}

pub struct Writer {
    /// Without its full stop.
    pub extension: &'static str,
    pub media_type: &'static str,
    /// A sentence on what it is for, if the page offers it as a file.
    pub purpose: Option<&'static str>,
    /// Whether it makes use of an answer.
    pub shows_answer: bool,
    /// The most rows or columns. A notation that grows with N² has a limit of its own.
    pub largest: u32,
    /// Whether it is meant for this kind of piece at all.
    pub suits: fn(&Puzzle) -> bool,
    /// Refuses a rule that it cannot hold. Or else it may give a sentence on what it loses, or on what
    /// other programs will not take.
    pub(super) check: fn(Subject) -> Result<Option<&'static str>, WriteError>,
    /// Gives a text that ends in a newline. The subject has passed the check.
    pub(super) write: fn(Subject) -> Result<String, WriteError>,
}

impl Writer {
    /// Plain text that holds every puzzle, and no answer.
    pub(super) const fn of(write: fn(Subject) -> Result<String, WriteError>) -> Self {
        Self {
            extension: "txt",
            media_type: "text/plain",
            purpose: None,
            shows_answer: false,
            largest: MAX_SIZE,
            suits: |_| true,
            check: |_| Ok(None),
            write,
        }
    }
}

/// What is to be written.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: Option<&'a Placement>,
    /// Whether the answer is only the most pieces that were found, and more may fit.
    pub is_unproven: bool,
    /// Whether a reader that is not told would work out the same number of stars to a line.
    pub is_per_evident: bool,
}

impl<'a> Subject<'a> {
    pub fn new(puzzle: &'a Puzzle, answer: Option<&'a Placement>) -> Self {
        Self { puzzle, answer, is_unproven: false, is_per_evident: false }
    }

    /// Refuses to ask for the most pieces.
    pub(super) fn piece_count(self, notation: &'static str) -> Result<usize, WriteError> {
        self.puzzle.piece_count().ok_or(WriteError::NeedsCount(notation))
    }

    /// Refuses walls and any number of pieces but the usual one.
    pub(super) fn check_usual_rules(self, notation: &'static str) -> Result<(), WriteError> {
        match self.puzzle {
            puzzle if puzzle.is_walled() => Err(WriteError::CannotHold(notation, "walls")),
            puzzle if puzzle.goal() != Goal::Full => {
                Err(WriteError::CannotHold(notation, "the number of pieces"))
            }
            _ => Ok(()),
        }
    }
}

/// Where a text comes first, it is the name of the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("{0} output is limited to N = {limit}", limit = grouped(.1))]
    TooLarge(&'static str, u32),
    #[error("this board needs a link of more than {limit} characters", limit = grouped(.0))]
    TooLong(usize),
    #[error("{0} output cannot hold {1}, but a command, a link or JSON can")]
    CannotHold(&'static str, &'static str),
    #[error(
        "{0} output needs a number of pieces, and cannot ask for the most as a command, a link or JSON can"
    )]
    NeedsCount(&'static str),
    #[error("{0} output needs an answer with one piece in every row")]
    NeedsColumns(&'static str),
}

impl Notation {
    pub fn is_read(&self) -> bool {
        self.reader.is_some()
    }

    /// # Panics
    ///
    /// If the notation is only read.
    pub fn writer(&self) -> &Writer {
        self.writer.as_ref().expect("only a notation with a writer is offered for writing")
    }

    /// Says at once why there can be no such text, or else what it would lose.
    pub fn check(&self, subject: Subject) -> Result<Option<&'static str>, WriteError> {
        let Writer { check, largest, .. } = *self.writer();
        let caveat = check(subject)?;
        if subject.puzzle.shape().longest() > largest {
            return Err(WriteError::TooLarge(self.name, largest));
        }
        Ok(caveat)
    }

    pub fn write(&self, subject: Subject) -> Result<String, WriteError> {
        self.check(subject)?;
        (self.writer().write)(subject)
    }
}
