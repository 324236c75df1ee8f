//! Finds the square board within a grid's rows.
//!
//! A sheet is often not square: spreadsheets drop empty rows and columns at the far edges, and keep
//! others that were once used. The board is taken to start at the first cell, and spare empty rows
//! or columns after it are dropped. Anything less plain is a question or a fault.

use super::TooLarge;
use super::extent::Extent;
use crate::format::draft::read_size;
use crate::format::heading::Heading;
use crate::format::text::{Span, TextError};
use crate::format::{Ambiguity, Choice, Hints};
use crate::puzzle::limits::MAX_GRID_SIZE;

#[derive(Clone, Copy)]
pub struct Frame {
    pub top: u32,
    pub left: u32,
    pub size: u32,
}

pub fn find(
    text: Span,
    extent: &Extent,
    heading: &Heading,
    hints: &Hints,
) -> Result<Result<Frame, Ambiguity>, TextError> {
    let &Extent { width, height, is_sheet, .. } = extent;
    let fail = |cause| Err(TextError::new(extent.end, cause));
    if let Some(obstacle) = extent.obstacle.clone().filter(|_| height < width) {
        return Err(obstacle);
    }
    if let Some(ragged) = extent.ragged.clone().filter(|_| height != width) {
        return Err(ragged);
    }
    let stated = heading.size.map(read_size).transpose()?;
    if let Some(size) = stated.filter(|&size| !is_sheet && [width, height] != [size; 2]) {
        return fail(format!(
            "the size is given as {size}, but the grid has {height} rows of {width} squares"
        ));
    }
    let not_square =
        || fail(format!("the grid has {height} rows of {width} squares, but a board is square"));
    if !is_sheet {
        return if width == height {
            Ok(Ok(Frame { top: 0, left: 0, size: width }))
        } else {
            not_square()
        };
    }

    if let Some(size) = stated.or(hints.size.filter(|_| width != height)) {
        if !(1..=MAX_GRID_SIZE).contains(&size) {
            return text.fail(TooLarge);
        }
        let too_small = || fail(format!("the sheet does not fit a {size}×{size} board"));
        return around(extent, size).map_or_else(too_small, |frame| Ok(Ok(frame)));
    }
    let [[first_row, _], _] = extent.marked.unwrap_or_default();
    if extent.has_header && height == width + 1 && first_row > 0 {
        return Ok(Ok(Frame { top: 1, left: 0, size: width }));
    }
    let smaller = around(extent, width.min(height));
    // Under a title, an empty row may be a gap. And a row with a bad cell passes for a title.
    let is_certain = |frame: &Frame| match heading.title {
        _ if width == height => true,
        None => frame.top == 0 && frame.left == 0,
        Some(_) => height > width && (frame.top == first_row || frame.top == height - width),
    };
    match smaller.filter(is_certain) {
        Some(frame) => Ok(Ok(frame)),
        None if heading.title.is_some() => not_square(),
        None => {
            let sizes = smaller.map(|it| it.size).into_iter().chain([width.max(height)]);
            Ok(Err(ask_size(extent, &Vec::from_iter(sizes), hints)))
        }
    }
}

/// The board of this size that holds every mark, and starts as near the first cell as it can.
fn around(extent: &Extent, size: u32) -> Option<Frame> {
    let start =
        |[first, last]: [u32; 2]| Some((last + 1).saturating_sub(size)).filter(|&it| it <= first);
    let [rows, columns] = extent.marked.unwrap_or_default();
    Some(Frame { top: start(rows)?, left: start(columns)?, size })
}

fn ask_size(&Extent { width, height, .. }: &Extent, sizes: &[u32], hints: &Hints) -> Ambiguity {
    let choice = |&size: &u32| {
        let change = if size < width.max(height) {
            "without the spare empty cells"
        } else {
            "with open squares added"
        };
        let hints = Hints { size: Some(size), ..hints.clone() };
        Choice {
            label: format!("{size}×{size}, {change}"), hints, flags: format!("--size {size}")
        }
    };
    let question =
        format!("This sheet has {height} rows of {width} cells. How large is the board?");
    Ambiguity { question, choices: sizes.iter().map(choice).collect() }
}
