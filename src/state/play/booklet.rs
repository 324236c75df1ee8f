//! A set of new puzzles to print, with their answers.

use crate::job::{Answer, Question, Request, Series};
use crate::puzzle::{Placement, Puzzle};

#[derive(Clone, PartialEq)]
pub struct Booklet {
    pub series: Series,
    answers: Vec<Placement>,
}

impl Booklet {
    /// How many puzzles the page offers.
    pub const LENGTHS: [usize; 4] = [4, 6, 12, 24];

    pub fn new(series: Series) -> Self {
        Self { series, answers: Vec::new() }
    }

    /// None once it is ready.
    pub fn request(&self) -> Option<Request> {
        match self.series.puzzles.get(self.answers.len()) {
            Some(unsolved) => Some(Question::SOLVE.about(unsolved)),
            None => self.series.request(),
        }
    }

    pub fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Puzzle(puzzle) => _ = self.series.add(puzzle),
            Answer::Solved { placement, .. } => self.answers.push(placement),
            _ => unreachable!("a new puzzle has a solution"),
        }
    }

    /// The puzzles that are ready, each with its answer.
    pub fn entries(&self) -> Vec<(&Puzzle, &Placement)> {
        self.series.puzzles.iter().zip(&self.answers).collect()
    }

    /// As many as leave the squares large enough for a pencil.
    pub fn to_a_page(&self) -> usize {
        if self.series.recipe.size <= 10 { 6 } else { 4 }
    }

    /// The command that prints the same puzzles as text.
    pub fn command(&self) -> String {
        let Series { recipe, first_seed, wanted, .. } = &self.series;
        let per = if recipe.per > 1 { format!(" --per {}", recipe.per) } else { String::new() };
        let (piece, level) = (recipe.piece.name(), recipe.level.name());
        format!(
            "npieces generate n{piece} {}{per} --level {level} --count {wanted} --seed {first_seed}",
            recipe.size
        )
    }
}
