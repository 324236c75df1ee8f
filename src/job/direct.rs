//! What the page works out on its own thread, because it is quick or must be shown step by step.

use std::collections::VecDeque;

use super::{Ending, Event, Job, Level, Recipe, Strategy};
use crate::classic::solve::Watched as ClassicSearch;
use crate::deduce::{Grade, Grading};
use crate::general::{Backtrack, Model};
use crate::puzzle::{Puzzle, Rules};
use crate::search::Search;

/// The most work that the page's own thread spends on the level of a board of stars.
const GRADING_EFFORT: u64 = 100 * Job::SLICE;

/// A search that tells every event. A copy goes on exactly as the original would.
#[derive(Clone)]
pub enum Watched {
    Classic(ClassicSearch),
    General(Backtrack),
}

impl Watched {
    /// Those that suit the puzzle, the plainest first. All need one piece to each row.
    pub fn strategies(puzzle: &Puzzle) -> &'static [Strategy] {
        let has_one_to_a_row =
            puzzle.piece_count() == Some(puzzle.shape().rows as usize) && !puzzle.is_walled();
        match puzzle.rules() {
            Rules::Classic(classic) => Strategy::all_for(classic.slider()),
            Rules::General(_) if has_one_to_a_row => &[Strategy::Backtrack],
            Rules::General(_) => &[],
        }
    }

    /// The strategy must suit the puzzle.
    pub fn new(puzzle: &Puzzle, strategy: Strategy, events: &mut VecDeque<Event>) -> Self {
        match puzzle.rules() {
            Rules::Classic(classic) => {
                Self::Classic(ClassicSearch::new(&classic, strategy, events))
            }
            Rules::General(general) => match Model::new(&general) {
                Ok(_) => Self::General(Backtrack::new(&general)),
                Err(reason) => Self::Classic(ClassicSearch::Refuted(reason)),
            },
        }
    }

    pub fn work(&self) -> u64 {
        match self {
            Self::Classic(search) => search.work(),
            Self::General(search) => search.work,
        }
    }

    /// A step may tell any number of events.
    pub fn step(&mut self, events: &mut VecDeque<Event>) -> Option<Ending> {
        match self {
            Self::Classic(search) => search.step(events),
            Self::General(search) => search.step(events).map(Ending::Decided),
        }
    }
}

/// None if deductions do not solve the puzzle, or it is too large or of other rules to tell at once.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    match puzzle.rules() {
        Rules::Classic(classic) if classic.size() > *Recipe::sizes(puzzle.piece()).end() => None,
        Rules::Classic(classic) => Some(Grade::of(&classic, Grade::HARDEST)?.level),
        Rules::General(_) => Grading::new(puzzle).advance(GRADING_EFFORT)?,
    }
}
