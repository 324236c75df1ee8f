//! The level of a small puzzle, which the page works out on its own thread.

use super::{Job, Level, Recipe};
use crate::deduce::{Grade, StarLevel};
use crate::puzzle::{Puzzle, Rules};
use crate::search::Search;

/// The most work that the page's own thread spends on the level of a board of stars.
const GRADING_EFFORT: u64 = 100 * Job::SLICE;

/// None if deductions do not solve the puzzle, or it is too large or of other rules to tell at once.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    match puzzle.rules() {
        Rules::Classic(classic) if classic.size() > *Recipe::sizes(puzzle.piece()).end() => None,
        Rules::Classic(classic) => Some(Grade::of(&classic, Grade::HARDEST)?.level),
        Rules::General(_) => StarLevel::new(puzzle).advance(GRADING_EFFORT)?,
    }
}
