//! The strategy for queens: local search, the exact search and the search on diagonals, by turns.
//!
//! Local search is far quicker where solutions are plenty, the diagonals decide where they are
//! tight, and only the exact search is sure to end. Turns are measured in work, never in time, so
//! the answer is the same everywhere.
//!
//! Most boards are decided in the *opening*, which every portion plays alike. After it, the search is
//! a numbered series of tasks: subtrees of the exact search, with fresh runs of local search in
//! between. Every portion walks the whole series, and works only on the tasks that it owns.
//! The search on diagonals has one state throughout, so all its tasks belong to portion 0.

use std::sync::Arc;

use super::diagonals::Diagonals;
use super::exact::{Exact, TASK_WORK};
use super::local::Local;
use super::shortlist::Shortlist;
use crate::classic::solve::board::Board;
use crate::search::{Algorithm, Portion, Search, Stats, Tuned, Verdict};

/// How many tasks' work the exact search does in the opening.
const OPENING_TASKS: Tuned<u64> = Tuned { release: 10, brief: 3 };

/// On a small board, the exact search works this many times as much as local search.
const HANDICAP: Tuned<u64> = Tuned { release: 64, brief: 1 };

/// The work of a turn for the diagonals in the opening.
const TURN: Tuned<u64> = Tuned { release: 20_000, brief: 50 };

pub struct Auto {
    board: Arc<Board>,
    shortlist: Arc<Shortlist>,
    seed: u64,
    portion: Portion,
    /// The latest run of local search, and the work that it may do.
    local: Local,
    local_budget: u64,
    /// Built only if local search does not succeed at once.
    exact: Option<Exact>,
    /// Gone once it has given up.
    diagonals: Option<Diagonals>,
    diagonals_budget: u64,
    /// As the opening has found them. Later news would reach only one portion.
    are_diagonals_promising: bool,
    dealt: Dealt,
    task: u64,
    algorithm: Algorithm,
    work: u64,
}

/// The work dealt out to each search, as every portion reckons it.
#[derive(Clone, Copy)]
struct Dealt {
    local: u64,
    exact: u64,
    /// The exact search's work at which the diagonals are next due.
    diagonals_due: u64,
}

impl Auto {
    pub fn new(board: Board, seed: u64, portion: Portion) -> Self {
        let shortlist = Arc::new(Shortlist::new(&board));
        let board = Arc::new(board);
        let local = Local::new(board.clone(), shortlist.clone(), seed);
        // Enough for an easy board to be solved before the exact search is even built.
        let release = 10_000 + 50 * u64::from(board.unpinned());
        let head_start = Tuned { release, brief: 20 }[board.tuning];
        let diagonals = Diagonals::new(board.clone(), seed);
        let are_diagonals_promising = diagonals.is_promising();
        let diagonals_due = exact_work_for(
            8 * TURN[board.tuning] + diagonals.setup_work(),
            are_diagonals_promising,
        );
        Self {
            board,
            shortlist,
            seed,
            portion,
            local,
            local_budget: head_start,
            exact: None,
            diagonals: Some(diagonals),
            diagonals_budget: 0,
            are_diagonals_promising,
            dealt: Dealt { local: head_start, exact: 0, diagonals_due },
            task: 0,
            algorithm: Algorithm::Construction,
            work: 0,
        }
    }

