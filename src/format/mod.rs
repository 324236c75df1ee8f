//! Puzzles and answers as text, a file for each notation. docs/formats.md describes them all.
//!
//! [`read`] decodes the bytes, and `scan` goes down the text, handing each board that it meets to
//! the reader of its notation. A reader makes a `Draft`, which costs no more than its text did.
//! Only the draft that is wanted becomes a puzzle. [`write()`] goes the other way.

mod answer;
mod asp;
mod chess;
pub mod command;
mod diagonals;
mod dimacs;
mod draft;
mod essence;
mod fault;
mod found;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod grid;
mod heading;
mod json;
pub mod link;
mod marks;
mod minizinc;
mod naming;
mod numbers;
mod options;
mod prose;
mod reading;
mod record;
mod regions;
mod rules;
mod scan;
pub mod screenshot;
mod squares;
mod stray;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod writing;

pub use answer::{Answer, read_answer};
pub use fault::{Fault, ReadError, TooMuchInput};
pub use options::{Ambiguity, Choice, Meaning, Numbers, Origin, ReadOptions};
pub use reading::{Reading, read};
pub use rules::{parse_goal, parse_per, parse_shape, write_shape};
use squares::NO_SQUARES;
pub use squares::write_squares;
pub use text::{TextError, is_picture, printable};
pub use writing::{Notation, WriteError, Written, caveat, write};
