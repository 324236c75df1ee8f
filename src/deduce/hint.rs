//! Finds a player's first mistake, or else the next deduction.
//!
//! A mistake is the first move after which no solution is left, so the puzzle need not be unique.
//! The moves are taken in order, with a solution that agrees with all those taken. Only a move that
//! contradicts this witness costs another search.

use serde::{Deserialize, Serialize};

use super::{DeadEnd, Deduction, Inference, Level, Position, Trail};
use crate::classic::solve::Solver;
use crate::puzzle::{Classic, House, Line, Placement, Square};
use crate::search::{Search, Verdict};
use crate::verify::{check_placement, insist};

/// What a player can put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Piece,
    /// A note that no piece stands here.
    Pencil,
}

/// On a square that is not blocked or pinned, and that no other move is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub square: Square,
    pub sign: Sign,
}

impl Move {
    pub fn sign_on(moves: &[Self], square: Square) -> Option<Sign> {
        moves.iter().find(|it| it.square == square).map(|it| it.sign)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Deduce(Deduction),
    Infer(Inference),
    Mistake(Square, Fault),
    /// No deduction applies. The line is the tightest, and some solution uses the square.
    Try(Line, Square),
    /// No inference applies, and some solution uses the square.
    Suggest(Square),
    Impossible,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The piece is attacked by the earlier one on this square.
    Attacked(Square),
    /// The house has all its stars already.
    Overfull(House),
    DeadEnd(DeadEnd),
    /// On groups, the piece or the pencil mark leads to a dead end.
    Trail(Sign, Trail),
    /// No solution has the piece, for no reason that is quick to see.
    Astray,
    /// The square is pencilled out, but needs a piece.
    Needed,
}

pub struct HintSearch {
    /// The puzzle, with the first `sound` moves as pins and blocks.
    known: Classic,
    moves: Vec<Move>,
    sound: usize,
    /// What the solver is working on: the puzzle itself, or later `known` with one more move.
    trial: Classic,
    solver: Solver,
    work: u64,
}

impl HintSearch {
    /// N must be at most [`super::LARGEST_PLAYED`].
    pub fn new(puzzle: &Classic, moves: &[Move]) -> Self {
        let known = puzzle.clone();
        let trial = puzzle.clone();
        let solver = Solver::whole(puzzle, 0);
        Self { known, moves: moves.to_vec(), sound: 0, trial, solver, work: 0 }
    }

    fn follow(&mut self, witness: &Placement) -> Option<Hint> {
        while let Some(&Move { square, sign }) = self.moves.get(self.sound) {
            self.trial = match sign {
                Sign::Piece => self.known.with_pinned([square].into_iter()),
                Sign::Pencil => self.known.with_closed(&[square]),
            };
            if witness.contains(square) != (sign == Sign::Piece) {
                self.solver = Solver::whole(&self.trial, 0);
                return None;
            }
            self.known = self.trial.clone();
            self.sound += 1;
        }
        let position = Position::new(&self.known);
        let Some(line) = position.lines().min_by_key(|&line| position.room(line)) else {
            return Some(Hint::Finished);
        };
        let square = witness.squares().find(|square| square.line(line.axis) == line);
        let guess = Hint::Try(line, square.expect("a solution has a piece on every line"));
        Some(Deduction::next(&position, Level::Hard).map_or(guess, Hint::Deduce))
    }

    fn blame(&self) -> Hint {
        if self.trial == self.known {
            return Hint::Impossible;
        }
        let Move { square, sign } = self.moves[self.sound];
        let known = &self.known;
        let attacker = known.pins().iter().find(|&pin| known.attacks(pin, square));
        let fault = match (sign, attacker) {
            (Sign::Pencil, _) => Fault::Needed,
            (Sign::Piece, Some(attacker)) => Fault::Attacked(attacker),
            (Sign::Piece, None) => {
                DeadEnd::shortest(&Position::new(&self.trial)).map_or(Fault::Astray, Fault::DeadEnd)
            }
        };
        Hint::Mistake(square, fault)
    }
}

impl Search for HintSearch {
    type Outcome = Hint;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Hint> {
        const STRIDE: u64 = 10_000;

        self.work += STRIDE;
        match self.solver.advance(STRIDE)? {
            Verdict::Solved(witness) => {
                insist(check_placement(&self.trial, &witness));
                self.follow(&witness)
            }
            Verdict::Impossible(_) => Some(self.blame()),
        }
    }
}
