//! Finds a player's first mistake, or else the next deduction.
//!
//! A mistake is the first move after which no solution is left, so the puzzle need not be unique.
//! The moves are taken in order, with a solution that agrees with all those taken. Only a move that
//! contradicts this witness costs another search.

use std::sync::Arc;

use super::trail::Look;
use super::{Cause, Deduction, Hint, Move, Notes, Sign, Trail, Trial};
use crate::general::Model;
use crate::puzzle::{House, Placement, Puzzle, Square};
use crate::search::{Search, Verdict};
use crate::verify::{check_placement, insist};

pub struct HintSearch {
    puzzle: Puzzle,
    model: Arc<Model>,
    wanted: usize,
    moves: Vec<Move>,
    /// How many moves the trial takes for granted. All but the last are known to be sound.
    tried: usize,
    /// None until it is set up for the moves that are tried.
    trial: Option<Trial>,
    work: u64,
}

impl HintSearch {
    /// `wanted` counts the pins too.
    pub fn new(puzzle: &Puzzle, model: Arc<Model>, wanted: usize, moves: &[Move]) -> Self {
        Self {
            puzzle: puzzle.clone(),
            model,
            wanted,
            moves: moves.to_vec(),
            tried: 0,
            trial: None,
            work: 0,
        }
    }

    fn tried(&self, sign: Sign) -> Vec<Square> {
        self.moves[..self.tried].iter().filter(|it| it.sign == sign).map(|it| it.square).collect()
    }

    /// What the moves that are tried leave.
    fn position(&self) -> Model {
        self.model.after_moves(&self.tried(Sign::Piece), &self.tried(Sign::Pencil))
    }

    fn follow(&mut self, witness: &Placement) -> Option<Hint> {
        let agrees = |it: &&Move| witness.contains(it.square) == (it.sign == Sign::Piece);
        self.tried += self.moves[self.tried..].iter().take_while(agrees).count();
        self.work += self.model.weight();
        let position = self.position();
        let missing = self.wanted - position.placed.len();
        let Some(&Move { square, sign }) = self.moves.get(self.tried) else {
            let Some(&square) = position.squares.iter().find(|&&it| witness.contains(it)) else {
                return Some(Hint::Finished);
            };
            let deduction = Deduction::next(&Notes::of(&self.puzzle, &position, missing));
            return Some(deduction.map_or(Hint::Suggest(square), Hint::Deduce));
        };
        if sign == Sign::Piece {
            let clash_with = |&by: &Square| Some(Cause::Clash(by, self.puzzle.clash(square, by)?));
            if let Some(cause) = position.placed.iter().find_map(clash_with) {
                return Some(Hint::Mistake(square, cause));
            }
            if missing == 0 || position.number_of(square).is_none() {
                let house = self.full_house(square, &position.placed);
                return Some(Hint::Mistake(
                    square,
                    house.map_or(Cause::NoSolution, Cause::Overfull),
                ));
            }
        }
        self.tried += 1;
        None
    }

    fn full_house(&self, square: Square, stars: &[Square]) -> Option<House> {
        let regions = self.puzzle.regions()?;
        regions.houses_of(square).into_iter().find(|house| {
            let held = stars.iter().filter(|&&it| regions.houses_of(it).contains(house));
            held.count() == regions.per_house() as usize
        })
    }

    /// Why the last move that was tried leaves no solution.
    fn blame(&mut self) -> Hint {
        let Some(sound) = self.tried.checked_sub(1) else { return Hint::Impossible };
        self.tried = sound;
        let Move { square, sign } = self.moves[sound];
        let position = self.position();
        let mut notes = Notes::of(&self.puzzle, &position, self.wanted - position.placed.len());
        let number = position.number_of(square).expect("only moves on free squares are tried");
        match sign {
            Sign::Piece => notes.place(number),
            Sign::Pencil => notes.rule_out(number),
        }
        let trail = Trail::from(&notes, Look::Short).or_else(|| Trail::from(&notes, Look::Long));
        let cause = match (trail, sign) {
            (Some(trail), _) => Cause::Trail(sign, trail),
            (None, Sign::Piece) => Cause::NoSolution,
            (None, Sign::Pencil) => Cause::Needed,
        };
        Hint::Mistake(square, cause)
    }
}

impl Search for HintSearch {
    type Outcome = Hint;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Hint> {
        let mut trial = self.trial.take().unwrap_or_else(|| {
            let [pieces, crosses] = [Sign::Piece, Sign::Pencil].map(|sign| self.tried(sign));
            Trial::new(&self.puzzle, &self.model, self.wanted, &pieces, &crosses)
        });
        let Some(verdict) = trial.step_within(&mut self.work) else {
            self.trial = Some(trial);
            return None;
        };
        if let Verdict::Solved(witness) = verdict {
            insist(check_placement(&self.puzzle, &witness));
            return self.follow(&witness);
        }
        Some(self.blame())
    }
}
