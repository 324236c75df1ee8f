//! Explains an impossible puzzle: why, what to unblock, and how many pieces do fit.
//!
//! A largest matching of rows with columns settles all of it for rooks. For queens it is only a
//! bound, and several *strands* of search go on from there. They share their [`findings`], and the
//! one that has worked least moves next, so a hard question never holds up an easy one.

mod branch;
mod explanation;
mod findings;
mod grow;
mod irreducible;
mod loosen;
#[cfg(test)]
mod tests;

pub use explanation::{Explanation, Most, Unblock, Why};

use crate::puzzle::{Axis, Piece, Puzzle, Reason, Square};
use crate::solve::{Board, Matching, Search};
use branch::{Branch, Goal};
use findings::{Findings, Strand};
use grow::Grow;
use irreducible::Irreducible;
use loosen::Loosen;

pub struct Explainer {
    findings: Findings,
    /// Runs first, and to its end.
    matching: Option<Matching>,
    /// Each with the work that it has done.
    strands: Vec<(u64, Box<dyn Strand>)>,
    seed: u64,
    most_work: u64,
    work: u64,
}

impl Explainer {
    /// An effort of a few seconds.
    pub const EFFORT: u64 = 300_000_000;

    /// `reason` must be the solver's verdict on the puzzle. Once `effort` is spent, and some more
    /// work in proportion to the puzzle's size, the best found is the outcome.
    pub fn new(puzzle: &Puzzle, reason: Reason, effort: u64, seed: u64) -> Self {
        let findings = Findings::new(puzzle, reason);
        let board = Board::new(findings.puzzle()).expect("pins that attack are ignored");
        let listed = u64::from(puzzle.size()) + puzzle.blocked().len() as u64;
        Self {
            findings,
            matching: Some(Matching::new(board)),
            strands: Vec::new(),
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

    /// The share of the effort that is spent.
    pub fn fraction(&self) -> f64 {
        (self.work as f64 / self.most_work as f64).min(1.0)
    }

    fn go_on_from(&mut self, matching: &Matching) {
        let (board, matched) = (matching.board(), || matching.pairs().squares());
        self.findings.limit_pieces(board.puzzle().pins().len() + matched().count());
        if board.puzzle().piece() == Piece::Queen {
            let strands: [Option<Box<dyn Strand>>; _] = [
                Some(Box::new(Grow::new(board, self.seed))),
                Some(Box::new(Loosen::new(self.seed))),
                Branch::plan(board, Goal::Most),
                Branch::plan(board, Goal::Unblock),
                (!self.explanation().why.is_proven).then(|| Box::new(Irreducible::new(board)) as _),
            ];
            self.strands.extend(strands.into_iter().flatten().map(|strand| (0, strand)));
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
        let next = (0..self.strands.len()).min_by_key(|&nth| self.strands[nth].0);
        let goes_on = self.work < self.most_work && !self.explanation().is_proven();
        let Some(next) = next.filter(|_| goes_on) else {
            return Some(self.explanation().clone());
        };
        let (spent, strand) = &mut self.strands[next];
        match strand.step(&mut self.findings) {
            Some(work) => (*spent, self.work) = (*spent + work, self.work + work),
            None => _ = self.strands.remove(next),
        }
        None
    }
}
