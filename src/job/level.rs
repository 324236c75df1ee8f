//! The level of a small puzzle, which the page works out on its own thread.

use super::{Job, Level};
use crate::deduce::Grading;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// The most work that the page's own thread spends on a level.
const GRADING_EFFORT: u64 = 100 * Job::SLICE;

const LARGEST_GRADED: u32 = 14;

/// None unless the puzzle has one solution, or if that is too much work to tell at once.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    let is_small = puzzle.shape().longest() <= LARGEST_GRADED && puzzle.piece_count().is_some();
    is_small.then(|| Grading::new(puzzle).advance(GRADING_EFFORT))??
}
