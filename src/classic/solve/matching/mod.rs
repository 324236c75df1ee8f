//! Gives every row a column of its own: the whole of the rooks puzzle, and a quick test for queens.
//!
//! Pieces [`start`] on or near the main diagonal. The rows that still wait are served by augmenting
//! paths, a [`phase`] at a time or, on a [`thin`] board, one by one. When none is left,
//! the matching is a largest one, and shows the lines of a [`hall_set`].

mod hall_set;
mod pairs;
mod phase;
mod start;
mod thin;

use super::board::Board;
use crate::puzzle::Reason;
use crate::search::Search;
use pairs::Pairs;
use phase::Phase;
use thin::Thin;

pub struct Matching {
    board: Board,
    pairs: Pairs,
    waiting: Vec<u32>,
    thin: Option<Thin>,
    /// How many of the waiting rows are known to be beyond help.
    hopeless: usize,
    work: u64,
}

impl Matching {
    pub fn new(board: Board) -> Self {
        let (mut pairs, mut waiting) = start::near_diagonal(&board);
        let thin = if waiting.is_empty() { None } else { Thin::new(&board) };
        if thin.is_none() {
            (pairs, waiting) = start::anywhere(&board, pairs, waiting);
        }
        // Rows are served from the back, and a band is served best from the top.
        waiting.reverse();
        let work = u64::from(board.size());
        Self { board, pairs, waiting, thin, hopeless: 0, work }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pairs(&self) -> &Pairs {
        &self.pairs
    }
}

impl Search for Matching {
    type Outcome = Result<(), Reason>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let waited = self.waiting.len();
        if waited == 0 {
            return Some(Ok(()));
        }
        if waited == self.hopeless {
            return Some(Err(hall_set::find(&self.board, &mut self.pairs)));
        }
        if let Some(thin) = &mut self.thin {
            let next = waited - 1 - self.hopeless;
            if thin.augment(&mut self.pairs, self.waiting[next], &mut self.work) {
                self.waiting.swap_remove(next);
            } else {
                self.hopeless += 1;
            }
        } else {
            let mut phase = Phase::explore(&self.board, &self.pairs, &self.waiting);
            self.waiting.retain(|&row| !phase.augment(&mut self.pairs, row));
            self.work += phase.work();
            self.hopeless = if self.waiting.len() == waited { waited } else { 0 };
        }
        None
    }
}
