//! A placement as the column of the piece in each row: from 0 or from 1, perhaps with N in front.
//! Counted from 1, a 0 is an empty row. Every sense that fits the numbers and the options is tried.

use std::ops::Range;

use super::run::Run;
use crate::format::draft::{Draft, Role};
use crate::format::marks::are_distinct;
use crate::format::text::TextError;
use crate::format::{Choice, Numbers, Origin, ReadOptions};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Shape, Square};

/// How much the numbers look like a placement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    /// Each column once.
    Whole,
    /// No column twice.
    Partial,
    Faint,
}

#[derive(Clone, Copy)]
pub struct Sense {
    has_header: bool,
    origin: Origin,
    shape: Shape,
    likeness: Likeness,
}

/// The senses in which the numbers fit a board. `stated` is the N that the text gives.
pub fn senses(numbers: &[u32], stated: Option<u32>, options: &ReadOptions) -> Vec<Sense> {
    let rectangle = options.size.filter(|it| stated.is_none() && it.rows != it.columns);
    let given = stated.or(options.size.map(|it| it.rows));
    let mut senses = Vec::new();
    for has_header in [false, true] {
        let columns = &numbers[usize::from(has_header)..];
        let length = columns.len() as u32;
        let is_allowed = options.has_header.is_none_or(|it| it == has_header);
        if !is_allowed || has_header && (numbers[0] != length || length == 0) {
            continue;
        }
        let largest = columns.iter().copied().max().unwrap_or(0);
        for origin in [Origin::One, Origin::Zero] {
            let width = largest.saturating_add(1 - origin as u32);
            let needed = length.max(width);
            // Only a list that is known to be columns may stop short of the last row.
            let size = match (options.numbers, stated) {
                (Some(Numbers::Columns), None) => needed.max(given.unwrap_or(0)),
                (Some(Numbers::Columns), Some(size)) => size,
                _ if given.is_some_and(|it| it != length) => continue,
                _ => length,
            };
            if options.origin.is_some_and(|it| it != origin) {
                continue;
            }
            if let Some(shape) = rectangle {
                if length <= shape.rows && width <= shape.columns {
                    senses.push(Sense { has_header, origin, shape, likeness: Likeness::Faint });
                }
            } else if (needed..=MAX_SIZE).contains(&size) {
                let likeness = likeness(columns, origin, size);
                senses.push(Sense { has_header, origin, shape: Shape::square(size), likeness });
            }
        }
    }
    senses
}

fn likeness(columns: &[u32], origin: Origin, size: u32) -> Likeness {
    let indices = || columns.iter().filter_map(|column| column.checked_sub(origin as u32));
    let pieces = indices().count();
    // A short list is not looked into, so that no memory is taken on the word of a size.
    if columns.len() < size as usize || !are_distinct(&mut indices(), size) {
        Likeness::Faint
    } else if pieces == size as usize {
        Likeness::Whole
    } else {
        Likeness::Partial
    }
}

/// The one sense that needs no question: a whole placement, or part of one on a board of known size.
pub fn evident(senses: &[Sense], is_size_stated: bool) -> Option<Sense> {
    let alike = |likeness| senses.iter().copied().filter(move |it| it.likeness == likeness);
    let is_whole = alike(Likeness::Whole).next().is_some();
    let mut best = alike(if is_whole { Likeness::Whole } else { Likeness::Partial });
    best.next()
        .filter(|it| best.next().is_none() && it.shape.rows > 2 && (is_whole || is_size_stated))
}

impl Sense {
    pub fn is_whole(self) -> bool {
        self.likeness == Likeness::Whole
    }

    /// Reads some of the run's numbers as pins.
    pub fn read(self, run: &Run, list: Range<usize>) -> Result<Draft, TextError> {
        let notation = ["Columns, counted from 0", "Columns, counted from 1"][self.origin as usize];
        let mut draft = Draft::new(notation);
        draft.shape = self.shape;
        let offset = run.token(0).span.start;
        for (row, number) in (0..).zip(&run.numbers[list][usize::from(self.has_header)..]) {
            if let Some(column) = number.checked_sub(self.origin as u32) {
                draft.add(Role::Pinned, Square::new(row, column), offset)?;
            }
        }
        Ok(draft)
    }

    pub fn choice(self, numbers: &[u32], options: &ReadOptions) -> Choice {
        let Self { has_header, origin, shape, .. } = self;
        let from = origin as u32;
        let mut label = format!("The column of each row's piece, from {from}, on {shape}");
        let mut flags = format!("--numbers columns --origin {from}");
        let mut options = ReadOptions {
            numbers: Some(Numbers::Columns),
            origin: Some(origin),
            ..options.clone()
        };
        if origin == Origin::One && numbers.contains(&0) {
            label += "; 0 is an empty row";
        }
        if may_have_header(numbers) {
            label += if has_header { "; the first number is N" } else { "" };
            flags += if has_header { " --header yes" } else { " --header no" };
            options.has_header = Some(has_header);
        }
        Choice { label, options, flags }
    }
}

/// Whether the first number could be N, because that many follow it.
fn may_have_header(numbers: &[u32]) -> bool {
    numbers[0] as usize == numbers.len() - 1
}
