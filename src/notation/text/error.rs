//! What the readers of text say when they cannot go on.

use std::fmt;

use super::span::{Span, is_space, line_ends};

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct TextError {
    /// The byte at which the fault starts, or the text's length if something is missing.
    pub offset: usize,
    cause: String,
}

impl TextError {
    pub(in crate::notation) fn new(offset: usize, cause: impl ToString) -> Self {
        Self { offset, cause: cause.to_string() }
    }

    /// The line of the fault, from 1. Whatever is missing is missing from the last line with text.
    pub fn line_in(&self, text: &str) -> usize {
        line_ends(&text[..self.offset.min(text.trim_end_matches(is_space).len())]) + 1
    }
}

impl Span<'_> {
    pub fn fail<T>(self, cause: impl ToString) -> Result<T, TextError> {
        Err(TextError::new(self.start, cause))
    }

    pub fn unexpected<T>(self, wanted: &str) -> Result<T, TextError> {
        self.fail(match self.text {
            "" => format!("expected {wanted}, but the text ends"),
            found => format!("expected {wanted}, not {}", Quoted(found)),
        })
    }
}

/// A user's text, cut to `longest` characters, with none that could steer a terminal or reverse
/// the words around it. A tab shows as `\t`.
pub fn printable(text: &str, longest: usize) -> String {
    let mut characters = text.chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(longest) {
        match character {
            '\t' => shown.push_str("\\t"),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.push('\u{fffd}'),
            _ if character.is_control() => shown.push('\u{fffd}'),
            _ => shown.push(character),
        }
    }
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// A user's word in a message.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", printable(self.0, 30))
    }
}