    pub fn task(&self) -> u64 {
        self.task
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub fn fraction(&self) -> f64 {
        self.exact.as_ref().map_or(0.0, Exact::fraction)
    }

    pub fn stats(&self) -> Stats {
        self.exact.as_ref().map(Exact::stats).unwrap_or_default()
    }

    /// The larger the board, the less likely the exact search is to finish.
    fn is_local_due(&self) -> bool {
        let Dealt { local, exact, .. } = self.dealt;
        match self.board.unpinned() {
            0..=64 => HANDICAP[self.board.tuning] * local < exact,
            65..=128 => local < exact,
            _ => local < 4 * exact,
        }
    }

    /// Whether this portion owns the next task. In the opening, every portion owns all the work.
    fn claim_task(&mut self) -> bool {
        self.task += u64::from(self.task > 0);
        self.task == 0 || self.portion.owns(self.task)
    }

    /// A large board may need one long run of local search, and the opening is where it gets it.
    fn is_opening_over(&self) -> bool {
        let rows = u64::from(self.board.unpinned());
        let opening = OPENING_TASKS[self.board.tuning] * TASK_WORK[self.board.tuning];
        self.dealt.exact > opening + if rows > 128 { 10_000 * rows } else { 0 }
    }

    /// The opening's run goes on where it paused. Later runs start afresh, each longer than the last.
    fn deal_local_run(&mut self) {
        let budget = self.dealt.local.div_ceil(4);
        self.dealt.local += budget;
        if self.task == 0 {
            self.local_budget += budget;
        } else if self.claim_task() {
            let seed = self.seed ^ self.task.rotate_left(32);
            self.local = Local::new(self.board.clone(), self.shortlist.clone(), seed);
            self.local_budget = budget;
        }
    }

    /// After the opening, turns are longer and the diagonals get no more than the exact search.
    fn deal_diagonals_turn(&mut self) {
        let [turn, task] = [TURN, TASK_WORK].map(|it| it[self.board.tuning]);
        if self.task == 0 {
            self.dealt.diagonals_due += exact_work_for(turn, self.are_diagonals_promising);
            self.diagonals_budget += turn;
        } else {
            self.dealt.diagonals_due +=
                task.max(exact_work_for(task, self.are_diagonals_promising));
            self.task += 1;
            self.diagonals_budget += if self.portion.index == 0 { task } else { 0 };
        }
    }

    fn step_diagonals(&mut self, mut diagonals: Diagonals) -> Option<Verdict> {
        let before = diagonals.work();
        let outcome = diagonals.step();
        self.work += diagonals.work() - before;
        self.algorithm = diagonals.algorithm();
        if self.task == 0 {
            self.are_diagonals_promising = outcome.is_none() && diagonals.is_promising();
        }
        if outcome.is_none() {
            self.diagonals = Some(diagonals);
        }
        outcome.flatten()
    }

    fn step_local(&mut self) -> Option<Verdict> {
        let before = self.local.work();
        let placement = self.local.step();
        self.work += self.local.work() - before;
        self.algorithm =
            if self.local.turns() > 0 { Algorithm::Local } else { Algorithm::Construction };
        placement.map(Verdict::Solved)
    }

    fn step_exact(&mut self, exact: &mut Exact) -> Option<Verdict> {
        let is_common = !exact.is_in_task() && !exact.is_at_task();
        if !exact.is_in_task() && self.is_local_due() {
            self.deal_local_run();
            return None;
        }
        if !exact.is_in_task() && self.dealt.diagonals_due <= self.dealt.exact {
            self.deal_diagonals_turn();
            return None;
        }
        if self.task == 0 && self.is_opening_over() {
            exact.divide();
            self.task = 1;
            return None;
        }
        if exact.is_at_task() {
            self.dealt.exact += TASK_WORK[self.board.tuning];
            if !self.claim_task() {
                exact.skip_task();
                return None;
            }
        }

        let before = exact.work();
        let verdict = exact.step();
        self.work += exact.work() - before;
        self.algorithm = Algorithm::Exact;
        if is_common {
            self.dealt.exact += exact.work() - before;
            match verdict {
                Some(Verdict::Impossible(_)) if self.task > 0 => self.task = u64::MAX,
                Some(_) => _ = self.claim_task(),
                None => {}
            }
        }
        verdict
    }
}

/// How much the exact search does for some work on the diagonals.
fn exact_work_for(work: u64, are_promising: bool) -> u64 {
    if are_promising { work / 8 } else { work.saturating_mul(32) }
}

impl Search for Auto {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Verdict> {
        if self.local.work() < self.local_budget {
            return self.step_local();
        }
        if let Some(diagonals) = self.diagonals.take_if(|it| it.work() < self.diagonals_budget) {
            return self.step_diagonals(diagonals);
        }
        let new_exact = || Exact::new(self.board.clone(), &self.shortlist);
        let mut exact = self.exact.take().unwrap_or_else(new_exact);
        let verdict = self.step_exact(&mut exact);
        self.exact = Some(exact);
        verdict
    }
}
