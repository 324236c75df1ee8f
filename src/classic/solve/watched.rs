//! One search on its own, from the pinned board to its end, with an observer.
//!
//! A copy goes on exactly as the original would, so a copy is a checkpoint.

use std::sync::Arc;

use super::board::Board;
use super::matching::Matching;
use super::queens::exact::Exact;
use super::queens::{Backtrack, Local, Shortlist};
use super::rooks::Closest;
use crate::puzzle::{Classic, Reason, Slider};
use crate::search::{Observer, Search, Verdict};

/// Local search cannot tell that a board has no solution, so it gives up after this many turns.
pub const LOCAL_TURNS: usize = if cfg!(test) { 300 } else { 50_000 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Backtrack,
    Smart,
    Local,
    Chains,
}

impl Strategy {
    /// The plainest comes first.
    pub fn all_for(piece: Slider) -> &'static [Self] {
        match piece {
            Slider::Queen => &[Self::Backtrack, Self::Smart, Self::Local],
            Slider::Rook => &[Self::Chains],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Decided(Verdict),
    GaveUp,
}

#[derive(Clone)]
pub enum Watched {
    Refuted(Reason),
    Backtrack(Backtrack),
    Smart(Box<Exact>),
    Local(Box<Local>),
    Chains(Closest),
}

impl Watched {
    /// The strategy must suit the piece, and the board be small enough to list its squares.
    pub fn new(puzzle: &Classic, strategy: Strategy, observer: &mut impl Observer) -> Self {
        let board = match Board::new(puzzle) {
            Ok(board) => board,
            Err(reason) => return Self::Refuted(reason),
        };
        match strategy {
            Strategy::Backtrack => Self::Backtrack(Backtrack::new(board)),
            Strategy::Smart => {
                let shortlist = Shortlist::of_every_line(&board);
                Self::Smart(Exact::new_observed(board.into(), &shortlist, observer).into())
            }
            Strategy::Local => {
                // From the closed-form solution, an open board would leave nothing to watch.
                let shortlist = Arc::new(Shortlist::of_every_line(&board));
                Self::Local(Local::starting_from([], board.into(), shortlist, 0).into())
            }
            Strategy::Chains => Self::Chains(Closest::new(board, observer)),
        }
    }

    /// As [`Search::work`]. The rooks' few steps are not worth counting.
    pub fn work(&self) -> u64 {
        match self {
            Self::Refuted(_) | Self::Chains(_) => 0,
            Self::Backtrack(search) => search.work(),
            Self::Smart(search) => search.work(),
            Self::Local(search) => search.work(),
        }
    }

    /// As [`Search::step`]. A step may tell any number of events.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        let verdict = match self {
            Self::Refuted(reason) => Verdict::Impossible(reason.clone()),
            Self::Backtrack(search) => search.step_observed(observer)?,
            Self::Smart(search) => search.step_observed(observer)?,
            Self::Local(search) if search.turns() > LOCAL_TURNS => return Some(Ending::GaveUp),
            Self::Local(search) => Verdict::Solved(search.step_observed(observer)?),
            Self::Chains(search) => match search.step_observed(observer)? {
                Some(placement) => Verdict::Solved(placement),
                None => Verdict::Impossible(simplest_crowd(search.board())),
            },
        };
        Some(Ending::Decided(verdict))
    }
}

/// The reason that the solver gives, which may name fewer lines than the crowd that was met first.
fn simplest_crowd(board: &Board) -> Reason {
    let matched = Matching::new(board.clone()).advance(u64::MAX);
    matched.and_then(Result::err).expect("a row that no chain serves leaves no matching")
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::classic::solve::Solver;
    use crate::search::Silent;
    use crate::testing::{brute_force, small_puzzles};

    fn run(puzzle: &Classic, strategy: Strategy, observer: &mut impl Observer) -> Ending {
        let mut search = Watched::new(puzzle, strategy, observer);
        std::iter::repeat_with(|| search.step(observer)).flatten().next().unwrap()
    }

    #[test]
    fn recording_changes_nothing() {
        for puzzle in small_puzzles(600, 11) {
            for &strategy in Strategy::all_for(puzzle.slider()) {
                let recorded = run(&puzzle, strategy, &mut VecDeque::new());
                assert_eq!(recorded, run(&puzzle, strategy, &mut Silent), "{puzzle:?}");
            }
        }
    }

    #[test]
    fn a_watched_search_ends_on_what_the_solver_answers() {
        for puzzle in small_puzzles(1000, 8) {
            let mut solver = Solver::whole(&puzzle, 0);
            let answer = solver.advance(u64::MAX).unwrap();
            let solutions = brute_force(&puzzle);
            for &strategy in Strategy::all_for(puzzle.slider()) {
                let is_right = match (strategy, run(&puzzle, strategy, &mut VecDeque::new())) {
                    (Strategy::Chains, Ending::Decided(verdict))
                    | (Strategy::Backtrack, Ending::Decided(verdict @ Verdict::Solved(_))) => {
                        verdict == answer
                    }
                    (_, Ending::Decided(Verdict::Solved(it))) => solutions.contains(&it),
                    (_, Ending::Decided(Verdict::Impossible(_))) => solutions.is_empty(),
                    (_, Ending::GaveUp) => strategy == Strategy::Local,
                };
                assert!(is_right, "{strategy:?} on {puzzle:?}");
            }
        }
    }
}
