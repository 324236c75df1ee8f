//! Finds the level of a puzzle, by taking one deduction after another.
//!
//! Deductions that keep every solution and finish the board also show that it has only one. Where they
//! do not finish it, or one of them chooses among solutions, the solver says whether it has.

use super::layout::Layout;
use super::mask::with_masks_for;
use super::notes::Notes;
use super::{Completion, LARGEST_PLAYED, Level, Remainder, Rival};
use crate::general::Model;
use crate::puzzle::{Move, Puzzle, Sign};
use crate::search::{Search, Verdict};

pub struct Grading {
    puzzle: Puzzle,
    wanted: usize,
    level: Level,
    /// Whether the deductions so far have kept every solution.
    is_sure: bool,
    stage: Stage,
    work: u64,
}

enum Stage {
    /// What the deductions so far have left.
    Deducing(Model),
    Solving(Completion),
    SeekingRival(Rival),
    Ungraded,
}

impl Grading {
    /// Where the goal is the most pieces, no square may be free.
    pub fn new(puzzle: &Puzzle) -> Self {
        let is_played = puzzle.shape().longest() <= LARGEST_PLAYED;
        let model = is_played.then(|| Model::new(puzzle).ok()).flatten();
        Self {
            puzzle: puzzle.clone(),
            wanted: puzzle.pieces_or_pins(),
            level: Level::Easy,
            is_sure: true,
            stage: model.map_or(Stage::Ungraded, Stage::Deducing),
            work: 0,
        }
    }

    fn ask_the_solver(&mut self) {
        self.stage = Stage::Solving(Remainder::new(&self.puzzle, self.wanted).solve(0));
    }
}

/// The moves of the next deduction, its level, and whether it keeps every solution.
fn deduce<const W: usize>(
    puzzle: &Puzzle,
    model: &Model,
    missing: usize,
) -> Option<(Vec<Move>, Level, bool)> {
    let layout = Layout::<W>::new(puzzle, model, missing);
    let notes = Notes::blank(&layout);
    if notes.starved().is_some() {
        return None;
    }
    let harmless = notes.harmless();
    let is_sure = harmless.is_none();
    let (deduction, level) =
        (harmless.map(|it| (it, Level::Easy))).or_else(|| notes.any_within(Level::Hard))?;
    let moves =
        deduction.squares.iter().map(|it| Move { square: model.squares[it], sign: deduction.sign });
    Some((moves.collect(), level, is_sure))
}

impl Search for Grading {
    /// None unless the puzzle has exactly one solution, and is small enough to play.
    type Outcome = Option<Level>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Level>> {
        self.work += 1;
        match &mut self.stage {
            Stage::Ungraded => return Some(None),
            Stage::Deducing(model) => {
                let missing = self.wanted - model.placed.len();
                if missing == 0 && self.is_sure {
                    return Some(Some(self.level));
                } else if missing == 0 {
                    self.ask_the_solver();
                } else if let Some((moves, level, is_sure)) =
                    with_masks_for!(model.squares.len(), deduce(&self.puzzle, model, missing))
                {
                    self.level = self.level.max(level);
                    self.is_sure &= is_sure;
                    self.work += model.weight() << (1 + 2 * level as u32);
                    let [pieces, crosses] =
                        [Sign::Piece, Sign::Pencil].map(|it| it.squares_among(&moves));
                    *model = model.after_moves(&pieces, &crosses);
                } else {
                    self.level = Level::Expert;
                    self.ask_the_solver();
                }
            }
            Stage::Solving(completion) => {
                let Verdict::Solved(solution) = completion.step_within(&mut self.work)? else {
                    return Some(None);
                };
                self.stage = Stage::SeekingRival(Rival::new(
                    Remainder::new(&self.puzzle, self.wanted),
                    &solution,
                ));
            }
            Stage::SeekingRival(rival) => {
                return Some(rival.step_within(&mut self.work)?.is_none().then_some(self.level));
            }
        }
        None
    }
}
