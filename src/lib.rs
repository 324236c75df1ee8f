//! Places N queens or N rooks on an N×N board with blocked squares.

// Each front end uses part of the core, so only a build with all of them can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod bits;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod count;
mod explain;
mod format;
mod generate;
mod job;
mod puzzle;
mod solve;
#[cfg(any(test, feature = "web"))]
mod state;
mod unroll;
mod verify;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use format::fuzzing;

#[cfg(test)]
mod testing;
