//! Diagonals first: decides the boards that fail, or nearly fail, on their diagonals alone.
//!
//! A search that branches on squares cannot see that, however long it runs. This one goes through
//! ever finer arguments, and stops at the first that decides:
//!
//! 1. Are there N diagonals of each slope, and [`matchings`] between all families of lines?
//! 2. Can the diagonals have the sums of their [`identities`], even on average? If not, [`tilt`] finds
//!    [`duals`] that prove it.
//! 3. By [`turns`]: [`balance`] fractional queens, which may find such dual weights too; try [`placing`]
//!    queens on whole choices of diagonals; and on a large board, search with [`penalties`].
//!
//! It may go on for ever, so it takes turns with the exact search.

mod balance;
mod choices;
mod duals;
mod identities;
mod incidence;
mod matchings;
mod penalties;
mod placing;
#[cfg(test)]
mod tests;
mod tilt;
mod turns;

use std::sync::Arc;

use crate::classic::solve::Board;
use crate::puzzle::{Axis, Direction, Reason, Square, Stretch, Unit};
use crate::search::{Algorithm, Search, Tuned, Verdict};
use choices::Checksums;
use duals::DualWeights;
use identities::Identities;
use incidence::Incidence;
use matchings::{Finding, Matchings};
use penalties::Penalties;
use placing::Placing;
use tilt::{Tilt, potential};
use turns::Turns;

/// The diagonals are tight if the logarithm of their choices is at most this much for each queen. An
/// open board has about 2.4.
const TIGHT: f64 = 1.5;

/// With more queens than this to place, penalties take turns too.
const MOST_WITHOUT_PENALTIES: Tuned<usize> = Tuned { release: 64, brief: 6 };

const MOST_TILTS: usize = 30;

pub struct Diagonals {
    board: Arc<Board>,
    seed: u64,
    stage: Stage,
    is_promising: bool,
    algorithm: Algorithm,
    work: u64,
}

enum Stage {
    Start,
    Matching(Incidence, Matchings),
    Turns(Box<Turns>),
    GivenUp,
}

impl Diagonals {
    /// Every free row and column must have an open square.
    pub fn new(board: Arc<Board>, seed: u64) -> Self {
        // Until the diagonals are measured.
        let is_promising = is_dense(&board);
        Self {
            board,
            seed,
            stage: Stage::Start,
            is_promising,
            algorithm: Algorithm::Matching,
            work: 0,
        }
    }

    /// About the work that it does before it can tell anything.
    pub fn setup_work(&self) -> u64 {
        10 * Incidence::most_squares(&self.board)
    }

    /// Whether it deserves more of the work than the exact search.
    pub fn is_promising(&self) -> bool {
        self.is_promising
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    fn start(&mut self) -> Option<Reason> {
        let open = Incidence::new(&self.board)?;
        self.work += 2 * open.squares.len() as u64 + u64::from(self.board.size());
        for direction in Direction::DIAGONALS {
            let diagonals = &open.indices[open.family(direction as usize)];
            if diagonals.len() < open.queens() {
                let line = |&index| {
                    Unit::Stretch(Stretch::line(self.board.puzzle().shape(), direction, index))
                };
                return Some(Reason::covered(diagonals.iter().map(line).collect()));
            }
        }
        let matchings = Matchings::new(&open);
        self.stage = Stage::Matching(open, matchings);
        None
    }

    fn match_lines(&mut self, open: Incidence, mut matchings: Matchings) -> Option<Reason> {
        self.work += (open.squares.len() + open.line_count()) as u64 / 2;
        match matchings.step(&open) {
            None => self.stage = Stage::Matching(open, matchings),
            Some(Finding::Short(duals)) => return duals.refutation(&open),
            Some(Finding::AllMatched(columns)) => return self.weigh(open, columns),
        }
        None
    }

    fn weigh(&mut self, open: Incidence, columns: Vec<u32>) -> Option<Reason> {
        self.algorithm = Algorithm::Exact;
        let identities = Identities::of(&open);
        let tilt = identities.as_ref().map(|it| Tilt::new(&open, it)).unwrap_or_default();
        self.work += 10 * open.squares.len() as u64;
        let mut prices = vec![0.0; open.line_count()];
        for _ in 0..MOST_TILTS {
            self.work += tilt.cost(&open);
            if tilt.step(&open, &mut prices) < 1e-3 || potential(&open, &prices) < 0.0 {
                break;
            }
        }
        let has_penalties = open.queens() > MOST_WITHOUT_PENALTIES[self.board.tuning];
        let is_tight = potential(&open, &prices) <= TIGHT * open.queens() as f64;
        let is_dense = is_dense(&self.board);
        self.is_promising = is_tight || has_penalties && is_dense;
        let duals = DualWeights::from_prices(&open, &prices);
        if let Some(reason) = duals.refutation(&open) {
            return Some(reason);
        }

        let usual = Tilt::new(&open, &Identities::usual_on_diagonals(&open, self.board.size()));
        let further_sums = tilt.rank().saturating_sub(usual.rank());
        let checksums =
            identities.filter(|_| is_tight || is_dense).and_then(|it| Checksums::new(&open, &it));
        let placing = checksums.map(|it| {
            Placing::new(it, duals.loosened(), further_sums, self.seed, self.board.tuning)
        });
        let penalties = (has_penalties && is_dense).then(|| {
            let queens = self.board.free_lines(Axis::Row).zip(columns);
            Penalties::new(
                &self.board,
                queens.map(|(row, it)| Square::new(row, it)).collect(),
                self.seed,
            )
        });
        self.stage = Stage::Turns(Box::new(Turns::new(open, tilt, placing, penalties)));
        None
    }
}

/// A sparse board fails on its squares before its diagonals, and has few swaps to offer.
fn is_dense(board: &Board) -> bool {
    4 * Incidence::most_squares(board) >= u64::from(board.unpinned()).pow(2)
}

impl Search for Diagonals {
    /// None if it has nothing to try.
    type Outcome = Option<Verdict>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += 1;
        let verdict = match std::mem::replace(&mut self.stage, Stage::GivenUp) {
            Stage::Start => self.start().map(Verdict::Impossible),
            Stage::Matching(open, matchings) => {
                self.match_lines(open, matchings).map(Verdict::Impossible)
            }
            Stage::Turns(mut turns) => {
                let Some(turn) = turns.take(&self.board) else { return Some(None) };
                self.work += turn.work;
                self.algorithm = turn.algorithm;
                self.stage = Stage::Turns(turns);
                turn.verdict
            }
            Stage::GivenUp => return Some(None),
        };
        verdict.map(Some)
    }
}
