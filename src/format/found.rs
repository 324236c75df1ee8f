//! The boards found in a text. It keeps the one that is wanted, and only a label for each other.

use super::draft::{Draft, tally};
use super::fault::Fault;
use super::heading::Heading;
use super::text::{TextError, printable};
use super::{Ambiguity, Choice, Meaning, ReadError, ReadOptions};
use crate::words::{counted, grouped};

/// A longer list would help nobody to choose.
const MOST_CHOICES: usize = 500;

pub enum Found {
    Draft(Draft),
    /// Not yet decoded, because a few characters can stand for millions of squares.
    Link {
        start: usize,
        fragment: String,
    },
    Unclear(Ambiguity),
}

pub struct FoundBoards<'a> {
    pub options: &'a ReadOptions,
    count: u32,
    choices: Vec<Choice>,
    wanted: Option<Found>,
}

impl<'a> FoundBoards<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, count: 0, choices: Vec::new(), wanted: None }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Whether the rest of the text can make no difference.
    pub fn is_full(&self) -> bool {
        self.count >= self.options.board.unwrap_or(MOST_CHOICES as u32 + 1).max(1)
    }

    pub fn add(&mut self, heading: &Heading, mut board: Found) {
        if let Found::Draft(draft) = &mut board {
            draft.piece = draft.piece.or(heading.piece);
        }
        self.count += 1;
        if self.options.board.is_none() && self.choices.len() < MOST_CHOICES {
            self.choices.push(self.choice(heading.name(), &board));
        }
        if self.count == self.options.board.unwrap_or(1) {
            self.wanted = Some(board);
        }
    }

    /// Stops as soon as the rest can make no difference.
    pub fn add_all(
        &mut self,
        heading: &Heading,
        boards: impl Iterator<Item = Result<Found, TextError>>,
    ) -> Result<(), TextError> {
        for board in boards {
            self.add(heading, board?);
            if self.is_full() {
                break;
            }
        }
        Ok(())
    }

    fn choice(&self, name: &str, board: &Found) -> Choice {
        let nth = self.count;
        let name = if name.is_empty() { format!("Board {nth}") } else { printable(name, 60) };
        let label = match board {
            Found::Draft(draft @ Draft { shape, .. }) => {
                format!("{name}: {shape}, {}", self.contents(draft))
            }
            Found::Link { fragment, .. } => format!("{name}: #{}", printable(fragment, 30)),
            Found::Unclear(_) => name,
        };
        let options = ReadOptions { board: Some(nth), ..self.options.clone() };
        Choice { label, options, flags: format!("--board {nth}") }
    }

    fn contents(&self, draft: &Draft) -> String {
        let [blocked, pins, marks] = [draft.blocked.len(), draft.pins.len(), draft.marks.len()];
        match draft.meaning_of_marks(self.options) {
            _ if draft.regions.is_some() => "stars".into(),
            _ if !draft.diagonals.is_empty() => counted(draft.diagonals.len(), "blocked diagonal"),
            Meaning::Pinned => tally(blocked, pins + marks),
            Meaning::Open if marks > 0 => tally(draft.unmarked(), pins),
            Meaning::Open | Meaning::Blocked => tally(blocked + marks, pins),
        }
    }

    pub fn into_board(self) -> Result<Found, ReadError> {
        if self.choices.len() > 1 {
            let more = if self.is_full() { "more than " } else { "" };
            let question =
                format!("There are {more}{} boards here. Which one?", self.choices.len());
            return Err(Ambiguity { question, choices: self.choices }.into());
        }
        self.wanted.ok_or_else(|| {
            let wanted = grouped(self.options.board.unwrap_or(1));
            let last = grouped(self.count);
            Fault::of_whole(format!("there is no board {wanted}: the last is board {last}")).into()
        })
    }
}
