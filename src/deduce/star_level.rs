//! Finds the level of a board of stars, by taking one hint after another. Each step is one hint.

use super::{Inference, Level, Notes};
use crate::general::Model;
use crate::puzzle::Puzzle;
use crate::search::Search;

pub struct StarLevel {
    /// What the hints so far have left. None if the pins or the regions break the rules.
    model: Option<Model>,
    wanted: usize,
    level: Level,
    work: u64,
}

impl StarLevel {
    /// Other pieces get no level here, since their hints may choose among solutions.
    pub fn new(puzzle: &Puzzle) -> Self {
        let model = puzzle.regions().and_then(|_| Model::new(puzzle).ok());
        Self { model, wanted: puzzle.piece_count().unwrap_or(0), level: Level::Easy, work: 0 }
    }
}

impl Search for StarLevel {
    /// None unless deductions solve the puzzle.
    type Outcome = Option<Level>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Level>> {
        self.work += 1;
        let Some(model) = &self.model else { return Some(None) };
        let mut notes = Notes::new(model, self.wanted - model.placed.len());
        if notes.missing == 0 {
            return Some(Some(self.level));
        }
        let Some(inference) = Inference::next(&notes) else { return Some(None) };
        self.level = self.level.max(inference.level());
        self.work += model.weight() << (3 * inference.level() as u32);
        inference.apply(&mut notes);
        let placed = inference.placed().and_then(|it| model.number_of(it));
        let mut position = model.start();
        position.free = notes.free;
        self.model = Some(model.narrowed(placed.as_slice(), &position));
        None
    }
}
