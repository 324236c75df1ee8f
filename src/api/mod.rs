//! The public library: a thin face on the same jobs that the page and the command line run.
//!
//! Its types wrap the crate's own, which are therefore free to change. Like all that people see, it
//! counts rows and columns from 1.

mod answer;
mod problem;
mod puzzle;
mod solver;

pub use answer::{Count, Outcome, Verdict};
pub use problem::{PieceKind, Pieces, Problem, ProblemBuilder};
pub use puzzle::{Error, Puzzle};
pub use solver::Solver;
