//! Which techniques the hints use, on their way from the empty puzzle to its solution.

use std::sync::Arc;

use super::{Hint, HintSearch};
use crate::general::Model;
use crate::puzzle::{Move, Placement, Puzzle};
use crate::search::Search;

pub struct Techniques {
    puzzle: Puzzle,
    model: Arc<Model>,
    solution: Placement,
    moves: Vec<Move>,
    hint: Option<HintSearch>,
    names: Vec<String>,
    work: u64,
}

impl Techniques {
    pub fn new(puzzle: &Puzzle, solution: &Placement) -> Self {
        Self {
            puzzle: puzzle.clone(),
            model: Model::new(puzzle).expect("the puzzle has a solution").into(),
            solution: solution.clone(),
            moves: Vec::new(),
            hint: None,
            names: Vec::new(),
            work: 0,
        }
    }
}

impl Search for Techniques {
    /// Their names, in the order of their first use. There are none if the hints have to guess.
    type Outcome = Vec<String>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Vec<String>> {
        let Self { puzzle, model, solution, moves, .. } = self;
        let start =
            || HintSearch::new(puzzle, model.clone(), solution.len(), moves, Some(solution));
        let step = match self.hint.get_or_insert_with(start).step_within(&mut self.work)? {
            Hint::Step(step) => step,
            Hint::Finished => return Some(std::mem::take(&mut self.names)),
            _ => return Some(Vec::new()),
        };
        if !self.names.iter().any(|it| it == step.technique_name()) {
            self.names.push(step.technique_name().into());
        }
        self.moves.extend(step.moves());
        self.hint = None;
        None
    }
}
