//! Puzzles and answers as text. docs/formats.md describes the notations.
//!
//! [`read()`] decodes the bytes, and `scan` goes down the text. Some notations have a syntax of their
//! own, such as a command or a link. The others are kinds of table: `table` finds those whatever
//! syntax surrounds them, and `record` gathers each with the values that belong to it. Only the board
//! that is wanted becomes a puzzle.
//!
//! A new notation is a file here with a `NOTATION`, and a line in `list`.

// What the notations are made of, each on those above it.
mod text;

mod rules;

mod board;

mod table;

mod record;

mod definition;
mod drawn;
mod numbers;

// The notations.
mod asp;
mod chess;
pub mod columns;
pub mod command;
mod contest;
mod diagonals;
mod dimacs;
mod essence;
mod fen;
pub mod grid;
mod json;
pub mod link;
mod minizinc;
mod named_lists;
mod one_line;
pub mod opb;
pub mod pairs;
mod puzzlink;
mod pzprv3;
mod regions;
mod sbn;
mod sheet;
pub mod svg;

// What reads them all.
mod answer;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod list;
mod read;
mod scan;
#[cfg(test)]
mod tests;

pub use answer::{MarkedAnswer, claims_no_solution, read_answer};
pub use board::{Ambiguity, Choice, Meaning, Names, Numbers, Origin, ReadOptions};
pub use definition::{Notation, Subject, WriteError};
pub use error::{ReadError, Refusal};
pub use list::{NOTATIONS, named};
pub use read::{Reading, read, read_all};
pub use rules::{parse_goal, parse_per, parse_shape, write_shape};
pub use text::{TooMuchInput, is_picture, printable};
