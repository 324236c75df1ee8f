//! Finds a player's first mistake, or else the next step, under any rules.
//!
//! As in [`super::HintSearch`], only a move that contradicts the latest witness costs another search.

use std::sync::Arc;

use super::trail::Look;
use super::{Fault, Hint, Inference, Move, Notes, Sign, Trail};
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{House, Placement, Puzzle, Square};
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
            let inference = Inference::next(&Notes::new(&position, missing));
            return Some(inference.map_or(Hint::Suggest(square), Hint::Infer));
        };
        if sign == Sign::Piece {
            if let Some(&by) = position.placed.iter().find(|&&it| self.puzzle.attacks(it, square)) {
                return Some(Hint::Mistake(square, Fault::Attacked(by)));
            }
            if missing == 0 || position.number_of(square).is_none() {
                let house = self.full_house(square, &position.placed);
                return Some(Hint::Mistake(square, house.map_or(Fault::Astray, Fault::Overfull)));
            }
        }
        self.tried += 1;
        self.optimiser = Optimiser::new(self.position().into(), Some(self.wanted), 0);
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
        let mut notes = Notes::new(&position, self.wanted - position.placed.len());
        let number = position.number_of(square).expect("only moves on free squares are tried");
        match sign {
            Sign::Piece => notes.place(number),
            Sign::Pencil => notes.rule_out(number),
        }
        let trail = Trail::from(&notes, Look::Short).or_else(|| Trail::from(&notes, Look::Long));
        let fault = match (trail, sign) {
            (Some(trail), _) => Fault::Trail(sign, trail),
            (None, Sign::Piece) => Fault::Astray,
            (None, Sign::Pencil) => Fault::Needed,
        };
        Hint::Mistake(square, fault)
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
        Some(self.blame())
    }
}
