//! Finds a player's first mistake, or else the next step, under any rules.
//!
//! As in [`super::HintSearch`], only a move that contradicts the latest witness costs another search.

use std::sync::Arc;

use super::{Fault, Hint, Inference, Move, Sign};
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{Placement, Puzzle};
use crate::search::{Search, Verdict};
use crate::verify::{check_placement, insist};

pub struct HintOnGroups {
    puzzle: Puzzle,
    model: Arc<Model>,
    wanted: usize,
    moves: Vec<Move>,
    /// How many moves the optimiser takes for granted. All but the last are known to be sound.
    tried: usize,
    optimiser: Optimiser,
    work: u64,
}

impl HintOnGroups {
    /// `wanted` counts the pins too.
    pub fn new(puzzle: &Puzzle, model: Arc<Model>, wanted: usize, moves: &[Move]) -> Self {
        let optimiser = Optimiser::new(model.clone(), Some(wanted), 0);
        Self {
            puzzle: puzzle.clone(),
            model,
            wanted,
            moves: moves.to_vec(),
            tried: 0,
            optimiser,
            work: 0,
        }
    }

    /// What the moves that are tried leave.
    fn position(&self) -> Model {
        let signed = |sign| {
            let moves = self.moves[..self.tried].iter().filter(|it| it.sign == sign);
            Vec::from_iter(moves.filter_map(|it| self.model.number_of(it.square)))
        };
        let pieces = signed(Sign::Piece);
        let mut position = self.model.beside(&pieces);
        signed(Sign::Pencil).into_iter().for_each(|it| position.free.remove(it));
        self.model.narrowed(&pieces, &position)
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
            return Some(
                Inference::next(&position, missing).map_or(Hint::Suggest(square), Hint::Infer),
            );
        };
        if sign == Sign::Piece {
            if let Some(&by) = position.placed.iter().find(|&&it| self.puzzle.attacks(it, square)) {
                return Some(Hint::Mistake(square, Fault::Attacked(by)));
            }
            if missing == 0 || position.number_of(square).is_none() {
                return Some(Hint::Mistake(square, Fault::Astray));
            }
        }
        self.tried += 1;
        self.optimiser = Optimiser::new(self.position().into(), Some(self.wanted), 0);
        None
    }
}

impl Search for HintOnGroups {
    type Outcome = Hint;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Hint> {
        if let Verdict::Solved(witness) = self.optimiser.step_within(&mut self.work)? {
            insist(check_placement(&self.puzzle, &witness));
            return self.follow(&witness);
        }
        Some(match self.moves[..self.tried].last() {
            None => Hint::Impossible,
            Some(&Move { square, sign: Sign::Pencil }) => Hint::Mistake(square, Fault::Needed),
            Some(&Move { square, sign: Sign::Piece }) => Hint::Mistake(square, Fault::Astray),
        })
    }
}
