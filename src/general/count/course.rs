//! The order in which a count comes to the squares, and which of them are chosen together or look alike.
//!
//! It goes part by part where nothing joins the parts of a board, and in each part line by line. That
//! keeps few groups in play at a time.
//!
//! Where a square lies on just two lines, as for rooks and bishops, two lines that cross the same lines from
//! here on are *twins*: a piece on either leaves as many solutions. The count always takes the first twin
//! that is free, and multiplies. So it meets one state where there would be one for each subset of them.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;

use crate::general::Model;
use crate::puzzle::{Puzzle, Square};

/// A square in its place in the order. Each end is the place after the last square of its kind.
#[derive(Clone, Copy)]
pub struct Place {
    pub square: usize,
    /// The squares that must be chosen with this one.
    pub end_of_item: usize,
    /// Those and the squares of its twins.
    pub end_of_twins: usize,
    pub end_of_line: usize,
}

/// With each square on its own.
pub fn of_squares(puzzle: &Puzzle, model: &Model) -> Vec<Place> {
    let mut lines = lines(puzzle, model);
    let twins = twins(model, swept_family(puzzle), &mut lines);
    let mut places = Vec::new();
    for line in &lines {
        let end_of_line = places.len() + line.len();
        for alike in line.chunk_by(|&a, &b| twins[a] == twins[b]) {
            let end_of_twins = places.len() + alike.len();
            for &square in alike {
                places.push(Place {
                    square,
                    end_of_item: places.len() + 1,
                    end_of_twins,
                    end_of_line,
                });
            }
        }
    }
    places
}

/// `item_of` gives the squares that go with one, itself first.
pub fn of_items(
    puzzle: &Puzzle,
    model: &Model,
    item_of: impl Fn(usize) -> Vec<usize>,
) -> Vec<Place> {
    let mut is_listed = FixedBitSet::with_capacity(model.squares.len());
    let mut places = Vec::new();
    for line in lines(puzzle, model) {
        let start = places.len();
        for square in line {
            let item = if is_listed.contains(square) { Vec::new() } else { item_of(square) };
            is_listed.extend(item.iter().copied());
            let end = places.len() + item.len();
            places.extend(item.into_iter().map(|square| Place {
                square,
                end_of_item: end,
                end_of_twins: end,
                end_of_line: 0,
            }));
        }
        let end_of_line = places.len();
        places[start..].iter_mut().for_each(|it| it.end_of_line = end_of_line);
    }
    places
}

/// That of the rows, or of the columns if they are shorter.
fn swept_family(puzzle: &Puzzle) -> usize {
    usize::from(puzzle.shape().columns > puzzle.shape().rows)
}

/// Every square, in lines. Those of kings and knights are single squares, along the shorter side.
fn lines(puzzle: &Puzzle, model: &Model) -> Vec<Vec<usize>> {
    let swept = swept_family(puzzle);
    let has_lines = model.has_quotas() || model.is_of_stretches();
    let line = |square: usize| if has_lines { model.groups_of(square)[swept] } else { square };
    // Each open diagonal crosses all that a shorter one does. So with the short ones first, all are twins.
    let length =
        |square: usize| match model.groups.get(line(square)).and_then(|it| it.unit.stretch()) {
            Some(stretch) if !puzzle.is_walled() => stretch.length,
            _ => 0,
        };
    let turned = |it: Square| if swept == 1 { it.transposed() } else { it };
    let start = |square: usize| {
        turned(
            model.squares[if has_lines { model.groups[line(square)].members[0] } else { square }],
        )
    };
    let parts = parts(model);
    let mut squares = Vec::from_iter(0..model.squares.len());
    squares.sort_by_cached_key(|&it| (parts[it], length(it), start(it)));
    squares.chunk_by(|&a, &b| line(a) == line(b)).map(<[_]>::to_vec).collect()
}

/// For each square, the first square that groups join it to.
fn parts(model: &Model) -> Vec<usize> {
    let mut parts = vec![usize::MAX; model.squares.len()];
    let mut seen = FixedBitSet::with_capacity(model.groups.len());
    for first in 0..parts.len() {
        let mut pending = vec![first];
        while let Some(square) = pending.pop() {
            parts[square] = parts[square].min(first);
            for &group in model.groups_of(square).iter().filter(|&&it| !seen.put(it)) {
                pending.extend(&model.groups[group].members);
            }
        }
    }
    parts
}

/// A number for each square, which is the same for those of a line that lie on twins. It sorts each line
/// by that number, and twins by when they came into play.
fn twins(model: &Model, swept: usize, lines: &mut [Vec<usize>]) -> Vec<usize> {
    let mut twins = Vec::from_iter(0..model.squares.len());
    if model.families != 2 {
        return twins;
    }
    let across = |square: usize| model.groups_of(square)[1 - swept];
    // Lines across have the same future if they cross the same lines from here on.
    let mut futures = vec![0; model.groups.len()];
    let mut known = HashMap::new();
    let mut first_lines = vec![0; model.groups.len()];
    for (nth, line) in lines.iter().enumerate().rev() {
        for &square in line {
            twins[square] = futures[across(square)];
            let unused = known.len() + 1;
            futures[across(square)] = *known.entry((nth, twins[square])).or_insert(unused);
            first_lines[across(square)] = nth;
        }
    }
    for line in lines {
        line.sort_by_key(|&it| (twins[it], first_lines[across(it)], across(it)));
    }
    twins
}
