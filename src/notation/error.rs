//! Why reading gave no puzzle.

use serde::{Deserialize, Serialize};

use super::board::Ambiguity;
use super::text::{Span, TextError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
}

/// Why the input is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct Refusal {
    /// From 1. None if the cause is the input as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl Refusal {
    pub(super) fn of_whole(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    /// Bad bytes in the line are the cause, whatever a reader has made of them.
    pub(super) fn in_text(text: &str, error: TextError) -> Self {
        let line_start = text[..error.offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let line = Span::whole(text).from(line_start).line();
        let cause = if line.text.contains(char::REPLACEMENT_CHARACTER) {
            "this line has bytes that are not UTF-8; save the file as UTF-8".into()
        } else {
            error.to_string()
        };
        Self { line: Some(error.line_in(text)), cause }
    }
}
