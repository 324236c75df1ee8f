//! Proves to an outside checker, VeriPB, that a puzzle has no solution.
//!
//! Most reasons are one sum of the puzzle's constraints. For the others, a complete search runs again on
//! one thread and without its short cuts, while a [`Writer`] observes it.
//!
//! | Way to the verdict | Its proof |
//! | --- | --- |
//! | Pins, or a blocked line | Propagation alone |
//! | Hall sets, too few groups, confined regions, dual weights | One sum |
//! | The exact search, and the sums of the diagonals | The exact search without its kernel |
//! | The searches for other rules | Branch and bound, with a sum for each bound |
//! | Clause learning | A definition for each tile and each count, and then the learnt clauses |

#[cfg(all(test, unix))]
mod tests;
mod writer;

use std::sync::Arc;

use crate::classic::solve::exact::Exact;
use crate::classic::solve::{Board, Shortlist};
use crate::general::Model;
use crate::general::solve::{Branch, ClauseLearning};
use crate::puzzle::{Axis, DualWeights, Family, House, Puzzle, Reason, Rule, Unit};
use crate::search::{Inference, Observer, Premise, Search, Tuning, Verdict};
use writer::Writer;

pub struct Prover {
    writer: Writer,
    refuter: Refuter,
}

enum Refuter {
    /// Unit propagation finds the contradiction in what has been written.
    Propagation,
    Exact(Box<Exact>),
    Branch(Box<Branch>),
    Learning(ClauseLearning, Box<Model>),
}

impl Prover {
    /// The puzzle must be impossible for this reason, and small enough to have a formula.
    pub fn new(puzzle: &Puzzle, reason: &Reason) -> Self {
        let mut writer = Writer::new(puzzle, puzzle.pieces_or_pins());
        let refuter = match as_a_sum(puzzle, reason) {
            Some(sum) => {
                writer.follow(|| sum);
                Refuter::Propagation
            }
            None => Refuter::new(puzzle, &mut writer).unwrap_or(Refuter::Propagation),
        };
        Self { writer, refuter }
    }

    /// The part of the proof that has been written since the last call.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.writer.text)
    }

    /// About how much of the search lies behind.
    pub fn fraction(&self) -> f64 {
        match &self.refuter {
            Refuter::Exact(search) => search.fraction(),
            Refuter::Branch(search) => search.fraction,
            Refuter::Propagation | Refuter::Learning(..) => 0.0,
        }
    }
}

impl Refuter {
    /// None if the pins break the rules.
    fn new(puzzle: &Puzzle, writer: &mut Writer) -> Option<Self> {
        if let Family::Classic(classic) = puzzle.family() {
            let board = Board::new(&classic, Tuning::Release).ok()?;
            let shortlist = Shortlist::of_every_line(&board);
            return Some(Self::Exact(
                Exact::new_observed(board.into(), &shortlist, writer).for_a_proof().into(),
            ));
        }
        let model = Model::new(puzzle).ok()?;
        if model.has_quotas() {
            return Some(Self::Learning(
                ClauseLearning::new_observed(&model, writer),
                model.into(),
            ));
        }
        let wanted = puzzle.pieces_or_pins() - model.placed.len();
        Some(Self::Branch(Branch::listing(Arc::new(model), wanted).into()))
    }
}

/// The constraints that add up to a contradiction, if the reason names them.
fn as_a_sum(puzzle: &Puzzle, reason: &Reason) -> Option<Inference> {
    let size = puzzle.shape().rows;
    let too_many_for = |needy: &[House], roomy: &[House]| {
        let least = needy.iter().map(|&it| Rule::AtLeast(Unit::House(it)));
        Vec::from_iter(least.chain(roomy.iter().map(|&it| Rule::AtMost(Unit::House(it)))))
    };
    let rules = match reason {
        Reason::DualWeights(duals) => return Some(Inference::Weights(DualWeights::clone(duals))),
        Reason::HallSet { axis, lines, reach } => {
            let mut duals = DualWeights::default();
            duals[*axis as usize].extend(lines.iter().map(|&it| (it, -1)));
            duals[axis.other() as usize].extend(reach.iter().map(|&it| (it, 1)));
            return Some(Inference::Weights(duals));
        }
        Reason::Covered(units) => {
            // A classic formula has no total, but its rows add up to one.
            let rows = puzzle.groups().into_iter().take_while(|it| it.family == 0);
            let total = rows.map(|it| Rule::AtLeast(it.unit)).chain([Rule::AtLeastInAll]);
            total.chain(units.iter().map(|&it| Rule::AtMost(it))).collect()
        }
        Reason::Confined { houses, within } => too_many_for(houses, within),
        &Reason::RegionCount(count) => {
            let rows = Vec::from_iter((0..size).map(|it| House::Line(Axis::Row.line(it))));
            let regions = Vec::from_iter(puzzle.regions()?.used().map(House::Region));
            if count < size { too_many_for(&rows, &regions) } else { too_many_for(&regions, &rows) }
        }
        _ => return None,
    };
    Some(Inference::Sum(rules.into_iter().map(|it| (Premise::Rule(it), 1)).collect()))
}

impl Search for Prover {
    type Outcome = ();

    fn work(&self) -> u64 {
        match &self.refuter {
            Refuter::Propagation => 0,
            Refuter::Exact(search) => search.work(),
            Refuter::Branch(search) => search.work(),
            Refuter::Learning(search, _) => search.work(),
        }
    }

    /// # Panics
    ///
    /// If the puzzle has a solution after all.
    fn step(&mut self) -> Option<()> {
        let writer = &mut self.writer;
        let is_refuted = match &mut self.refuter {
            Refuter::Propagation => true,
            Refuter::Exact(search) => {
                matches!(search.step_observed(writer)?, Verdict::Impossible(_))
            }
            Refuter::Branch(search) => search.step_observed(writer)?.is_none(),
            Refuter::Learning(search, model) => search.step_observed(model, writer)?.is_none(),
        };
        assert!(is_refuted, "a puzzle that was found impossible has a solution");
        writer.conclude();
        Some(())
    }
}
