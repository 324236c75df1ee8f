//! Finds the board within a grid's rows.
//!
//! A sheet is often not square: spreadsheets drop empty rows and columns at the far edges, and keep
//! others that were once used. The board is taken to start at the first cell, and spare empty rows
//! or columns after it are dropped. Anything less plain is a question or a fault.

use super::extent::Extent;
use super::rows::Rows;
use super::{TooLarge, needs_size_line, neighbours, row};
use crate::format::draft::read_size;
use crate::format::heading::Heading;
use crate::format::rules::write_shape;
use crate::format::text::{Span, TextError};
use crate::format::{Ambiguity, Choice, ReadOptions};
use crate::puzzle::Shape;
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::words::counted;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub top: u32,
    pub left: u32,
    pub shape: Shape,
}

pub enum Fit {
    Certain(Bounds),
    Unclear(Ambiguity),
}

/// The unequal sides that a heading or the options give.
pub fn stated_sides(heading: &Heading, options: &ReadOptions) -> Option<Shape> {
    let named = || Some(Shape { rows: heading.size?.number()?, columns: heading.count?.number()? });
    let told = options.size.filter(|_| heading.size.is_none());
    [heading.sides, told, named()].into_iter().flatten().find(|it| it.rows != it.columns)
}

pub fn find(
    rows: Rows,
    extent: &Extent,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<Fit, TextError> {
    let text = rows.rest;
    let shape = extent.shape();
    let whole = Fit::Certain(Bounds { top: 0, left: 0, shape });
    let &Extent { width, height, .. } = extent;
    let stated = heading.size.map(read_size).transpose()?;
    if width != height {
        if let Some(error) = &extent.ragged {
            check_rows(text, extent, heading)?;
            return Err(error.clone());
        }
        if stated_sides(heading, options) == Some(shape) {
            neighbours::check(rows, extent, heading)?;
            return Ok(whole);
        }
        if !extent.is_sheet && stated.is_none() && heading.sides.is_none() {
            neighbours::check(rows, extent, heading)?;
            if needs_size_line(shape) {
                let size = write_shape(shape);
                let advice = format!("if that is a board, put the line {size} above it");
                return Err(TextError::new(extent.end, format!("{}; {advice}", describe(shape))));
            }
            return Ok(whole);
        }
    }
    check_rows(text, extent, heading)?;
    let told =
        options.size.filter(|it| extent.is_sheet && (width != height || it.rows != it.columns));
    // A spoilt row must not be made up for with an empty one.
    if let Some(error) = &extent.obstacle
        && told.is_some_and(|it| it.rows != it.columns && it.rows > height)
    {
        return Err(error.clone());
    }
    // A number in a sheet's own first cell may as well be a slip.
    let least = if heading.is_size_a_cell { width.min(height) } else { 1 };
    let is_contradicted = heading.sides.is_some() && stated.is_some();
    let found =
        if is_contradicted || stated.is_some_and(|it| !(least..=width.max(height)).contains(&it)) {
            None
        } else if extent.is_sheet {
            fit_sheet(rows, extent, stated.map(Shape::square).or(told), heading, options)?
        } else {
            (width == height && stated.is_none_or(|it| it == width)).then_some(whole)
        };
    found.ok_or_else(|| {
        let given = heading.sides.or(stated.map(Shape::square)).or(told).unwrap_or(shape);
        let cause = format!("the size is given as {}, but {}", write_shape(given), describe(shape));
        TextError::new(extent.end, cause)
    })
}

fn describe(Shape { rows, columns }: Shape) -> String {
    format!(
        "the grid has {} of {}",
        counted(rows as usize, "row"),
        counted(columns as usize, "square")
    )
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
    rows: Rows,
    extent: &Extent,
    size: Option<Shape>,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<Option<Fit>, TextError> {
    let &Extent { width, height, .. } = extent;
    let [[first_row, _], _] = extent.marked.unwrap_or_default();
    match size {
        Some(shape) if shape.longest() > MAX_GRID_SIZE => return rows.rest.fail(TooLarge),
        Some(shape) => return Ok(around(extent, shape).map(Fit::Certain)),
        None if extent.has_header && height == width + 1 && first_row > 0 => {
            return Ok(Some(Fit::Certain(Bounds { top: 1, left: 0, shape: Shape::square(width) })));
        }
        None => {}
    }
    let smaller = around(extent, Shape::square(width.min(height)));
    // Under a title, an empty row may be only a gap, so just one position must be possible.
    let is_certain = |bounds: &Bounds| match heading.above {
        _ if width == height => true,
        None => bounds.top == 0 && bounds.left == 0,
        Some(_) => height > width && (bounds.top == first_row || bounds.top == height - width),
    };
    if let Some(bounds) = smaller.filter(is_certain) {
        return Ok(Some(Fit::Certain(bounds)));
    }
    let holds_marks = |&shape: &Shape| shape.checked().is_ok() && around(extent, shape).is_some();
    let mut shapes = Vec::from_iter(heading.sides.filter(holds_marks));
    if heading.above.is_none() {
        shapes.extend(smaller.map(|it| it.shape));
        shapes.push(Shape::square(width.max(height)));
        shapes.extend(extent.shape().checked());
    } else {
        neighbours::check(rows, extent, heading)?;
        shapes.push(extent.shape().checked().or_else(|error| rows.rest.fail(error))?);
    }
    Ok(Some(Fit::Unclear(ask_size(extent, &shapes, options))))
}

/// The board of this size that holds every mark, and starts as near the first cell as it can.
fn around(extent: &Extent, shape: Shape) -> Option<Bounds> {
    let start = |[first, last]: [u32; 2], size| {
        Some((last + 1).saturating_sub(size)).filter(|&it| it <= first)
    };
    let [rows, columns] = extent.marked.unwrap_or_default();
    Some(Bounds { top: start(rows, shape.rows)?, left: start(columns, shape.columns)?, shape })
}

fn ask_size(
    &Extent { width, height, .. }: &Extent,
    shapes: &[Shape],
    options: &ReadOptions,
) -> Ambiguity {
    let choice = |&shape: &Shape| {
        let change = if shape == (Shape { rows: height, columns: width }) {
            "a rectangle, as it stands"
        } else if shape.rows != shape.columns {
            "as its size line says"
        } else if shape.rows < width.max(height) {
            "without the spare empty cells"
        } else {
            "with open squares added"
        };
        let options = ReadOptions { size: Some(shape), ..options.clone() };
        Choice {
            label: format!("{shape}, {change}"),
            options,
            flags: format!("--size {}", write_shape(shape)),
        }
    };
    let [rows, cells] = [counted(height as usize, "row"), counted(width as usize, "cell")];
    let question = format!("This sheet has {rows} of {cells}. How large is the board?");
    Ambiguity { question, choices: shapes.iter().map(choice).collect() }
}
