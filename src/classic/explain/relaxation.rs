//! Looks for few squares to unblock, by solving looser puzzles.
//!
//! If k whole rows, or k columns, are opened, any solution uses at most k blocked squares. The first
//! try opens everything, and so tells whether unblocking can help at all. Later tries open fewer lines
//! than the best so far: mostly those that the most queens leave empty, or that the best so far opens.

use fastrand::Rng;
use fixedbitset::FixedBitSet;

use super::findings::{Findings, Subsearch};
use crate::classic::solve::Solver;
use crate::puzzle::{Axis, Classic};
use crate::search::{Tuning, Verdict};

/// The work of a step.
const STRIDE: u64 = 2_000;

pub struct Relaxation {
    /// The solver of the try in hand, and the work that it has done.
    solver: Option<Solver>,
    spent: u64,
    tries: u64,
    rng: Rng,
    tuning: Tuning,
}

impl Relaxation {
    pub fn new(seed: u64, tuning: Tuning) -> Self {
        Self { solver: None, spent: 0, tries: 0, rng: Rng::with_seed(seed), tuning }
    }

    fn looser_puzzle(&mut self, findings: &Findings) -> Classic {
        let puzzle = findings.puzzle();
        let Some(best) = findings.explanation().unblock.squares() else {
            return puzzle.with_opened(|_| true);
        };
        let size = puzzle.size();
        let most_lines = best.len() as u32 - 1;
        let axis = if self.rng.bool() { Axis::Row } else { Axis::Column };
        let mut lines = Vec::from_iter(best.iter().map(|square| square.line(axis).index));
        if self.tries % 3 != 2 {
            let pieces = findings.explanation().most.pieces.squares();
            let filled = set_of(pieces.map(|square| square.line(axis).index));
            lines = (0..size).filter(|&line| !filled.contains(line as usize)).collect();
        }

        let mut count = most_lines.min(lines.len() as u32);
        let mut kept = count;
        if self.tries > 1 && self.rng.bool() {
            kept = kept.saturating_sub(1);
            count = self.rng.u32(count..=most_lines);
        }
        while lines.len() as u32 > kept {
            lines.swap_remove(self.rng.u32(0..lines.len() as u32) as usize);
        }
        lines.resize_with(count as usize, || self.rng.u32(0..size));
        let opened = set_of(lines.into_iter());
        puzzle.with_opened(|square| opened.contains(square.line(axis).index as usize))
    }
}

fn set_of(lines: impl Iterator<Item = u32>) -> FixedBitSet {
    lines.map(|line| line as usize).collect()
}

impl Subsearch for Relaxation {
    fn step(&mut self, findings: &mut Findings) -> Option<u64> {
        if findings.explanation().unblock.is_proven() {
            return None;
        }
        let size = u64::from(findings.puzzle().size());
        let Some(solver) = &mut self.solver else {
            let puzzle = self.looser_puzzle(findings);
            self.solver = Some(Solver::whole(&puzzle, self.rng.u64(..), self.tuning));
            self.spent = 0;
            return Some(4 * (size + findings.puzzle().blocked().len() as u64));
        };
        let before = solver.progress().work;
        let verdict = solver.advance(STRIDE);
        let work = solver.progress().work.saturating_sub(before).max(STRIDE);
        self.spent += work;

        let is_first = findings.fewest().is_none();
        let patience = (1 + self.tries) * (20_000 + 100 * size);
        match verdict {
            None if is_first || self.spent < patience => return Some(work),
            Some(Verdict::Solved(solution)) => findings.offer_solution(solution),
            Some(Verdict::Impossible(_)) if is_first => findings.close_unblocking(),
            _ => {}
        }
        self.solver = None;
        self.tries += 1;
        Some(work)
    }
}
