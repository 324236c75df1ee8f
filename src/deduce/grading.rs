//! Finds the level of a puzzle, by taking one hint after another. Each step is one hint.

use super::{Deduction, Level, Notes};
use crate::general::Model;
use crate::puzzle::Puzzle;
use crate::search::Search;

pub struct Grading {
    puzzle: Puzzle,
    /// What the hints so far have left. None if the puzzle gets no level, or breaks its own rules.
    model: Option<Model>,
    wanted: usize,
    level: Level,
    work: u64,
}

impl Grading {
    /// Only stars and classic boards get a level. Other hints may choose among solutions.
    pub fn new(puzzle: &Puzzle) -> Self {
        let is_graded = puzzle.regions().is_some() || puzzle.is_classic();
        let model = is_graded.then(|| Model::new(puzzle).ok()).flatten();
        Self {
            puzzle: puzzle.clone(),
            model,
            wanted: puzzle.piece_count().unwrap_or(0),
            level: Level::Easy,
            work: 0,
        }
    }
}

impl Search for Grading {
    /// None unless deductions solve the puzzle.
    type Outcome = Option<Level>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Level>> {
        self.work += 1;
        let Some(model) = &self.model else { return Some(None) };
        let mut notes = Notes::of(&self.puzzle, model, self.wanted - model.placed.len());
        if notes.missing == 0 {
            return Some(Some(self.level));
        }
        let Some(deduction) = Deduction::next(&notes) else { return Some(None) };
        self.level = self.level.max(deduction.level());
        self.work += model.weight() << (3 * deduction.level() as u32);
        deduction.apply(&mut notes);
        let placed = deduction.placed().and_then(|it| model.number_of(it));
        let mut position = model.start();
        position.free = notes.free;
        self.model = Some(model.narrowed(placed.as_slice(), &position));
        None
    }
}
