//! The numbers or names that people give to the rows and the columns of a grid.

use std::collections::HashSet;

use super::cells::Row;
use super::split;
use super::symbols::{has_common_letter, is_squares};
use crate::notation::text::{Span, printable};

/// In characters. A longer name is cut short.
const LONGEST_NAME: usize = 200;

pub struct Unlabelled<'t> {
    pub rows: Vec<Row<'t>>,
    /// Whether the rows had labels, and whether the columns had.
    pub had_labels: [bool; 2],
    /// The labels of the columns, if they stand above the rows.
    pub header: Option<Row<'t>>,
    /// Before any labels were taken off.
    first_column: Vec<Span<'t>>,
}

impl Unlabelled<'_> {
    /// The labels of the rows and of so many columns, if each has one and they do not all merely count.
    /// A header of words is no part of its table, so it comes as the `title`.
    pub fn names(&self, title: Option<Span>, columns: usize) -> Option<[Vec<String>; 2]> {
        let title = title.and_then(|it| split::table(it, |_| false).ok());
        let header =
            self.header.or_else(|| title.as_ref()?.rows().next()).filter(|_| self.had_labels[0])?;
        let corner = usize::from(header.len() > columns);
        let top = Vec::from_iter(header.without_first(corner).trimmed().cells());
        let are_names = top.len() == columns
            && top.iter().all(|it| !it.text.is_empty())
            && !(are_counting(&top) && are_counting(&self.first_column));
        let name = |cell: &Span| printable(cell.text, LONGEST_NAME);
        are_names.then(|| [&self.first_column, &top].map(|cells| cells.iter().map(name).collect()))
    }
}

/// Takes off the first column if it names the rows, and the first and last rows if they name the
/// columns. `is_data` says of a cell that it could be a square.
pub fn remove<'t>(
    rows: impl Iterator<Item = Row<'t>>,
    is_data: impl Fn(Span) -> bool,
) -> Unlabelled<'t> {
    let mut rows = Vec::from_iter(rows);
    let is_header = |row: &Row| {
        // The corner may hold a name for the labels.
        let mut labels = Vec::from_iter(row.filled_cells().take(1_000));
        are_labels(&labels, 2, &is_data)
            || labels.len() > 3 && are_labels(&labels.split_off(1), 3, &is_data)
    };
    let is_filled = |row: &Row| row.trimmed().len() > 0;
    let top = rows.iter().position(is_filled).filter(|&nth| {
        nth + 1 < rows.len()
            && rows[nth].filled_cells().count() + 2
                > rows[nth + 1].trimmed().len().max(rows[nth].len() - 1)
            && is_header(&rows[nth])
    });
    let header = top.and_then(|nth| rows.drain(..=nth).next_back());
    let footer = rows.pop_if(|row| {
        row.filled_cells().map(|it| it.text.to_lowercase()).take(3).eq(["a", "b", "c"])
            && is_header(row)
    });

    let filled = || rows.iter().copied().filter(is_filled);
    let first_column = Vec::from_iter(filled().map(|row| row.cell(0)));
    let fewest =
        if header.is_some() || first_column.iter().all(|it| it.text.len() > 2) { 2 } else { 3 };
    // Words that each end in a comma are a list, and no sheet of one open column.
    let is_list =
        header.is_none() && filled().all(|row| row.len() == 2 && row.trimmed().len() == 1);
    let has_row_labels = filled().all(|row| row.len() > 1)
        && !is_list
        && are_labels(&first_column, fewest, &is_data);
    if has_row_labels {
        rows = filled().map(|row| row.without_first(1)).collect();
    }
    Unlabelled {
        rows,
        had_labels: [has_row_labels, header.or(footer).is_some()],
        header,
        first_column,
    }
}

/// Whether they are numbers or letters that count up or down.
fn are_counting(cells: &[Span]) -> bool {
    let value = |cell: &Span| {
        let letter = || cell.text.parse::<char>().ok().filter(char::is_ascii_alphabetic);
        cell.number().map(i64::from).or_else(|| Some(u32::from(letter()?).into()))
    };
    Option::<Vec<i64>>::from_iter(cells.iter().map(value)).is_some_and(|it| {
        [1, -1].iter().any(|step| it.windows(2).all(|two| two[1] - two[0] == *step))
    })
}

/// Labels differ from each other. They count, or else none of them could be a square.
fn are_labels(cells: &[Span], fewest: usize, is_data: impl Fn(Span) -> bool) -> bool {
    let is_name = |cell: &Span| {
        (!is_data(*cell) || has_common_letter(cell.text))
            && cell
                .text
                .contains(|it: char| it.is_alphabetic() || it == char::REPLACEMENT_CHARACTER)
    };
    let are_names = || {
        cells.iter().all(is_name)
            && HashSet::<_>::from_iter(cells.iter().map(|it| it.text)).len() == cells.len()
    };
    cells.len() >= fewest
        && (are_counting(cells) && !cells.iter().all(|it| is_squares(*it)) || are_names())
}
