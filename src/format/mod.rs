//! Puzzles and answers as text, a file for each notation.

pub mod command;
pub mod grid;
