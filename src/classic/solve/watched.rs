//! One of the solver's searches on its own, from the pinned board to its end, with an observer.
//!
//! To leave something to watch, queens skip the checks that come before a search, the exact search goes without
//! its kernel, local search starts from an empty board, and rooks follow their chains even to a dead end.

use std::sync::Arc;

use super::board::Board;
use super::matching::Matching;
use super::queens::exact::Exact;
use super::queens::{Local, Shortlist};
use super::rooks::Closest;
use crate::puzzle::Reason;
use crate::search::{Ending, Observer, Search, Verdict};

/// Local search cannot tell that a board has no solution, so it gives up after this many turns.
pub const LOCAL_TURNS: usize = 50_000;

#[derive(Clone)]
pub enum Watched {
    Smart(Box<Exact>),
    Local(Box<Local>),
    Chains(Box<Closest>),
}

/// The board must be small enough to list its squares.
impl Watched {
    pub fn smart(board: Board, observer: &mut impl Observer) -> Self {
        let shortlist = Shortlist::of_every_line(&board);
        Self::Smart(Exact::new_observed(board.into(), &shortlist, observer).into())
    }

    /// It starts with no queens: from the closed-form solution, an open board would leave nothing to watch.
    pub fn local(board: Board) -> Self {
        let shortlist = Arc::new(Shortlist::of_every_line(&board));
        Self::Local(Local::starting_from([], board.into(), shortlist, 0).into())
    }

    pub fn chains(board: Board, observer: &mut impl Observer) -> Self {
        Self::Chains(Closest::new(board, observer).into())
    }

    /// As [`Search::work`]. The rooks' few steps are not worth counting.
    pub fn work(&self) -> u64 {
        match self {
            Self::Chains(_) => 0,
            Self::Smart(search) => search.work(),
            Self::Local(search) => search.work(),
        }
    }

    /// As [`Search::step`]. A step may tell any number of events.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        let verdict = match self {
            Self::Smart(search) => search.step_observed(observer)?,
            Self::Local(search) if search.turns() > LOCAL_TURNS => return Some(Ending::GaveUp),
            Self::Local(search) => Verdict::Solved(search.step_observed(observer)?),
            Self::Chains(search) => match search.step_observed(observer)? {
                Some(placement) => Verdict::Solved(placement),
                None => Verdict::Impossible(simplest_hall_set(search.board())),
            },
        };
        Some(Ending::Decided(verdict))
    }
}

/// The reason that the solver gives, which may name fewer lines than the Hall set that was met first.
fn simplest_hall_set(board: &Board) -> Reason {
    let matched = Matching::new(board.clone()).advance(u64::MAX);
    matched.and_then(Result::err).expect("a row that no chain serves leaves no matching")
}
