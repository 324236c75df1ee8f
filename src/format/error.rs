//! What the readers of text say when they cannot go on.

use std::fmt;

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct TextError {
    /// The byte at which the fault starts, or the text's length if something is missing.
    pub offset: usize,
    cause: String,
}

impl TextError {
    pub(super) fn new(offset: usize, cause: impl ToString) -> Self {
        Self { offset, cause: cause.to_string() }
    }

    /// The line of the fault, from 1. Whatever is missing is missing from the last line with text.
    pub fn line_in(&self, text: &str) -> usize {
        text[..self.offset.min(text.trim_end().len())].matches('\n').count() + 1
    }
}

/// A user's word in a message: short, and with no character that could steer a terminal.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let head: String = characters.by_ref().take(30).collect();
        write!(f, "\"{head}{}\"", if characters.next().is_some() { "…" } else { "" })
    }
}
