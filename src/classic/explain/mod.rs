//! Explains an impossible puzzle: why, what to unblock, and how many pieces do fit.
//!
//! A largest matching of rows with columns settles all of it for rooks. For queens it is only a
//! bound, and several *subsearches* go on from there. They share their [`findings`], and the
//! one that has worked least moves next, so a hard question never holds up an easy one.
//!
//! A Hall set or too few diagonals is the preferred reason. Up to four lines that cannot all be filled come
//! next, then dual weights and sums, and then more such lines.

mod branch;
mod findings;
mod irreducible;
mod most;
mod on_diagonals;
mod relaxation;
#[cfg(test)]
mod tests;

use super::solve::{Board, Matching};
use crate::puzzle::{Axis, Classic, Reason, Square};
use crate::puzzle::{Explanation, Unblock};
use crate::search::{Search, Tuning};
use branch::{Branch, Goal};
use findings::{Findings, Subsearch, intricacy};
use irreducible::Irreducible;
use most::MostByLocalSearch;
use on_diagonals::OnDiagonals;
use relaxation::Relaxation;

pub struct Explainer {
    findings: Findings,
    /// Runs first, and to its end.
    matching: Option<Matching>,
    /// Each with the work that it has done.
    subsearches: Vec<(u64, Box<dyn Subsearch>)>,
    seed: u64,
    most_work: u64,
    work: u64,
}

impl Explainer {
    /// An effort of a few seconds.
    pub const EFFORT: u64 = 300_000_000;

    /// `reason` must be the solver's verdict on the puzzle. Once `effort` is spent, and some more
    /// work in proportion to the puzzle's size, the best found is the outcome.
    pub fn new(puzzle: &Classic, reason: Reason, effort: u64, seed: u64, tuning: Tuning) -> Self {
        let findings = Findings::new(puzzle, reason);
        let board = Board::new(findings.puzzle(), tuning).expect("pins that attack are ignored");
        let listed = u64::from(puzzle.size()) + puzzle.blocked().len() as u64;
        Self {
            findings,
            matching: Some(Matching::new(board)),
            subsearches: Vec::new(),
            seed,
            most_work: effort.saturating_add(20 * listed),
            work: 0,
        }
    }

    /// The best found so far.
    pub fn explanation(&self) -> &Explanation {
        self.findings.explanation()
    }

    /// Grows whenever the explanation changes, and is 0 until it has first been worked on.
    pub fn revision(&self) -> u64 {
        self.findings.revision()
    }

    /// The fraction of the effort that is spent.
    pub fn fraction(&self) -> f64 {
        (self.work as f64 / self.most_work as f64).min(1.0)
    }

    fn go_on_from(&mut self, matching: &Matching) {
        let board = matching.board();
        let matched = || matching.pairs().squares();
        self.findings.limit_pieces(board.puzzle().pins().len() + matched().count());
        if board.puzzle().piece().has_diagonals() {
            let reason = &self.explanation().why.reason;
            let subsearches: [Option<Box<dyn Subsearch>>; _] = [
                Some(Box::new(MostByLocalSearch::new(board, self.seed))),
                Some(Box::new(Relaxation::new(self.seed, board.tuning))),
                Branch::plan(board, Goal::Most),
                Branch::plan(board, Goal::Unblock),
                (intricacy(reason) > 0).then(|| Box::new(Irreducible::new(board)) as _),
                (*reason == Reason::Exhausted).then(|| Box::new(OnDiagonals::new(board)) as _),
            ];
            self.subsearches
                .extend(subsearches.into_iter().flatten().map(|subsearch| (0, subsearch)));
        } else if self.explanation().unblock == Unblock::Unknown {
            // Where a spare row crosses a spare column the square is blocked, or the matching would grow.
            let full = board.with_pinned(matched());
            let spare = full.free_lines(Axis::Row).zip(full.free_lines(Axis::Column));
            let opened = spare.map(|(row, column)| Square::new(row, column));
            self.findings.offer_solution(full.placement(opened));
        } else {
            self.findings.offer_pieces(matched());
        }
    }
}

impl Search for Explainer {
    type Outcome = Explanation;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Explanation> {
        self.work += 1;
        if let Some(mut matching) = self.matching.take() {
            let before = matching.work();
            let is_largest = matching.step().is_some();
            self.work += matching.work() - before;
            if is_largest {
                self.go_on_from(&matching)
            } else {
                self.matching = Some(matching)
            }
            return None;
        }
        let next = (0..self.subsearches.len()).min_by_key(|&nth| self.subsearches[nth].0);
        let goes_on = self.work < self.most_work;
        let Some(next) = next.filter(|_| goes_on) else {
            return Some(self.explanation().clone());
        };
        let (spent, subsearch) = &mut self.subsearches[next];
        match subsearch.step(&mut self.findings) {
            Some(work) => (*spent, self.work) = (*spent + work, self.work + work),
            None => _ = self.subsearches.remove(next),
        }
        None
    }
}
