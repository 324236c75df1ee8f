//! How a run ends.

use std::io::{self, Write};

use super::terminal::above_progress;

/// The exit statuses, which scripts rely on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    /// Or for `check`, a wrong answer.
    Impossible = 1,
    BadInput = 2,
    Undecided = 3,
}

/// Why there is no answer to print. The message names the cause and the place.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

/// Writes a line to standard error, which may be closed.
pub fn tell(message: impl std::fmt::Display) {
    _ = above_progress(|| writeln!(io::stderr(), "{message}"));
}
