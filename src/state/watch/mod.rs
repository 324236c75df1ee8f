//! Watch: a real search, replayed a step at a time in either direction.

mod bookmark;
pub mod captions;
pub mod chart;
pub mod drawing;
pub mod legend;
mod lesson;
pub mod narration;
mod replay;
pub mod script;
mod step;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod textbook_tests;
mod tree;

pub use bookmark::Bookmark;
pub use lesson::{Command, LARGEST_LESSON, Lesson, SPEEDS};
pub use replay::{Length, Replay};

use crate::job::Runs;
use crate::puzzle::{Placement, Puzzle, Square};

/// The lesson while Watch is on show, and its bookmark while it is not.
#[derive(Clone, Default)]
pub struct Watch {
    /// None also if the board is too large, or no search suits it.
    pub lesson: Option<Lesson>,
    bookmark: Bookmark,
    carried: Option<Carried>,
}

/// The piece of a local search's start that is being dragged along its row.
#[derive(Clone, Copy)]
struct Carried {
    row: u32,
    has_moved: bool,
}

impl Watch {
    /// With no lesson yet.
    pub fn at(bookmark: Bookmark) -> Self {
        Self { bookmark, ..Self::default() }
    }

    pub fn open(puzzle: &Puzzle, bookmark: Bookmark) -> Self {
        Self { lesson: Lesson::new(puzzle, &bookmark), ..Self::at(bookmark) }
    }

    pub fn bookmark(&self) -> Bookmark {
        self.lesson.as_ref().map_or_else(|| self.bookmark.clone(), Lesson::bookmark)
    }

    pub fn takes_a_start(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.step().strategy.takes_a_start())
    }

    pub fn apply(&mut self, command: Command) {
        if let Some(lesson) = &mut self.lesson {
            lesson.apply(command);
        }
    }

    pub fn start_from(&mut self, start: Placement) {
        match &mut self.lesson {
            Some(lesson) => lesson.start_from(start),
            None => self.bookmark.settings.start = start,
        }
    }

    /// Picks up the piece of a row, or with none lets go.
    pub fn pick_up(&mut self, row: Option<u32>) {
        self.carried = row.map(|row| Carried { row, has_moved: false });
    }

    pub fn is_carrying(&self) -> bool {
        self.carried.is_some()
    }

    pub fn has_moved_its_piece(&self) -> bool {
        self.carried.is_some_and(|it| it.has_moved)
    }

    /// Moves the piece that was picked up to a column, if it may start there.
    pub fn carry_to(&mut self, column: u32, puzzle: &Puzzle) {
        let (Some(lesson), Some(carried)) = (&mut self.lesson, &mut self.carried) else { return };
        let to = Square::new(carried.row, column);
        let shown = &lesson.step().pieces;
        let others = shown.iter().copied().filter(|it| it.row != to.row);
        let start = others.chain([to]).chain(puzzle.pins().iter()).collect();
        if !shown.contains(&to) && Runs::check_start(puzzle, &start).is_ok() {
            lesson.start_from(start);
            carried.has_moved = true;
        }
    }
}
