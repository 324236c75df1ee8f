//! What the page works out on its own thread, because it is quick or must be shown step by step.

use std::collections::VecDeque;

use super::{Event, Level, Recipe, Strategy, Watched};
use crate::deduce::Grade;
use crate::puzzle::{Puzzle, Rules};

/// Starts a search that tells every event. The strategy must suit the puzzle.
pub fn watch(puzzle: &Puzzle, strategy: Strategy, events: &mut VecDeque<Event>) -> Watched {
    match puzzle.rules() {
        Rules::Classic(classic) => Watched::new(&classic, strategy, events),
        Rules::General(_) => todo!(),
    }
}

/// None if deductions do not solve the puzzle, or it is larger than any that is generated.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    match puzzle.rules() {
        Rules::Classic(classic) if classic.size() > *Recipe::SIZES.end() => None,
        Rules::Classic(classic) => Some(Grade::of(&classic, Grade::HARDEST)?.level),
        Rules::General(_) => None,
    }
}
