//! Finds a player's first mistake, or else the next step.
//!
//! A mistake is the first move after which no solution is left, so the puzzle need not be unique.
//! The moves are taken in order, with a solution that agrees with all those taken. Only a move that
//! contradicts this witness costs another search. The verifier checks every step.

use std::sync::Arc;

use super::reasoning::{self, Aim, Finding, Reasoning};
use super::{Cause, Completion, Hint, Remainder, Rival};
use crate::general::Model;
use crate::puzzle::{Move, Placement, Puzzle, Sign, Square};
use crate::search::{Search, Verdict};
use crate::verify::{check_placement, check_step, insist};

pub struct HintSearch {
    puzzle: Puzzle,
    model: Arc<Model>,
    wanted: usize,
    /// The moves that some solution has, and those that are yet to be taken, the next last.
    sound: Vec<Move>,
    untaken: Vec<Move>,
    /// A solution with all the sound moves.
    witness: Option<Placement>,
    /// The move that contradicts it.
    suspect: Option<Move>,
    stage: Stage,
    work: u64,
}

enum Stage {
    TakingMoves,
    Solving(Completion),
    Reasoning(Reasoning),
    /// The reasoning goes on to cases only if this finds no second solution.
    SeekingRival(Reasoning, Rival),
}

impl HintSearch {
    /// `wanted` counts the pins too. A solution that is `known` saves a search.
    pub fn new(
        puzzle: &Puzzle,
        model: Arc<Model>,
        wanted: usize,
        moves: &[Move],
        known: Option<&Placement>,
    ) -> Self {
        let is_solution =
            |it: &&Placement| it.len() == wanted && check_placement(puzzle, it).is_ok();
        Self {
            puzzle: puzzle.clone(),
            model,
            wanted,
            sound: Vec::new(),
            untaken: moves.iter().rev().copied().collect(),
            witness: known.filter(is_solution).cloned(),
            suspect: None,
            stage: Stage::TakingMoves,
            work: 0,
        }
    }

    /// The pieces and the crosses among the sound moves, and one more.
    fn made(&self, more: Option<Move>) -> [Vec<Square>; 2] {
        let moves = Vec::from_iter(self.sound.iter().copied().chain(more));
        [Sign::Piece, Sign::Pencil].map(|sign| sign.squares_among(&moves))
    }

    /// What the sound moves leave.
    fn position(&self) -> Model {
        let [pieces, crosses] = self.made(None);
        self.model.after_moves(&pieces, &crosses)
    }

    fn agrees(&self, it: &Move) -> bool {
        self.witness
            .as_ref()
            .is_some_and(|witness| witness.contains(it.square) == (it.sign == Sign::Piece))
    }

    /// What the sound moves and the suspect leave.
    fn remainder(&self) -> Remainder {
        let [pieces, crosses] = self.made(self.suspect);
        Remainder::new(&self.puzzle, self.wanted).after(&pieces, &crosses)
    }

    fn take_moves(&mut self) -> Option<Hint> {
        self.work += self.model.weight();
        while let Some(&next) = self.untaken.last().filter(|it| self.agrees(it)) {
            self.sound.push(next);
            self.untaken.pop();
        }
        let Some(witness) = &self.witness else {
            self.stage = Stage::Solving(self.remainder().solve(0));
            return None;
        };
        let position = self.position();
        let missing = self.wanted - position.placed.len();
        self.suspect = self.untaken.pop();
        match self.suspect {
            None if missing == 0 => return Some(Hint::Finished),
            None => {
                self.stage = Stage::Reasoning(reasoning::start(
                    &self.puzzle,
                    &position,
                    missing,
                    Aim::Next(witness),
                ))
            }
            Some(wrong) if let Some(cause) = self.broken_rule(wrong, &position) => {
                return Some(Hint::Mistake(wrong, cause));
            }
            Some(_) => self.stage = Stage::Solving(self.remainder().solve(0)),
        }
        None
    }

