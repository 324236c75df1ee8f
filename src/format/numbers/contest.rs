//! A contest's input says all that is needed: `N M`, then M pairs counted from 0, perhaps more such
//! boards, and a closing `0 0`.

use std::ops::Range;

use super::run::{Pair, Run};
use crate::format::Origin;
use crate::format::draft::{Draft, read_size};
use crate::format::found::{Found, FoundBoards};
use crate::format::heading::Heading;
use crate::format::text::TextError;
use crate::puzzle::Shape;
use crate::puzzle::limits::MAX_SIZE;

pub const CLOSING: Pair = [0, 0];

/// Whether the counts lead exactly to a closing pair at the end.
pub fn fits(run: &Run) -> bool {
    let pairs = run.pairs();
    let ends_well = |last: Range<usize>| pairs.get(last.end..) == Some(&[CLOSING]);
    let starts_well =
        run.numbers[0] > 0 && run.size.is_none_or(|it| it.number() == Some(run.numbers[0]));
    starts_well && run.unpaired.is_none() && cases(pairs).last().is_some_and(ends_well)
}

pub fn read(run: &Run, heading: &Heading, found: &mut FoundBoards) -> Result<(), TextError> {
    let boards = cases(run.pairs()).map(|squares| {
        let mut draft = Draft::new("Contest input, counted from 0");
        let size = match run.pairs()[squares.start - 1] {
            [size @ 1..=MAX_SIZE, _] => size,
            _ => read_size(run.token(2 * (squares.start - 1)))?,
        };
        draft.shape = Shape::square(size);
        run.mark_pairs(draft, squares, Origin::Zero).map(Found::Draft)
    });
    found.add_all(heading, boards)
}

/// Where each board's squares would lie. Files that were joined leave closing pairs in between.
fn cases(pairs: &[Pair]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        next += usize::from(next > 0 && pairs.get(next) == Some(&CLOSING));
        let start = next + 1;
        let count = pairs.get(next)?[1] as usize;
        next = start.saturating_add(count).min(pairs.len() + 1);
        Some(start..next)
    })
}
