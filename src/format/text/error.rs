//! What the readers of text say when they cannot go on.

use std::fmt;

use super::{is_space, line_ends};

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct TextError {
    /// The byte at which the fault starts, or the text's length if something is missing.
    pub offset: usize,
    cause: String,
}

impl TextError {
    pub(in crate::format) fn new(offset: usize, cause: impl ToString) -> Self {
        Self { offset, cause: cause.to_string() }
    }

    /// The line of the fault, from 1. Whatever is missing is missing from the last line with text.
    pub fn line_in(&self, text: &str) -> usize {
        line_ends(&text[..self.offset.min(text.trim_end_matches(is_space).len())]) + 1
    }
}

/// A user's text, cut to `longest` characters, with none that could steer a terminal or reverse
/// the words around it.
pub fn printable(text: &str, longest: usize) -> String {
    let is_unsafe = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut characters = text.chars().map(|it| if is_unsafe(it) { '\u{fffd}' } else { it });
    let mut head: String = characters.by_ref().take(longest).collect();
    head.extend(characters.next().map(|_| '…'));
    head
}

/// A user's word in a message.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", printable(self.0, 30))
    }
}
