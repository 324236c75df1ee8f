//! The searches that courses teach, for any board with one piece to each row.
//!
//! Each is the plain algorithm with no short cut, so that a trace by hand matches it step for step.
//! Rows are the variables, and a row's values are its squares that are not blocked. A pinned row
//! has its value from the start. All expect the pins to be peaceful.

mod backtrack;
mod conflicts;
mod forward;
mod hill_climb;
mod min_conflicts;
mod runs;
#[cfg(test)]
mod tests;

pub use backtrack::Backtrack;
pub use conflicts::Conflicts;
pub use forward::{ForwardChecking, RowOrder};
pub use hill_climb::HillClimb;
pub use min_conflicts::MinConflicts;
pub use runs::{Runs, lowest};

use crate::puzzle::{Placement, Puzzle, Reason};
use crate::search::{Ending, Verdict};

/// What a person may choose about a search. Each search reads only its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Whether a depth-first search goes on past a solution.
    pub finds_all: bool,
    /// The most sideways moves in a row of hill climbing.
    pub sideways: u32,
    /// How often a local search starts again before it gives up.
    pub restarts: u32,
    /// Where a local search starts. A row with no piece here, or with a blocked one, gets one at random.
    pub start: Placement,
    pub seed: u64,
}

fn unpinned_rows(puzzle: &Puzzle) -> Vec<u32> {
    (0..puzzle.shape().rows).filter(|&row| puzzle.pins().in_row(row).next().is_none()).collect()
}

/// How a depth-first search ends once it has tried everything.
fn exhausted(solutions: u64) -> Ending {
    match solutions {
        0 => Ending::Decided(Verdict::Impossible(Reason::Exhausted)),
        _ => Ending::FoundAll(solutions),
    }
}
