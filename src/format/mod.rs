//! Puzzles and answers as text, a file for each notation. docs/formats.md describes them all.
//!
//! [`read`] decodes the bytes, and `scan` goes down the text, handing each board that it meets to
//! the reader of its notation. A reader makes a `Draft`, which costs no more than its text did.
//! Only the draft that is wanted becomes a puzzle. [`write()`] goes the other way.

mod asp;
pub mod command;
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
mod options;
mod pairs;
mod reading;
mod scan;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod writing;

pub use fault::{Fault, ReadError, TooMuchInput};
pub use options::{Ambiguity, Choice, Ones, Origin, ReadOptions};
pub use reading::{Reading, read};
pub use text::{TextError, printable};
pub use writing::{Notation, WriteError, Written, caveat, write};
