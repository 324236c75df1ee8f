//! The one door for input: bytes in any notation, and out a puzzle, a fault or a question.

use serde::{Deserialize, Serialize};

use super::draft::tally;
use super::fault::Fault;
use super::found::Found;
use super::scan::scan;
use super::text::{Span, TextError, decode};
use super::{ReadError, ReadOptions, TooMuchInput, link};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::MAX_INPUT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// What was understood: "CSPLib parameters, counted from 1, 595 blocked".
    pub summary: String,
    /// The fragment, if the input was a link. It may hold a mode and a solution too.
    pub link: Option<String>,
}

/// Takes time in proportion to the input, plus N and the squares of the one board that is read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT as usize {
        return Err(Fault::of_whole(TooMuchInput).into());
    }
    let text = decode(bytes).map_err(Fault::of_whole)?;
    let locate =
        |error: TextError| Fault { line: Some(error.line_in(&text)), cause: error.to_string() };
    match scan(Span::whole(&text), options).map_err(locate)?.into_board()? {
        Found::Draft(draft) => {
            let notation = draft.notation;
            Ok(Reading::new(draft.finish(options.piece).map_err(locate)?, notation, None))
        }
        Found::Link { start, fragment } => {
            let broken =
                |error| TextError::new(start, format!("this link cannot be opened: {error}"));
            let puzzle = link::parse(&fragment).map_err(|error| locate(broken(error)))?;
            Ok(Reading::new(puzzle, "Link", Some(fragment)))
        }
        Found::Unclear(ambiguity) => Err(ambiguity.into()),
    }
}

impl Reading {
    fn new(puzzle: Puzzle, notation: &str, link: Option<String>) -> Self {
        let summary = format!("{notation}, {}", tally(puzzle.blocked().len(), puzzle.pins().len()));
        Self { puzzle, summary, link }
    }
}
