//! Measures a grid before any of its squares is kept.
//!
//! A *drawn* grid has a symbol for every square, so delimiters and empty cells mean nothing. It is
//! square if it can be, whatever blank lines lie within it. If not, it is a rectangle of evenly
//! spaced rows. In a *sheet* an empty cell is an open square, so only position tells.

use super::borders::is_rule;
use super::rectangle::Rectangle;
use super::row::{self, Shape};
use super::rows::Rows;
use super::{TooLarge, is_decoration};
use crate::format::heading::{bare_size, is_fence};
use crate::format::text::{Span, TextError, is_line_end, line_ends};
use crate::puzzle;
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::words::counted;

#[derive(Default)]
pub struct Extent {
    pub is_sheet: bool,
    pub width: u32,
    pub height: u32,
    /// The byte after the last row.
    pub end: usize,
    /// The first and the last row that hold a symbol, and the same for columns.
    pub marked: Option<[[u32; 2]; 2]>,
    /// The first row of a sheet that is not as wide as those above.
    pub ragged: Option<TextError>,
    /// Whether the first row is above the rule of a Markdown table.
    pub has_header: bool,
    /// Why the line after the last row is no row.
    pub obstacle: Option<TextError>,
    pub counts: SymbolCounts,
    /// Set once the grid is known not to be square.
    rectangle: Option<Rectangle>,
}

#[derive(Default)]
pub struct SymbolCounts {
    pub marks: u32,
    pub zeros: u32,
    pub ones: u32,
}

impl Extent {
    pub fn measure(rows: Rows, stated: Option<puzzle::Shape>) -> Result<Self, TextError> {
        let blank = |is_sheet| Self { is_sheet, end: rows.rest.start, ..Self::default() };
        let mut sheet = blank(true);
        if sheet.cover(rows)? {
            return Ok(sheet);
        }
        let drawn = |rectangle| {
            let mut extent = Self { rectangle, ..blank(false) };
            extent.cover(rows).map(|_| extent)
        };
        let square = drawn(None);
        let is_square = square.as_ref().is_ok_and(|it| it.width == it.height);
        if is_square && stated.is_none() {
            return square;
        }
        let rectangle = drawn(Some(Rectangle::new(stated.map(|it| it.rows))));
        let is_as_stated = rectangle.as_ref().is_ok_and(|it| Some(it.shape()) == stated);
        // A first row that stands apart is no board, so the fault with the whole says more.
        let is_lone = rectangle.as_ref().is_ok_and(|it| it.height == 1);
        if is_as_stated || !is_square && !is_lone { rectangle } else { square }
    }

    pub fn shape(&self) -> puzzle::Shape {
        puzzle::Shape { rows: self.height, columns: self.width }
    }

    /// Grows over the rows. Returns false if what was taken for a sheet turns out to be drawn.
    fn cover(&mut self, mut rows: Rows) -> Result<bool, TextError> {
        let text = rows.rest;
        while let Some(row) = rows.next() {
            let gap = text.until(row.start).from(self.end);
            if !rows.is_bracketed() && self.ends_before(row, gap)? {
                break;
            }
            let shape = match row::shape(row) {
                Ok(shape) => shape,
                Err(error) if rows.is_bracketed() => return Err(error),
                // With a label and as many cells as the rest, it is no footer.
                Err(error) if rows.is_labelled && row::cells(row) == self.width.max(2) => {
                    return Err(error);
                }
                Err(error) => {
                    self.obstacle = (!is_fence(row)).then_some(error);
                    break;
                }
            };
            if self.is_sheet && (shape.is_drawn || self.height == 0 && shape.cells == 1) {
                return Ok(false);
            }
            let has_rule = || gap.text.split(is_line_end).map(Span::whole).any(is_rule);
            self.has_header |= self.height == 1 && has_rule();
            self.add(row, shape)?;
            self.end = rows.rest.start;
        }
        Ok(true)
    }

    fn ends_before(&mut self, row: Span, gap: Span) -> Result<bool, TextError> {
        let has_bits = self.counts.zeros + self.counts.ones > 0;
        match &mut self.rectangle {
            Some(rectangle) => rectangle.ends_before(row, gap, self.height, has_bits),
            None => Ok(self.square_ends_before(row, gap)),
        }
    }

    /// Once a grid is square, it ends at a blank line, a divider or the next board's size line.
    fn square_ends_before(&self, row: Span, gap: Span) -> bool {
        let length = row.text.len();
        let width = self.width as usize;
        let is_size_line = || bare_size(row).is_some_and(|it| it.is("0") || length < width);
        self.height >= self.width.max(1)
            && (line_ends(gap.text) > 1 || is_decoration(row) && length != width || is_size_line())
    }

    /// A line with no symbol counts only in a sheet, and only if it has cells.
    pub fn is_row(&self, shape: Shape) -> bool {
        shape.symbols > 0 || self.is_sheet && shape.cells > 1
    }

    fn add(&mut self, row: Span, shape: Shape) -> Result<(), TextError> {
        let width = if self.is_sheet { shape.cells } else { shape.symbols };
        if !self.is_row(shape) {
            return Ok(());
        }
        if width > MAX_GRID_SIZE || self.height == MAX_GRID_SIZE {
            return row.fail(TooLarge);
        }
        if self.height > 0 && width != self.width && self.ragged.is_none() {
            let squares = counted(width as usize, "square");
            let cause = format!("this row has {squares}, but the first has {}", self.width);
            self.ragged = Some(TextError::new(row.start, cause));
        }
        if let Some(error) = self.ragged.take_if(|_| !self.is_sheet) {
            return Err(error);
        }
        if let Some([first, last]) = shape.filled {
            // Closing up its empty cells would make a sheet a narrower rectangle.
            if self.rectangle.is_some() && last - first >= shape.symbols {
                return row
                    .fail("this row has empty cells, but the grid spells out other open squares");
            }
            let [rows, columns] = self.marked.get_or_insert([[self.height; 2], [first, last]]);
            rows[1] = self.height;
            *columns = [columns[0].min(first), columns[1].max(last)];
        }
        self.counts.marks += shape.marks;
        self.counts.zeros += shape.bits - shape.ones;
        self.counts.ones += shape.ones;
        self.width = self.width.max(width);
        self.height += 1;
        Ok(())
    }
}
