//! The level of a small puzzle, which the page works out on its own thread.

use super::{Job, Level, Recipe};
use crate::deduce::Grading;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// The most work that the page's own thread spends on a level.
const GRADING_EFFORT: u64 = 100 * Job::SLICE;

/// None if deductions do not solve the puzzle, or it is too large or of other rules to tell at once.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    if puzzle.is_classic() && puzzle.shape().rows > *Recipe::sizes(puzzle.piece()).end() {
        return None;
    }
    Grading::new(puzzle).advance(GRADING_EFFORT)?
}
