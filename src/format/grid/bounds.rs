//! Finds the square board within a grid's rows.
//!
//! A sheet is often not square: spreadsheets drop empty rows and columns at the far edges, and keep
//! others that were once used. The board is taken to start at the first cell, and spare empty rows
//! or columns after it are dropped. Anything less plain is a question or a fault.

use super::extent::Extent;
use super::{TooLarge, row};
use crate::format::draft::read_size;
use crate::format::heading::Heading;
use crate::format::text::{Span, TextError};
use crate::format::{Ambiguity, Choice, ReadOptions};
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::words::counted;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub top: u32,
    pub left: u32,
    pub size: u32,
}

pub enum Fit {
    Certain(Bounds),
    Unclear(Ambiguity),
}

pub fn find(
    text: Span,
    extent: &Extent,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<Fit, TextError> {
    check_rows(text, extent, heading)?;
    let &Extent { width, height, .. } = extent;
    let stated = heading.size.map(read_size).transpose()?;
    // A number in a sheet's own first cell may as well be a slip.
    let least = if heading.is_size_a_cell { width.min(height) } else { 1 };
    let found = if stated.is_some_and(|it| !(least..=width.max(height)).contains(&it)) {
        None
    } else if extent.is_sheet {
        fit_sheet(
            text,
            extent,
            stated.or(options.size.filter(|_| width != height)),
            heading,
            options,
        )?
    } else {
        let bounds = Bounds { top: 0, left: 0, size: width };
        (width == height && stated.is_none_or(|it| it == width)).then_some(Fit::Certain(bounds))
    };
    found.ok_or_else(|| {
        let shape = format!(
            "the grid has {} of {}",
            counted(height as usize, "row"),
            counted(width as usize, "square")
        );
        TextError::new(
            extent.end,
            match stated.or(options.size.filter(|_| extent.is_sheet)) {
                Some(size) => format!("the size is given as {size}, but {shape}"),
                None => format!("{shape}, but a board is square"),
            },
        )
    })
}

/// Where rows are missing, a bad one is a better thing to report than the shape.
fn check_rows(text: Span, extent: &Extent, heading: &Heading) -> Result<(), TextError> {
    let &Extent { width, height, .. } = extent;
    // A first row with a bad symbol has passed for a title.
    let length = |line: Span| line.text.chars().count();
    if let Some(above) = heading.above.filter(|_| height + 1 == width)
        && length(above).abs_diff(length(text.line())) <= 1
    {
        row::shape(above)?;
    }
    let obstacle = extent.obstacle.as_ref().filter(|_| height < width);
    obstacle.or(extent.ragged.as_ref().filter(|_| height != width)).cloned().map_or(Ok(()), Err)
}

fn fit_sheet(
    text: Span,
    extent: &Extent,
    size: Option<u32>,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<Option<Fit>, TextError> {
    let &Extent { width, height, .. } = extent;
    let [[first_row, _], _] = extent.marked.unwrap_or_default();
    match size {
        Some(size @ 1..=MAX_GRID_SIZE) => return Ok(around(extent, size).map(Fit::Certain)),
        Some(_) => return text.fail(TooLarge),
        None if extent.has_header && height == width + 1 && first_row > 0 => {
            return Ok(Some(Fit::Certain(Bounds { top: 1, left: 0, size: width })));
        }
        None => {}
    }
    let smaller = around(extent, width.min(height));
    // Under a title, an empty row may be only a gap, so just one position must be possible.
    let is_certain = |bounds: &Bounds| match heading.above {
        _ if width == height => true,
        None => bounds.top == 0 && bounds.left == 0,
        Some(_) => height > width && (bounds.top == first_row || bounds.top == height - width),
    };
    let ask = || {
        let sizes = smaller.map(|it| it.size).into_iter().chain([width.max(height)]);
        Fit::Unclear(ask_size(extent, &Vec::from_iter(sizes), options))
    };
    Ok(smaller.filter(is_certain).map(Fit::Certain).or_else(|| heading.above.is_none().then(ask)))
}

/// The board of this size that holds every mark, and starts as near the first cell as it can.
fn around(extent: &Extent, size: u32) -> Option<Bounds> {
    let start =
        |[first, last]: [u32; 2]| Some((last + 1).saturating_sub(size)).filter(|&it| it <= first);
    let [rows, columns] = extent.marked.unwrap_or_default();
    Some(Bounds { top: start(rows)?, left: start(columns)?, size })
}

fn ask_size(
    &Extent { width, height, .. }: &Extent,
    sizes: &[u32],
    options: &ReadOptions,
) -> Ambiguity {
    let choice = |&size: &u32| {
        let change = if size < width.max(height) {
            "without the spare empty cells"
        } else {
            "with open squares added"
        };
        let options = ReadOptions { size: Some(size), ..options.clone() };
        Choice {
            label: format!("{size}×{size}, {change}"),
            options,
            flags: format!("--size {size}"),
        }
    };
    let question =
        format!("This sheet has {height} rows of {width} cells. How large is the board?");
    Ambiguity { question, choices: sizes.iter().map(choice).collect() }
}
