//! Puzzles and answers as text, a file for each notation.

pub mod command;
mod error;
pub mod grid;
pub mod link;
mod link_mode;
mod link_squares;

pub use error::TextError;

use crate::puzzle::{Piece, Puzzle};

/// Reads a command or a grid. `piece` serves where the text names none.
pub fn read(text: &str, piece: Piece) -> Result<Puzzle, TextError> {
    let start = text.split(is_space).find(|word| !word.is_empty());
    match start {
        Some(word) if word.chars().all(|c| "_XNQR".contains(c.to_ascii_uppercase())) => {
            grid::parse(text, piece)
        }
        _ => command::parse(text),
    }
}

/// A byte-order mark counts as a space.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
