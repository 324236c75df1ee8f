//! Refutes a supposed move by splitting into cases, where following it leads nowhere.
//!
//! Once nothing more is forced, it looks ahead from a piece on each free square, and splits on the best.
//! The best is one where both the piece and the cross lead to a dead end, then one where the piece does,
//! and last the one that leaves the fewest squares. The case with the piece becomes a forced step of the
//! case around it. The search is complete, and a step is one look ahead.

use super::deduction::Deduction;
use super::layout::Layout;
use super::mask::Mask;
use super::notes::{Marks, Notes};
use super::trial::Look;
use crate::puzzle::Sign;

pub struct Cases<const W: usize> {
    /// The case in hand, after all those around it.
    stack: Vec<Case<W>>,
    /// How many have come to their dead end.
    pub ended: usize,
}

struct Case<const W: usize> {
    before: Marks<W>,
    sign: Sign,
    square: usize,
    forced: Vec<Deduction<W>>,
    now: Marks<W>,
    /// The squares that are yet to be looked ahead from.
    untried: Mask<W>,
    best: Option<(Promise, usize)>,
}

/// What a split promises, the best first. The numbers are the squares that stay free.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    BothEnd,
    PieceEnds(usize),
    NeitherEnds(usize),
}

impl<const W: usize> Cases<W> {
    pub fn new(notes: &Notes<W>, sign: Sign, square: usize) -> Self {
        Self { stack: vec![Case::new(notes, sign, square)], ended: 0 }
    }

    /// Gives the deduction that the supposed move is wrong, or none if it has led to a solution.
    pub fn step(&mut self, layout: &Layout<W>) -> Option<Option<Deduction<W>>> {
        let case = self.stack.last_mut()?;
        let mut notes = Notes { layout, marks: case.now };
        if let Some(square) = case.untried.first() {
            case.untried = case.untried - Mask::of(square);
            case.look_ahead(&notes, square);
            return None;
        }
        if let Some((_, square)) = case.best.take() {
            self.stack.push(Case::new(&notes, Sign::Piece, square));
            return None;
        }
        let Some(argument) = notes.follow(Look::UNLIMITED, &mut case.forced) else {
            (case.now, case.untried) = (notes.marks, notes.free);
            return (notes.missing == 0 || notes.free.is_empty()).then_some(None);
        };
        let Case { before, sign, square, forced, .. } = self.stack.pop()?;
        let mut deduction =
            Deduction { sign: sign.opposite(), squares: Mask::of(square), forced, argument };
        let mut before = Notes { layout, marks: before };
        deduction.drop_needless_steps(&before);
        self.ended += 1;
        let Some(around) = self.stack.last_mut() else { return Some(Some(deduction)) };
        deduction.apply(&mut before);
        around.now = before.marks;
        around.forced.push(deduction);
        None
    }
}

impl<const W: usize> Case<W> {
    fn new(notes: &Notes<W>, sign: Sign, square: usize) -> Self {
        let now = notes.with(sign, square).marks;
        Self {
            before: notes.marks,
            sign,
            square,
            forced: Vec::new(),
            now,
            untried: Mask::EMPTY,
            best: None,
        }
    }

    fn look_ahead(&mut self, notes: &Notes<W>, square: usize) {
        let left_by = |sign| {
            let mut supposed = notes.with(sign, square);
            supposed.follow(Look::UNLIMITED, &mut Vec::new()).is_none().then(|| supposed.free.len())
        };
        let promise = match left_by(Sign::Piece) {
            Some(free) => Promise::NeitherEnds(free),
            None => left_by(Sign::Pencil).map_or(Promise::BothEnd, Promise::PieceEnds),
        };
        if self.best.is_none_or(|(best, _)| promise < best) {
            self.best = Some((promise, square));
        }
        if promise == Promise::BothEnd {
            self.untried = Mask::EMPTY;
        }
    }
}
