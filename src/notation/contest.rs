//! A contest's input says all that is needed: `N M`, then M pairs counted from 0, perhaps more such
//! boards, and a closing `0 0`.

use std::ops::Range;

use super::board::{Boards, Marks, Numbers, Origin, Parsed};
use super::definition::{Notation, Reader};
use super::numbers::{self, Run};
use super::record::Record;
use super::rules::read_size;
use super::text::TextError;
use crate::puzzle::Shape;

pub static NOTATION: Notation = Notation {
    id: "contest",
    name: "Contest input",
    reader: Some(Reader::Tables(read)),
    writer: None,
};

const CLOSING: [u32; 2] = [0, 0];

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    let Some(list) =
        record.lists.first().filter(|list| list.role.is_none() && numbers::is_numbers(list))
    else {
        return Ok(());
    };
    let ends_in_zero = list
        .table
        .flattened()
        .trimmed()
        .cells()
        .next_back()
        .is_some_and(|it| it.number() == Some(0));
    if !ends_in_zero
        || options.has_header == Some(false)
        || options.numbers == Some(Numbers::Columns)
    {
        return Ok(());
    }
    let run = Run::new(record, list)?;
    let ends_well = |last: Range<usize>| run.pairs().get(last.end..) == Some(&[CLOSING]);
    let starts_well =
        run.numbers[0] > 0 && record.shape()?.is_none_or(|it| it == Shape::square(run.numbers[0]));
    if !starts_well || !run.is_paired() || !cases(run.pairs()).last().is_some_and(ends_well) {
        return Ok(());
    }
    for pairs in cases(run.pairs()).take(boards.room()) {
        let size = run.cell(2 * (pairs.start - 1));
        let shape = Shape::square(read_size(size)?);
        let marks = Marks::plain(run.squares(pairs, Origin::Zero, shape, false)?, None);
        boards.add(Parsed {
            marks,
            ..Parsed::new("Contest input, counted from 0", shape, size.start)
        });
    }
    record.lists.remove(0);
    Ok(())
}

/// Where each board's squares would lie. Files that were joined leave closing pairs in between.
fn cases(pairs: &[[u32; 2]]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        next += usize::from(next > 0 && pairs.get(next) == Some(&CLOSING));
        let start = next + 1;
        let count = pairs.get(next)?[1] as usize;
        next = start.saturating_add(count).min(pairs.len() + 1);
        Some(start..next)
    })
}
