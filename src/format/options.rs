//! What a text cannot say about itself: the questions, and the answers to them.

use serde::{Deserialize, Serialize};

use crate::puzzle::Piece;

/// What the reader is told, where the text cannot say. An option never overrules the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// For input that names none.
    pub piece: Piece,
    /// Which board of several, from 1.
    pub board: Option<u32>,
    pub ones: Option<Ones>,
    pub origin: Option<Origin>,
    /// N, for a bare list of pairs or a sheet that is not square.
    pub size: Option<u32>,
    /// Whether the first of some pairs is N and the number of the others.
    pub has_header: Option<bool>,
}

/// What a 1 marks in a matrix of 0s and 1s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ones {
    Blocked,
    Open,
    Pinned,
}

/// The number of the first row and of the first column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Zero = 0,
    One = 1,
}

/// A text with more than one meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{question}")]
pub struct Ambiguity {
    pub question: String,
    /// One at least. After a choice there may be a further question.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    /// Read the text again with these.
    pub options: ReadOptions,
    /// The same choice on the command line.
    pub flags: String,
}
