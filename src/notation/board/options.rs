//! What a text cannot say about itself: the questions, and the answers to them.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Goal, Piece, Shape};

/// What the reader is told, where the text cannot say. Only the rules overrule the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The `id` of the notation that the text is in. With none, it is recognised.
    pub from: Option<String>,
    /// For input that names none. With a star, whatever can be a grid of regions is read as one.
    pub piece: Piece,
    /// Which board of several, from 1.
    pub board: Option<u32>,
    /// What the marks of a grid, or squares with no name, stand for.
    pub marks: Option<Meaning>,
    /// The same for the 1s of a matrix, which have no usual meaning.
    pub ones: Option<Meaning>,
    pub numbers: Option<Numbers>,
    pub origin: Option<Origin>,
    /// Whether a pair gives its column before its row.
    pub is_column_first: Option<bool>,
    /// For a text that leaves it open.
    pub size: Option<Shape>,
    /// Whether a list starts with N and, if it is of pairs, their number.
    pub has_header: Option<bool>,
    /// How many of the listed diagonals are blocked, from the first.
    pub diagonals: Option<u32>,
    /// The rules come in with the board, since it may make no puzzle under those of its text.
    pub goal: Option<Goal>,
    pub has_walls: bool,
    /// The stars in each row, column and region.
    pub per: Option<u32>,
    /// Whether any symbol at all may mark the squares of a grid, as in somebody's answer.
    pub takes_any_symbol: bool,
}

impl ReadOptions {
    pub fn is_from(&self, id: &str) -> bool {
        self.from.as_deref() == Some(id)
    }
}

/// What it says of a square that it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    Blocked,
    /// And all others are blocked.
    Open,
    Pinned,
}

/// What a list of numbers is a list of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    Pairs,
    /// The column of the piece in each row.
    Columns,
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

impl Choice {
    pub(in crate::notation) fn new(label: &str, flags: &str, options: ReadOptions) -> Self {
        Self { label: label.into(), options, flags: flags.into() }
    }
}
