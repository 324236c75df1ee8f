//! A list of pairs that does not say where it counts from, or how large its board is, or whether
//! its first pair is `N M`. Every sense that fits the numbers and the options is tried. Unless
//! just one is left, with a size that somebody gave, they become the choices of a question.

use std::slice::from_ref;

use super::contest::CLOSING;
use super::run::{Pair, Run};
use crate::format::draft::{Draft, read_size};
use crate::format::found::Found;
use crate::format::rules::write_shape;
use crate::format::text::TextError;
use crate::format::{Ambiguity, Choice, Origin, ReadOptions};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Shape, Square};
use crate::words::grouped;

/// Offered beside the smallest board that holds the squares.
const CHESSBOARD: u32 = 8;

#[derive(Clone, Copy)]
struct Sense {
    has_header: bool,
    origin: Origin,
    shape: Shape,
}

pub fn read(run: &Run, options: &ReadOptions) -> Result<Found, TextError> {
    let stated = run.size.map(read_size).transpose()?;
    let given = stated.map(Shape::square).or(options.size).or(run.sides);
    let header = if stated.is_none() { header_size(run, options)? } else { None };
    let senses = senses(run, header, given, options);
    let fitting = Vec::from_iter(senses.iter().copied().filter(|it| it.fits(run)));
    match fitting[..] {
        // Reading it the likeliest way finds the number that does not fit.
        [] => senses[0].read(run),
        [only] if only.has_header || given.is_some() => only.read(run),
        _ => {
            let question = match stated {
                Some(_) => "These pairs may be counted from 0 or from 1. Which is it?",
                None => {
                    "These pairs do not say how they are counted, or on what board. Which fits?"
                }
            };
            let choice = |it: Sense| it.choice(header.is_some(), stated.is_some(), options);
            let choices = fitting.into_iter().map(choice).collect();
            Ok(Found::Unclear(Ambiguity { question: question.into(), choices }))
        }
    }
}

/// Whether the second number is how many pairs follow it.
pub fn has_count(run: &Run) -> bool {
    run.pairs()
        .first()
        .is_some_and(|&[size, count]| size > 0 && count as usize == run.pairs().len() - 1)
}

/// N, if the first pair could be N and the count. It is a fault if it should be and cannot.
fn header_size(run: &Run, options: &ReadOptions) -> Result<Option<u32>, TextError> {
    let [size, count] = run.pairs()[0];
    let follow = run.pairs().len() - 1;
    if has_count(run) {
        return Ok(Some(size));
    }
    let is_closed = options.size.is_none() && follow > 0 && run.pairs()[follow] == CLOSING;
    if options.has_header.unwrap_or(is_closed) {
        let count = grouped(count);
        let found = grouped(follow - usize::from(is_closed));
        let cause = format!("this line gives the number of pairs as {count}, not {found}");
        return run.token(0).span.fail(cause);
    }
    Ok(None)
}

/// The senses that the options allow, likeliest first. There is always one.
fn senses(
    run: &Run,
    header: Option<u32>,
    given: Option<Shape>,
    options: &ReadOptions,
) -> Vec<Sense> {
    let header = header.map(Shape::square);
    let has_header = match (header, options.has_header, options.size) {
        (None, ..) => Some(false),
        // Whoever gives the origin but no size expects the text to have one.
        (_, None, None) => options.origin.map(|_| true),
        (_, None, size) => (size != header).then_some(false),
        (_, known, _) => known,
    };
    let largest = run.pairs().as_flattened().iter().copied().max().unwrap_or(0);
    let mut senses = Vec::new();
    for has_header in has_header.as_ref().map_or(&[true, false][..], from_ref).iter().copied() {
        for &origin in options.origin.as_ref().map_or(&[Origin::One, Origin::Zero][..], from_ref) {
            let known = if has_header { header } else { given };
            let smallest = largest.saturating_add(1 - origin as u32).clamp(1, MAX_SIZE);
            senses.push(Sense {
                has_header,
                origin,
                shape: known.unwrap_or(Shape::square(smallest)),
            });
            if known.is_none() && smallest < CHESSBOARD {
                senses.push(Sense { has_header, origin, shape: Shape::square(CHESSBOARD) });
            }
        }
    }
    senses
}

impl Sense {
    fn fits(self, run: &Run) -> bool {
        let shape = if run.is_transposed { self.shape.transposed() } else { self.shape };
        let index = |number: u32| number.wrapping_sub(self.origin as u32);
        let is_on_board =
            |&[row, column]: &Pair| shape.contains(Square::new(index(row), index(column)));
        shape.longest() <= MAX_SIZE
            && run.pairs()[usize::from(self.has_header)..].iter().all(is_on_board)
    }

    fn read(self, run: &Run) -> Result<Found, TextError> {
        let shape = self.shape.checked().or_else(|error| run.token(0).span.fail(error))?;
        let notation = ["Pairs, counted from 0", "Pairs, counted from 1"][self.origin as usize];
        let pairs = usize::from(self.has_header)..run.pairs().len();
        let mut draft = Draft::new(notation);
        draft.shape = shape;
        run.mark_pairs(draft, pairs, self.origin).map(Found::Draft)
    }

    fn choice(self, may_have_header: bool, is_size_stated: bool, options: &ReadOptions) -> Choice {
        let Self { has_header, origin, shape } = self;
        let from = origin as u32;
        let mut label = format!("Counted from {from}, on {shape}");
        let mut flags = format!("--origin {from}");
        let mut options = ReadOptions { origin: Some(origin), ..options.clone() };
        if !has_header && !is_size_stated {
            flags += &format!(" --size {}", write_shape(shape));
            options.size = Some(shape);
        }
        if may_have_header {
            label += if has_header {
                "; the first pair is N and the count"
            } else {
                "; every pair is a square"
            };
            flags += if has_header { " --header yes" } else { " --header no" };
            options.has_header = Some(has_header);
        }
        Choice { label, options, flags }
    }
}