    fn broken_rule(&self, Move { square, sign }: Move, position: &Model) -> Option<Cause> {
        if sign == Sign::Pencil
            || position.placed.len() < self.wanted && position.number_of(square).is_some()
        {
            return None;
        }
        let clash_with = |&by: &Square| Some(Cause::Clash(by, self.puzzle.clash(square, by)?));
        let full = self.puzzle.full_houses(&position.placed);
        let overfull =
            || self.puzzle.houses_of(square).find(|it| full.contains(it)).map(Cause::Overfull);
        Some(
            position
                .placed
                .iter()
                .find_map(clash_with)
                .or_else(overfull)
                .unwrap_or(Cause::NoSolution),
        )
    }

    /// The later moves that are right shorten the argument, and the player sees them on the board.
    fn blame(&mut self, wrong: Move) -> Option<Hint> {
        let right = Vec::from_iter(self.untaken.iter().copied().filter(|it| self.agrees(it)));
        self.sound.extend(right);
        let position = self.position();
        if let Some(cause) = self.broken_rule(wrong, &position) {
            return Some(Hint::Mistake(wrong, cause));
        }
        let missing = self.wanted - position.placed.len();
        self.stage = Stage::Reasoning(reasoning::start(
            &self.puzzle,
            &position,
            missing,
            Aim::Refute(wrong),
        ));
        None
    }

    fn without_reason(&self) -> Hint {
        if let Some(wrong) = self.suspect {
            return Hint::Mistake(wrong, Cause::NoSolution);
        }
        let is_piece = |&square: &Square| self.agrees(&Move { square, sign: Sign::Piece });
        Hint::Guess(self.position().squares.into_iter().find(is_piece).expect("a piece is missing"))
    }

    fn take_finding(&mut self, reasoning: Reasoning, finding: Option<Finding>) -> Option<Hint> {
        match (finding, self.suspect, &self.witness) {
            (Some(Finding::Step(step)), suspect, _) => {
                insist(check_step(&self.puzzle, self.wanted, &self.sound, &step));
                return Some(match suspect {
                    Some(wrong) => Hint::Mistake(wrong, Cause::Refuted(step)),
                    None => Hint::Step(step),
                });
            }
            (Some(Finding::Nothing), ..) => return Some(self.without_reason()),
            (Some(Finding::NoTrial), None, Some(witness)) => {
                self.stage = Stage::SeekingRival(reasoning, Rival::new(self.remainder(), witness));
            }
            _ => self.stage = Stage::Reasoning(reasoning),
        }
        None
    }
}

impl Search for HintSearch {
    type Outcome = Hint;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Hint> {
        match std::mem::replace(&mut self.stage, Stage::TakingMoves) {
            Stage::TakingMoves => return self.take_moves(),
            Stage::Solving(mut completion) => {
                match (completion.step_within(&mut self.work), self.suspect) {
                    (None, _) => self.stage = Stage::Solving(completion),
                    (Some(Verdict::Solved(witness)), _) => {
                        insist(check_placement(&self.puzzle, &witness));
                        self.witness = Some(witness);
                        self.sound.extend(self.suspect.take());
                    }
                    (Some(Verdict::Impossible(_)), Some(wrong)) => return self.blame(wrong),
                    (Some(Verdict::Impossible(_)), None) => return Some(Hint::Impossible),
                }
            }
            Stage::Reasoning(mut reasoning) => {
                let finding = reasoning.step_within(&mut self.work);
                return self.take_finding(reasoning, finding);
            }
            Stage::SeekingRival(reasoning, mut rival) => match rival.step_within(&mut self.work) {
                None => self.stage = Stage::SeekingRival(reasoning, rival),
                Some(None) => self.stage = Stage::Reasoning(reasoning),
                Some(Some(_)) => return Some(self.without_reason()),
            },
        }
        None
    }
}
