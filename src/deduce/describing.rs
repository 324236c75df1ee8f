//! Turns a deduction into steps that name their squares, their groups and their parts.
//!
//! A deduction may split a house into blocks afresh for each of its squares. A step shows one splitting,
//! so it has only the squares that this one accounts for, and the others get steps of their own.

use super::counting::{Argument, Split};
use super::deduction::Deduction;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::{Count, Part, Square, Step, Technique};

impl<const W: usize> Notes<'_, W> {
    /// The step for as many of a deduction's squares as one step can show. Returns those too.
    pub fn describe(&self, deduction: &Deduction<W>) -> (Step, Mask<W>) {
        let Deduction { sign, squares, argument, .. } = deduction;
        let as_it_stands = match argument.technique {
            _ if !deduction.forced.is_empty() => None,
            Technique::Harmless => Some((self.count(argument, None), *squares)),
            Technique::Costly => None,
            _ if self.slack(argument) != 0 => None,
            _ if self.is_of_blocks(argument) => self.best_splitting(deduction),
            _ => Some((self.count(argument, None), *squares)),
        };
        match as_it_stands {
            Some((count, shown)) => (
                Step {
                    sign: *sign,
                    squares: self.named(shown),
                    forced: Vec::new(),
                    count,
                    pairing: Vec::new(),
                },
                shown,
            ),
            None => (self.describe_supposing(deduction), squares.iter().take(1).collect()),
        }
    }

    /// The step for a deduction's first square, which starts from the opposite sign there.
    pub fn describe_supposing(&self, deduction: &Deduction<W>) -> Step {
        let square = deduction.squares.first().expect("a deduction is about some square");
        let (forced, count) = self.with(deduction.sign.opposite(), square).dead_end(deduction);
        Step {
            sign: deduction.sign,
            squares: self.named(Mask::of(square)),
            forced,
            count,
            pairing: Vec::new(),
        }
    }

    /// The steps from a supposed move, and the count that then falls short.
    fn dead_end(mut self, trial: &Deduction<W>) -> (Vec<Step>, Count) {
        let mut steps = Vec::new();
        let mut end = &trial.argument;
        'steps: for forced in &trial.forced {
            let mut forced_here = Deduction { squares: forced.proven(&self), ..forced.clone() };
            while !forced_here.squares.is_empty() {
                if self.slack(&forced.argument) < 0 {
                    end = &forced.argument;
                    break 'steps;
                }
                let (step, shown) = self.describe(&forced_here);
                self.mark(step.sign, shown);
                forced_here.squares = forced_here.squares - shown;
                steps.push(step);
            }
        }
        let fewest = || {
            (0..).find_map(|blocks| self.splittings(self.remainder(end), blocks).into_iter().next())
        };
        let blocks = if self.is_of_blocks(end) { fewest() } else { None };
        (steps, self.count(end, blocks))
    }

    fn is_of_blocks(&self, argument: &Argument) -> bool {
        let is_squares =
            argument.technique == Technique::LastSquare && self.layout.has_several_to_a_house();
        is_squares || matches!(argument.technique, Technique::Blocks | Technique::Squeeze)
    }

    /// The count with the blocks that account for the most of a deduction's squares, and those squares.
    fn best_splitting(
        &self,
        Deduction { sign, squares, argument, .. }: &Deduction<W>,
    ) -> Option<(Count, Mask<W>)> {
        let (remainder, need) = (self.remainder(argument), self.need(argument));
        let shown_by = |blocks: &[Mask<W>]| {
            squares.filtered(|square| {
                let after = self.with(sign.opposite(), square);
                blocks.iter().filter(|it| it.meets(after.free)).count() < after.need(argument)
            })
        };
        let splittings = self.splittings(remainder, need).into_iter().filter(|it| it.len() == need);
        let (shown, blocks) =
            splittings.map(|it| (shown_by(&it), it)).max_by_key(|(shown, _)| shown.len())?;
        (!shown.is_empty()).then(|| (self.count(argument, Some(blocks)), shown))
    }

    /// The ways to split some squares into so many blocks at most.
    fn splittings(&self, squares: Mask<W>, blocks: usize) -> Vec<Vec<Mask<W>>> {
        let Some(first) = squares.first() else { return vec![Vec::new()] };
        if !self.splits(squares, blocks) {
            return Vec::new();
        }
        let [right, left] = self.layout.blocks[first].map(|block| block & squares);
        let mut choices = vec![right, left, Mask::of(first)];
        choices.dedup();
        // Smaller blocks rule out more, but there are too many ways to cut many of them short.
        choices.truncate(if blocks <= 6 { 3 } else { 2 });
        let with = |block: Mask<W>| {
            let mut ways = self.splittings(squares - block, blocks - 1);
            ways.iter_mut().for_each(|way| way.insert(0, block));
            ways
        };
        choices.into_iter().flat_map(with).collect()
    }

    fn count(&self, argument: &Argument, blocks: Option<Vec<Mask<W>>>) -> Count {
        let unit = |group: usize| self.layout.groups[group].unit;
        let parts = match (blocks, argument.split) {
            (None, Split::Family(family)) => {
                let part = |(group, squares)| Part {
                    within: Some(unit(group)),
                    squares: self.named(squares),
                    room: self.room_of(squares, group),
                };
                self.parts(self.remainder(argument), family).map(part).collect()
            }
            (blocks, _) => {
                let block = |squares| Part { within: None, squares: self.named(squares), room: 1 };
                blocks.into_iter().flatten().map(block).collect()
            }
        };
        let units = |groups: &[usize]| {
            groups.iter().filter(|&&it| self.room(it) > 0).map(|&it| unit(it)).collect()
        };
        Count {
            technique: argument.technique,
            needy: units(&argument.needy),
            need: self.need(argument),
            outer: units(&argument.outer),
            outer_room: self.rooms(&argument.outer),
            parts,
        }
    }

    pub fn named(&self, squares: Mask<W>) -> Vec<Square> {
        squares.iter().map(|it| self.layout.squares[it]).collect()
    }
}
