//! Why reading gave no puzzle.

use serde::{Deserialize, Serialize};

use super::{Ambiguity, TextError};
use crate::puzzle::limits::MAX_INPUT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
}

/// Why the input is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct Fault {
    /// From 1. None if the fault is with the input as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub(super) fn of_whole(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(super) fn in_text(text: &str, error: TextError) -> Self {
        Self { line: Some(error.line_in(text)), cause: error.to_string() }
    }
}

/// For whoever knows the length of a file before loading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("input is limited to {} MiB", MAX_INPUT >> 20)]
pub struct TooMuchInput;
