//! The public library: a thin face on the same jobs that the page and the command line run.
//!
//! Its types wrap the crate's own, which are therefore free to change. Like all that people see, it
//! counts rows and columns from 1.

mod builder;
mod error;
mod hint;
mod puzzle;
mod solver;
mod squares;
mod verdict;

pub use builder::PuzzleBuilder;
pub use error::Error;
pub use hint::Hint;
pub use puzzle::{Mistake, Pieces, Puzzle};
pub use solver::Solver;
pub use verdict::{Count, Placement, Reason, Verdict};
