//! A table in which an empty cell is an open square, as spreadsheets and Markdown hold it.
//!
//! Only position tells where a square is, and spreadsheets drop empty rows and columns at the far edges
//! or keep others that were once used. So a sheet that is not square needs a size, and without one it
//! gets a question.

use super::board::{Ambiguity, Boards, Choice, Found, ReadOptions};
use super::definition::{Notation, Reader};
use super::drawn::{Drawing, SAMPLE, TooLarge, names, stated_shape, wrong_size};
use super::record::{List, Record};
use super::rules::write_shape;
use super::table::symbols::{Symbol, is_squares, long_bit, no_square};
use super::table::{Row, labels};
use super::text::{Span, TextError};
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::puzzle::{Shape, Square};
use crate::words::counted;

pub static NOTATION: Notation =
    Notation { id: "sheet", name: "Sheet", reader: Some(Reader::Tables(read)), writer: None };

pub(super) fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    let sheets = record.take(|list| {
        options.is_from(NOTATION.id) && list.table.height() > 0 || is_sheet(list, options)
    });
    let is_blank = |list: &List| list.table.filled_rows().next().is_none();
    // Rows of empty cells are padding, unless they are all that there is.
    let may_be_blank = boards.count == 0 && sheets.iter().all(is_blank);
    let has_size = !record.sizes.is_empty();
    for list in &sheets {
        let is_open_board =
            may_be_blank && (has_size || list.table.height() > 1 && is_square(list));
        if !is_blank(list) || is_open_board {
            boards.add(read_table(list, record, options)?);
        }
    }
    Ok(())
}

fn is_square(list: &List) -> bool {
    list.table.rows().all(|row| row.len() == list.table.height())
}

/// Whether the table has empty cells among its squares, and no symbol for an open one.
fn is_sheet(list: &List, options: &ReadOptions) -> bool {
    let is_empty = |cell: Span| cell.text.is_empty();
    let sample = || list.table.rows().take(SAMPLE);
    // A list of pairs may have empty cells after each.
    let is_numbers = |row: Row| row.len() > 1 && row.cells().all(|it| it.number().is_some());
    let is_list = || {
        list.table.filled_rows().take(SAMPLE).all(is_numbers)
            && sample().flat_map(Row::cells).any(|it| it.number() > Some(1))
    };
    if !list.table.has_empty_cell || is_list() {
        return false;
    }
    let table = labels::remove(list.table.rows().take(MAX_GRID_SIZE as usize + 3), is_squares);
    let (mut cells, mut filled, mut slips) = (0, 0, 0);
    for row in &table.rows {
        cells += row.len();
        for cell in row.filled_cells() {
            if is_open(cell) {
                return false;
            }
            filled += 1;
            slips += usize::from(!is_squares(cell));
        }
    }
    let has_inner_gap = || table.rows.iter().any(|row| row.trimmed().cells().any(is_empty));
    filled < cells && (2 * slips < cells || options.takes_any_symbol && has_inner_gap())
}

fn is_open(cell: Span) -> bool {
    let is_open_symbol = |it| matches!(Symbol::of(it), Some(Symbol::Open | Symbol::Bit(false)));
    long_bit(cell)
        .map_or_else(|| is_squares(cell) && cell.text.contains(is_open_symbol), |bit| !bit)
}

fn read_table(list: &List, record: &Record, options: &ReadOptions) -> Result<Found, TextError> {
    let mut table = labels::remove(list.table.rows(), is_squares);
    let mut width = table.rows.iter().map(|row| row.len()).max().unwrap_or(0);
    // Empty cells past the last label are no part of the board.
    if let Some(header) = table.header {
        let labels =
            header.without_first(header.len().saturating_sub(width)).filled_cells().count();
        let last_filled = table.rows.iter().filter_map(|row| row.filled_columns().last()).max();
        width = labels.max(last_filled.map_or(0, |column| column + 1));
    }
    // Markdown needs a header, even an empty one.
    if let [first, second, ..] = table.rows[..]
        && table.rows.len() == width + 1
        && first.trimmed().len() == 0
        && list.table.source.until(second.span().start).text.contains('-')
    {
        table.rows.remove(0);
    }
    let source = list.table.source;
    if table.rows.len().max(width) > MAX_GRID_SIZE as usize {
        return source.fail(TooLarge);
    }
    let extent = Shape { rows: table.rows.len() as u32, columns: width as u32 };
    let mut drawing = Drawing::new("Spreadsheet", source.start, options);
    // The corners of the rectangle that holds the filled cells.
    let mut filled: Option<[Square; 2]> = None;
    for (row, cells) in (0..).zip(&table.rows) {
        for column in cells.filled_columns() {
            let (cell, square) = (cells.cell(column), Square::new(row, column as u32));
            if drawing.add_cell(cell, square)? != 1 {
                return no_square(cell);
            }
            let [first, last] = filled.get_or_insert([square; 2]);
            first.column = first.column.min(square.column);
            *last = Square::new(row, last.column.max(square.column));
        }
    }
    let filled = filled.unwrap_or_default();
    let stated = stated_shape(record, extent)?;
    let is_confirmed = extent.rows == extent.columns || table.had_labels == [true; 2];
    let names = names(&table, list, record, extent);
    let told = options.size.filter(|it| !is_confirmed || it.rows != it.columns);
    let shape = match (stated, told) {
        // A number in a sheet's own first cell may be a slip, so it cannot make the board much larger.
        (Some(given), _)
            if given.shortest() > extent.longest()
                || given.longest() < extent.shortest() && !record.sizes.is_empty() =>
        {
            return source.fail(wrong_size(given, extent));
        }
        (Some(shape), _) | (None, Some(shape)) => shape,
        (None, None) if is_confirmed || names.is_some() => extent,
        (None, None) => return Ok(Found::Unclear(ask_size(extent, filled, options))),
    };
    if shape.longest() > MAX_GRID_SIZE {
        return source.fail(TooLarge);
    }
    let Some(corner) = corner(filled, shape) else { return source.fail(wrong_size(shape, extent)) };
    drawing.shift(corner);
    drawing.name_lines(names.filter(|_| shape == extent));
    drawing.finish(shape, false, list)
}

/// Where a board of this shape starts, if it is to hold every filled cell and lie as near to the first
/// cell as it can.
fn corner([first, last]: [Square; 2], shape: Shape) -> Option<Square> {
    let corner = Square::new(
        (last.row + 1).saturating_sub(shape.rows),
        (last.column + 1).saturating_sub(shape.columns),
    );
    (corner.row <= first.row && corner.column <= first.column).then_some(corner)
}

fn ask_size(extent: Shape, filled: [Square; 2], options: &ReadOptions) -> Ambiguity {
    let sizes = [
        (Shape::square(extent.shortest()), "without the spare empty cells"),
        (Shape::square(extent.longest()), "with open squares added"),
        (extent, "a rectangle, as it stands"),
    ];
    let choice = |(shape, change): (Shape, &str)| {
        corner(filled, shape.checked().ok()?)?;
        let options = ReadOptions { size: Some(shape), ..options.clone() };
        Some(Choice::new(
            &format!("{shape}, {change}"),
            &format!("--size {}", write_shape(shape)),
            options,
        ))
    };
    let [rows, cells] =
        [counted(extent.rows as usize, "row"), counted(extent.columns as usize, "cell")];
    let question = format!("This sheet has {rows} of {cells}. How large is the board?");
    Ambiguity { question, choices: sizes.into_iter().filter_map(choice).collect() }
}
