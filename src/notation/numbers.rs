//! The numbers of a table, before it is known whether they are pairs or columns.

use std::ops::Range;

use super::board::{Origin, read_square};
use super::record::{List, Record};
use super::table::{Layout, Table};
use super::text::{Span, TextError};
use crate::puzzle::{Shape, Square};

/// Whether the table is numbers, but for a slip or two.
pub fn is_numbers(list: &List) -> bool {
    let cells = || list.table.flattened().filled_cells().take(50);
    let numbers = cells().filter(|&it| digits(&list.table, it).number().is_some()).count();
    numbers > 0 && 2 * numbers >= cells().count()
}

/// Whether the first row parts its numbers in two ways, as `1,2 3,4` does.
pub fn has_mixed_gaps(table: &Table) -> bool {
    let Some(row) = table.filled_rows().next().filter(|row| row.len() > 2) else { return false };
    let mark = |nth| {
        let gap = row.span().until(row.cell(nth + 1).start).from(row.cell(nth).end());
        gap.text.chars().find(|it| matches!(it, ',' | ';' | '|' | ':'))
    };
    mark(0) != mark(1)
}

/// Several rows of several numbers are a table of something else, unless they show their pairs or have
/// a count above them.
pub fn is_laid_out_as_pairs(table: &Table, record: &Record) -> bool {
    let is_one_row = table.height() == 1
        || table.layout == Layout::OneList && !table.source.text.contains([';', '|']);
    table.flattened().len() > 1
        && (is_one_row
            || table.filled_rows().take(10).any(|row| row.len() == 2)
            || record.sizes.len() == 2
            || has_mixed_gaps(table))
}

/// Pairs in brackets may label their numbers, as in `(P1,J2)`.
fn digits<'a>(table: &Table, cell: Span<'a>) -> Span<'a> {
    let is_pair = table.layout != Layout::Lines
        && table.source.text.starts_with('(')
        && table.rows().take(1).all(|row| row.len() == 2);
    if is_pair { cell.skip(|it| it.is_ascii_uppercase()) } else { cell }
}

pub struct Run<'r> {
    pub numbers: Vec<u32>,
    /// How many numbers each row holds, if that is the same for all.
    pub width: Option<usize>,
    /// N and the count, if they stand above the table. They are the first two numbers.
    header: &'r [Span<'r>],
    table: &'r Table<'r>,
}

impl<'r> Run<'r> {
    pub fn new(record: &'r Record, list: &'r List) -> Result<Self, TextError> {
        let table = &list.table;
        let header = match &record.sizes[..] {
            [] | [_] => &[],
            header @ [_, _] => header,
            [_, _, third, ..] => return third.fail("this number has no partner"),
        };
        let mut numbers = Vec::with_capacity(header.len() + table.flattened().len());
        for cell in header.iter().copied().chain(table.flattened().filled_cells()) {
            numbers.push(match cell.number() {
                Some(number) => number,
                None => digits(table, cell)
                    .number()
                    .map_or_else(|| cell.unexpected("a whole number"), Ok)?,
            });
        }
        let mut width = (!header.is_empty()).then_some(header.len());
        let mut is_ragged = false;
        for row in table.filled_rows() {
            if table.has_empty_cell && row.filled_columns().count() < row.len() {
                return row.span().fail("this row of numbers has an empty cell");
            }
            is_ragged |= *width.get_or_insert(row.len()) != row.len();
        }
        // A long list may be wrapped at any width.
        let is_one_row = table.layout == Layout::OneList
            && header.is_empty()
            && (is_ragged || width != Some(2) && !table.source.text.contains([';', '|']));
        let width = if is_one_row { Some(numbers.len()) } else { width.filter(|_| !is_ragged) };
        Ok(Self { numbers, width, header, table })
    }

    /// Finds a number again, to point at it.
    pub fn cell(&self, nth: usize) -> Span<'r> {
        let cells = self.table.flattened();
        match nth.checked_sub(self.header.len()) {
            None => self.header[nth],
            Some(nth) if cells.len() + self.header.len() == self.numbers.len() => {
                digits(self.table, cells.cell(nth))
            }
            Some(nth) => cells.filled_cells().nth(nth).expect("each number has its cell"),
        }
    }

    pub fn pairs(&self) -> &[[u32; 2]] {
        self.numbers.as_chunks().0
    }

    /// Whether the second number is how many pairs follow it.
    pub fn has_count(&self) -> bool {
        self.pairs()
            .first()
            .is_some_and(|&[size, count]| size > 0 && count as usize == self.pairs().len() - 1)
    }

    /// A pair keeps to its row, or one missing number would shift all the rest.
    pub fn check_pairs(&self) -> Result<(), TextError> {
        if self.width == Some(2) {
            return Ok(());
        }
        let is_one_row = self.width == Some(self.numbers.len());
        let odd = self
            .table
            .filled_rows()
            .find(|row| row.len() % 2 == 1 && (!is_one_row || self.numbers.len() % 2 == 1));
        odd.map_or(Ok(()), |row| {
            row.cell(row.len() - 1).fail("the last number of this line has no partner")
        })
    }

    pub fn is_paired(&self) -> bool {
        self.check_pairs().is_ok()
    }

    /// The squares of some of the pairs.
    pub fn squares(
        &self,
        pairs: Range<usize>,
        origin: Origin,
        shape: Shape,
        is_column_first: bool,
    ) -> Result<Vec<Square>, TextError> {
        let order = [usize::from(is_column_first), usize::from(!is_column_first)];
        let mut squares = Vec::with_capacity(pairs.len());
        for pair in pairs {
            let [row, column] =
                order.map(|nth| self.numbers[2 * pair + nth].wrapping_sub(origin as u32));
            squares.push(match Square::new(row, column) {
                square if shape.contains(square) => square,
                // The cells say which number is off the board, and where it stands.
                _ => read_square(order.map(|nth| self.cell(2 * pair + nth)), origin, shape)?,
            });
        }
        Ok(squares)
    }
}
