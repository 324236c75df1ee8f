//! Rows of cells, each of them a stretch of the text.

use crate::notation::text::{Span, TextError};
use crate::puzzle::PuzzleError;
use crate::puzzle::limits::MAX_LISTED;

/// Enough for the longest list of pairs with its header, and for the largest grid.
const MOST_CELLS: usize = 2 * MAX_LISTED as usize + 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A row to a line.
    Lines,
    /// All in one pair of brackets.
    OneList,
    /// Each row in brackets or quotation marks of its own.
    Lists,
}

pub struct Table<'a> {
    /// Holds all the cells.
    pub source: Span<'a>,
    pub layout: Layout,
    pub has_empty_cell: bool,
    /// Where each cell starts and ends in the source. A span would take three times the room.
    cells: Vec<[u32; 2]>,
    /// How many cells there are up to the end of each row.
    row_ends: Vec<u32>,
}

impl<'a> Table<'a> {
    pub fn new(source: Span<'a>, layout: Layout) -> Self {
        Self { source, layout, has_empty_cell: false, cells: Vec::new(), row_ends: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, cell: Span) -> Result<(), TextError> {
        if self.cells.len() == MOST_CELLS {
            return cell.fail(PuzzleError::TooManySquares);
        }
        self.has_empty_cell |= cell.text.is_empty();
        self.cells.push([cell.start, cell.end()].map(|it| (it - self.source.start) as u32));
        Ok(())
    }

    pub fn push_row(&mut self, cells: impl IntoIterator<Item = Span<'a>>) -> Result<(), TextError> {
        cells.into_iter().try_for_each(|cell| self.push(cell))?;
        self.end_row();
        Ok(())
    }

    /// The quick way through millions of numbers. Adds those that the text starts with, as long as only
    /// gaps and row ends part them, and returns how many bytes that took.
    #[inline]
    pub fn push_numbers(
        &mut self,
        text: Span,
        is_gap: impl Fn(u8) -> bool,
        ends_row: impl Fn(u8) -> bool,
    ) -> usize {
        let offset = text.start - self.source.start;
        let bytes = text.text.as_bytes();
        let mut start = 0;
        for (at, &byte) in bytes.iter().enumerate() {
            if byte.is_ascii_digit() {
                continue;
            }
            if !is_gap(byte) && !ends_row(byte) || self.cells.len() == MOST_CELLS {
                return start;
            }
            if at > start {
                self.cells.push([start, at].map(|it| (offset + it) as u32));
            }
            if ends_row(byte) {
                self.end_row();
            }
            start = at + 1;
        }
        start
    }

    /// Does nothing if no cell has come since the last row.
    #[inline]
    pub fn end_row(&mut self) {
        if self.cells.len() as u32 > self.row_ends.last().copied().unwrap_or(0) {
            self.row_ends.push(self.cells.len() as u32);
        }
    }

    /// Cuts the cells anew, into rows of this width.
    pub fn fold(&mut self, width: usize) {
        self.row_ends.clear();
        self.row_ends.extend((width..self.cells.len()).step_by(width).map(|it| it as u32));
        self.end_row();
        self.layout = Layout::Lists;
    }

    pub fn height(&self) -> usize {
        self.row_ends.len()
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.height()).map(|nth| {
            let start = nth.checked_sub(1).map_or(0, |above| self.row_ends[above]);
            Row {
                source: self.source,
                cells: &self.cells[start as usize..self.row_ends[nth] as usize],
            }
        })
    }

    /// The rows without the empty cells that a spreadsheet saves around them.
    pub fn filled_rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows().map(Row::trimmed).filter(|row| row.len() > 0)
    }

    /// All the cells, as one row.
    pub fn flattened(&self) -> Row<'_> {
        Row { source: self.source, cells: &self.cells }
    }
}

#[derive(Clone, Copy)]
pub struct Row<'t> {
    source: Span<'t>,
    cells: &'t [[u32; 2]],
}

impl<'t> Row<'t> {
    pub fn len(self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn cell(self, nth: usize) -> Span<'t> {
        let [start, end] = self.cells[nth].map(|it| it as usize);
        Span { start: self.source.start + start, text: &self.source.text[start..end] }
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Span<'t>> + Clone {
        (0..self.len()).map(move |nth| self.cell(nth))
    }

    pub fn filled_columns(self) -> impl Iterator<Item = usize> + Clone {
        (0..).zip(self.cells).filter(|(_, [start, end])| start < end).map(|(nth, _)| nth)
    }

    pub fn filled_cells(self) -> impl Iterator<Item = Span<'t>> + Clone {
        self.filled_columns().map(move |nth| self.cell(nth))
    }

    /// From the first cell to the last, with all that lies between.
    pub fn span(self) -> Span<'t> {
        match self.len() {
            0 => self.source,
            length => self.source.until(self.cell(length - 1).end()).from(self.cell(0).start),
        }
    }

    pub fn without_first(self, count: usize) -> Self {
        Self { cells: &self.cells[count.min(self.len())..], ..self }
    }

    /// Without the empty cells at its ends.
    #[inline]
    pub fn trimmed(self) -> Self {
        let is_filled = |[start, end]: &[u32; 2]| start < end;
        let first = self.cells.iter().position(is_filled).unwrap_or(0);
        let end = self.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        Self { cells: &self.cells[first..end], ..self }
    }
}
