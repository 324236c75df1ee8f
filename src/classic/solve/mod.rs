//! Finds a solution, or proves that there is none.
//!
//! Pinned rows and columns drop out first. A board then goes through these stages, until one decides it.
//!
//! | Stage | Decides | Cost |
//! | --- | --- | --- |
//! | Rules | Pins that attack each other, and queens at N = 2 and 3 | Linear |
//! | Matching | Every board of rooks, and queens whose rows crowd into too few columns | Linear, for each of a few phases |
//! | Backtracking | Queens up to N = 12 | Exponential |
//! | Construction | Queens where the closed-form solution happens to fit | Linear |
//! | Local search | Queens with many solutions, at any size | Constant a step |
//! | Diagonals | Queens whose diagonals are too few, or only just enough | The open squares, a few dozen times |
//! | Exact search | Every other board of queens | Exponential |

mod board;
mod matching;
mod queens;
mod rooks;
#[cfg(test)]
mod tests;
mod watched;

use serde::{Deserialize, Serialize};

pub use board::{Board, NONE, Word};
pub use matching::Matching;
pub use queens::{Diagonals, Local, PartialCover, Shortlist, exact};
pub use watched::{LOCAL_TURNS, Watched};

use crate::puzzle::{Classic, Reason};
use crate::search::{Algorithm, Portion, Progress, Search, Stats, Tuning, Verdict};
use queens::{Auto, Backtrack};

/// Up to this N, every method gives the first solution that textbook backtracking finds.
const TEXTBOOK_SIZE: u32 = 12;

/// How to search for queens. Rooks are always matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// The fastest search for the board.
    #[default]
    Auto,
    /// The textbook depth-first search.
    Backtrack,
}

/// Looks at the pins, then matches rows with columns, and only then searches for queens.
pub struct Solver {
    method: Method,
    seed: u64,
    portion: Portion,
    stage: Stage,
}

enum Stage {
    Refuted(Reason),
    Matching(Matching),
    Backtrack(Backtrack),
    Auto(Box<Auto>),
}

impl Solver {
    pub fn new(
        puzzle: &Classic,
        method: Method,
        seed: u64,
        portion: Portion,
        tuning: Tuning,
    ) -> Self {
        let stage = match Board::new(puzzle, tuning) {
            Err(reason) => Stage::Refuted(reason),
            Ok(_) if puzzle.is_too_small() => {
                Stage::Refuted(Reason::TooSmall { size: puzzle.size() })
            }
            Ok(board) => Stage::Matching(Matching::new(board)),
        };
        Self { method, seed, portion, stage }
    }

    /// The usual method, with all of the work.
    pub fn whole(puzzle: &Classic, seed: u64, tuning: Tuning) -> Self {
        Self::new(puzzle, Method::Auto, seed, Portion::WHOLE, tuning)
    }

    /// Does about `budget` more work.
    pub fn advance(&mut self, budget: u64) -> Option<Verdict> {
        match &mut self.stage {
            Stage::Refuted(reason) => Some(Verdict::Impossible(reason.clone())),
            Stage::Matching(matching) => match matching.advance(budget)? {
                Err(reason) => Some(Verdict::Impossible(reason)),
                Ok(()) if matching.board().puzzle().piece().has_diagonals() => {
                    let board = matching.board().clone();
                    self.stage = self.search_for_queens(board);
                    self.advance(budget)
                }
                Ok(()) => Some(Verdict::Solved(rooks::arrange(matching))),
            },
            Stage::Backtrack(search) => search.advance(budget),
            Stage::Auto(search) => search.advance(budget),
        }
    }

    fn search_for_queens(&self, board: Board) -> Stage {
        if self.method == Method::Backtrack || board.size() <= TEXTBOOK_SIZE {
            Stage::Backtrack(Backtrack::new(board))
        } else {
            Stage::Auto(Box::new(Auto::new(board, self.seed, self.portion)))
        }
    }

    /// The search that is running, or that gave the verdict.
    pub fn algorithm(&self) -> Algorithm {
        match &self.stage {
            Stage::Refuted(_) => Algorithm::Rules,
            Stage::Matching(_) => Algorithm::Matching,
            Stage::Backtrack(_) => Algorithm::Backtrack,
            Stage::Auto(search) => search.algorithm(),
        }
    }

    /// The task that this portion has reached. Task 0 is the opening that all portions have in common.
    pub fn task(&self) -> u64 {
        if let Stage::Auto(search) = &self.stage { search.task() } else { 0 }
    }

    pub fn progress(&self) -> Progress {
        let (work, fraction, stats) = match &self.stage {
            Stage::Refuted(_) => (0, 0.0, Stats::default()),
            Stage::Matching(search) => (search.work(), 0.0, Stats::default()),
            Stage::Backtrack(search) => (search.work(), 0.0, search.stats()),
            Stage::Auto(search) => (search.work(), search.fraction(), search.stats()),
        };
        Progress { work, fraction, found: 0, stats }
    }
}
