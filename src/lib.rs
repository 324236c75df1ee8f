//! Places N queens or N rooks on an N×N board with blocked squares.
//!
//! A solution has N pieces, none attacking another, none on a blocked square, and every pin among
//! them. A blocked square only refuses a piece: attacks pass through it. Squares are
//! `(row, column)`, counted from 1 at the top left.
//!
//! ```
//! use npieces::{Piece, Puzzle, Solver, Verdict};
//!
//! let puzzle = Puzzle::new(Piece::Queen, 7, &[(1, 1), (7, 7)], &[])?;
//! let solver = Solver::new();
//! let Verdict::Solved(queens) = solver.solve(&puzzle) else { panic!("it has a solution") };
//! assert_eq!(queens.columns(), [2, 4, 1, 7, 5, 3, 6]);
//! assert_eq!(solver.count(&puzzle).unwrap().to_string(), "32");
//! # Ok::<(), npieces::Error>(())
//! ```
//!
//! [`Puzzle::builder`] also takes kings, knights and bishops, rectangles, other numbers of pieces, walls
//! that stop attacks, and Star Battle:
//!
//! ```
//! use npieces::{Piece, Pieces, Puzzle, Solver, Verdict};
//!
//! let puzzle = Puzzle::builder(Piece::Rook, 4, 4)
//!     .blocked(&[(1, 2), (3, 1), (3, 2)])
//!     .walls(true)
//!     .pieces(Pieces::Most)
//!     .build()?;
//! let verdict = Solver::new().solve(&puzzle);
//! assert!(matches!(verdict, Verdict::Solved(rooks) if rooks.squares().len() == 5));
//! # Ok::<(), npieces::Error>(())
//! ```
//!
//! [`Reason`] says why a puzzle has no solution, [`Puzzle::check`] marks an answer, [`Solver::hint`]
//! gives a person's next step, and [`Solver::generate`] makes a puzzle.
//!
//! The default feature, `cli`, builds the command line. A library needs no features.

// Each front end uses part of the core, so only a build with all of them can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod api;
mod artwork;
mod bits;
mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod deduce;
mod general;
mod generate;
mod job;
mod notation;
mod picture;
mod proof;
mod puzzle;
mod search;
#[cfg(any(test, feature = "web"))]
mod state;
mod textbook;
mod verify;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
mod words;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use notation::fuzzing;

#[cfg(test)]
mod testing;

pub use api::{
    Count, Error, Hint, Mistake, Pieces, Placement, Puzzle, PuzzleBuilder, Reason, Solver, Verdict,
};
pub use job::Level;
pub use puzzle::Piece;
