//! Chooses the diagonals first, and then places the queens on them.
//!
//! With all other diagonals closed, every line must be filled and every sum is right already, so the
//! exact search is short. When the choices run out the lists grow, and when several use up their work
//! it is doubled. If a list was complete and all its choices are refuted, so is the board.

use std::collections::VecDeque;
use std::sync::Arc;

use fastrand::Rng;

use super::choices::{Checksums, Choice, Chooser};
use super::duals::DualWeights;
use super::incidence::Incidence;
use crate::classic::solve::queens::exact::Exact;
use crate::classic::solve::{Board, Shortlist};
use crate::puzzle::{Reason, Sums};
use crate::search::{Search, Tuned, Tuning, Verdict};

/// The entries in a list at first, and at most. The lists then take about 100 MB.
const FIRST_ROOM: Tuned<usize> = Tuned { release: 1 << 9, brief: 1 << 3 };
const MOST_ROOM: usize = 1 << 18;

/// The work for a choice at first, for each open square of the board.
const FIRST_EFFORT: Tuned<u64> = Tuned { release: 1000, brief: 10 };

/// Once this many choices have used up their work, the next get twice as much.
const MOST_UNDECIDED: usize = 4;

pub struct Placing {
    checksums: Checksums,
    /// They are an identity, so they tell nothing that the sums do not.
    duals: DualWeights,
    further_sums: usize,
    room: usize,
    effort: u64,
    untried: VecDeque<Choice>,
    /// Whether every choice that is not refuted yet is among those untried, or being tried.
    is_complete: bool,
    attempt: Option<(Choice, Exact)>,
    stage: Stage,
    rng: Rng,
    pub work: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Listing,
    Sampling,
    Trying { undecided: usize },
}

impl Placing {
    pub fn new(
        checksums: Checksums,
        duals: DualWeights,
        further_sums: usize,
        seed: u64,
        tuning: Tuning,
    ) -> Self {
        Self {
            checksums,
            duals,
            further_sums,
            room: FIRST_ROOM[tuning],
            effort: FIRST_EFFORT[tuning],
            untried: VecDeque::new(),
            is_complete: false,
            attempt: None,
            stage: Stage::Listing,
            rng: Rng::with_seed(seed),
            work: 0,
        }
    }

    /// `prices` say how likely each diagonal is.
    pub fn step(&mut self, board: &Board, open: &Incidence, prices: &[f64]) -> Option<Verdict> {
        self.work += 1;
        let chooser = || Chooser::new(open, &self.checksums, &self.duals, self.room);
        match self.stage {
            Stage::Listing => {
                let mut chooser = chooser();
                self.untried = chooser.all().into();
                self.work += chooser.work;
                self.is_complete = !chooser.is_cut_short;
                if self.is_complete && self.untried.is_empty() {
                    return Some(Verdict::Impossible(self.sums(open)));
                }
                let has_some = !self.untried.is_empty();
                self.stage =
                    if has_some { Stage::Trying { undecided: 0 } } else { Stage::Sampling };
            }
            Stage::Sampling => {
                let mut chooser = chooser();
                self.untried = chooser.sample(prices, &mut self.rng).into();
                self.work += chooser.work;
                self.stage = Stage::Trying { undecided: 0 };
            }
            Stage::Trying { undecided: MOST_UNDECIDED } => {
                self.effort = self.effort.saturating_mul(2);
                self.stage =
                    if self.is_complete { Stage::Trying { undecided: 0 } } else { Stage::Listing };
            }
            Stage::Trying { undecided } => return self.try_choice(board, open, undecided),
        }
        None
    }

    fn try_choice(&mut self, board: &Board, open: &Incidence, undecided: usize) -> Option<Verdict> {
        let Some((choice, mut exact)) = self.attempt.take() else {
            let Some(choice) = self.untried.pop_front() else { return self.run_out() };
            self.work += 5 * open.squares.len() as u64;
            self.attempt = Some((choice.clone(), search_on(board, open, &choice)));
            return None;
        };
        let before = exact.work();
        let verdict = exact.advance(FIRST_EFFORT[board.tuning]);
        self.work += exact.work() - before;
        match verdict {
            Some(Verdict::Solved(_)) => return verdict,
            Some(Verdict::Impossible(_)) => {}
            None if exact.work() / open.squares.len() as u64 >= self.effort => {
                self.untried.push_back(choice);
                self.stage = Stage::Trying { undecided: undecided + 1 };
            }
            None => self.attempt = Some((choice, exact)),
        }
        None
    }

    fn run_out(&mut self) -> Option<Verdict> {
        self.room = MOST_ROOM.min(4 * self.room);
        self.stage = Stage::Listing;
        self.is_complete.then_some(Verdict::Impossible(Reason::Exhausted))
    }

    fn sums(&self, open: &Incidence) -> Reason {
        let Checksums { alone: [rising, falling], both } = &self.checksums;
        let checksums = [rising, falling, both].map(|checksum| open.named(checksum));
        let duals = open.named(&self.duals.0);
        Reason::Sums(Sums { checksums, duals, further: self.further_sums }.into())
    }
}

fn search_on(board: &Board, open: &Incidence, choice: &Choice) -> Exact {
    let others = open.squares.iter().filter(|lines| !lines.iter().all(|&it| choice[it as usize]));
    let closed = Vec::from_iter(others.map(|&lines| open.square(lines)));
    let board = Board::new(&board.puzzle().with_closed(&closed), board.tuning)
        .expect("the pins are as before");
    let shortlist = Shortlist::of_every_line(&board);
    Exact::new(Arc::new(board), &shortlist)
}
