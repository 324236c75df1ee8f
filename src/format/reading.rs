//! The one door for puzzles: bytes in any notation, and out a puzzle, a fault or a question.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, tally};
use super::fault::Fault;
use super::found::Found;
use super::marks::Doubt;
use super::scan::scan;
use super::text::{TextError, decode};
use super::{Ambiguity, ReadError, ReadOptions, diagonals, link};
use crate::puzzle::{Classic, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// What was understood: "CSPLib parameters, counted from 1, 595 blocked".
    pub summary: String,
    /// The fragment, if the input was a link. It may hold a mode and a solution too.
    pub link: Option<String>,
    /// Why the marks may have been meant otherwise, and how to read them so.
    pub doubt: Option<Ambiguity>,
}

/// Takes time in proportion to the input, plus N and the squares of the one board that is read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let locate = |error| Fault::in_text(&text, error);
    match scan(&text, options)? {
        Found::Draft(draft) => {
            let doubt = match draft.doubt(options) {
                Some(Doubt::Strong(ambiguity)) => return Err(ambiguity.into()),
                Some(Doubt::Mild(ambiguity)) => Some(ambiguity),
                None => None,
            };
            let notation = draft.notation;
            let puzzle = finish(draft, options).map_err(locate)?;
            Ok(Reading { summary: summary(notation, &puzzle), puzzle, link: None, doubt })
        }
        Found::Link { start, fragment } => {
            let puzzle = open_link(start, &fragment).map_err(locate)?;
            let summary = summary("Link", &puzzle);
            Ok(Reading { summary, puzzle, link: Some(fragment), doubt: None })
        }
        Found::Unclear(ambiguity) => Err(ambiguity.into()),
    }
}

pub(super) fn finish(mut draft: Draft, options: &ReadOptions) -> Result<Puzzle, TextError> {
    let offset = draft.offset;
    draft.settle_marks(options).map_err(|error| TextError::new(offset, error))?;
    diagonals::block(&draft.diagonals, draft.size, &mut draft.blocked)?;
    Classic::new(draft.piece.unwrap_or(options.piece), draft.size, &draft.blocked, &draft.pins)
        .map(Puzzle::from)
        .map_err(|error| TextError::new(offset, error))
}

pub(super) fn open_link(start: usize, fragment: &str) -> Result<Puzzle, TextError> {
    link::parse(fragment)
        .map_err(|error| TextError::new(start, format!("this link cannot be opened: {error}")))
}

fn summary(notation: &str, puzzle: &Puzzle) -> String {
    format!("{notation}, {}", tally(puzzle.blocked().len(), puzzle.pins().len()))
}
