//! Why a link cannot be opened.

use crate::notation::text::TextError;
use crate::puzzle::PuzzleError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Command(#[from] TextError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("it was made by a newer version of N-Pieces")]
    Version,
    #[error("its {0} are cut short or damaged")]
    Damaged(&'static str),
}
