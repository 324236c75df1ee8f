//! The lists of squares whose notation says what they count from, so that they need no question:
//! `blocks` and `pins` in JSON and Essence, and MiniZinc's tables or its `row` and `col`.

use super::fields::List;
use super::names::{Role, Setting};
use super::settings::Record;
use crate::notation::board::{Marks, Meaning, Origin, Parsed, read_square};
use crate::notation::table::Layout;
use crate::notation::text::{Quoted, Span, TextError};
use crate::puzzle::Square;
use crate::words::counted;

/// Whether the list is one of these. A list of columns is one only beside a list of rows.
pub fn is_counted(list: &List) -> bool {
    list.origin.is_some() && list.role != Some(Role::Columns) && list.role != Some(Role::Diagonals)
}

/// Takes such lists out of the record, and adds their squares to a board whose shape is known.
pub fn add(record: &mut Record, board: &mut Parsed) -> Result<(), TextError> {
    if let Some(rows) = record.take_only(Role::Rows)? {
        let Some(columns) = record.take_only(Role::Columns)? else {
            return rows.place().fail("these rows have no list of columns");
        };
        let [rows, columns] = [&rows, &columns].map(|list| list.table.flattened());
        if rows.len() != columns.len() {
            let cause = format!(
                "there are {} and {}",
                counted(rows.len(), "row"),
                counted(columns.len(), "column")
            );
            return columns.span().fail(cause);
        }
        check_count(record, rows.len())?;
        let squares = rows
            .cells()
            .zip(columns.cells())
            .map(|(row, column)| read_square([row, column], Origin::One, board.shape));
        put(board, None, squares.collect::<Result<_, _>>()?, rows.span())?;
    }
    for list in record.take(is_counted) {
        let origin = list.origin.expect("only such lists are counted");
        let cells = pairs_of(&list)?;
        let mut squares = Vec::with_capacity(cells.len());
        for pair in cells {
            squares.push(read_square(pair, origin, board.shape)?);
        }
        put(board, list.role.and_then(Role::meaning), squares, list.place())?;
    }
    Ok(())
}

/// Squares with no meaning are marks, which the options or a question settle.
pub fn put(
    board: &mut Parsed,
    meaning: Option<Meaning>,
    mut squares: Vec<Square>,
    place: Span,
) -> Result<(), TextError> {
    match meaning {
        Some(Meaning::Blocked) if board.blocked.is_empty() => board.blocked = squares,
        Some(Meaning::Blocked) => board.blocked.append(&mut squares),
        Some(Meaning::Pinned) => {
            board.pins.append(&mut squares);
            board.offset = place.start;
        }
        Some(Meaning::Open) | None if board.marks.len() > 0 => {
            return place
                .fail("a board takes only one list of open squares, or of squares with no name");
        }
        Some(Meaning::Open) | None => board.marks = Marks::plain(squares, meaning),
    }
    Ok(())
}

/// The cells, two by two. An inner list may hold only one pair, or a matrix would pass for pairs.
pub fn pairs_of<'t>(
    list: &'t List,
) -> Result<impl ExactSizeIterator<Item = [Span<'t>; 2]>, TextError> {
    let cells = list.table.flattened();
    let is_pair = |length| length == 2 || list.table.layout == Layout::OneList && length % 2 == 0;
    match list.table.rows().find(|row| !is_pair(row.len())) {
        Some(row) => row.span().unexpected("a pair of whole numbers"),
        None => {
            Ok((0..cells.len() / 2).map(move |nth| [cells.cell(2 * nth), cells.cell(2 * nth + 1)]))
        }
    }
}

/// Compares the length of a list with the `m` that the record gives.
pub fn check_count(record: &Record, listed: usize) -> Result<(), TextError> {
    match record.value(Setting::Count)? {
        Some(count) if count.number() != Some(listed as u32) => count
            .fail(format!("the list's length is given as {}, but is {listed}", Quoted(count.text))),
        _ => Ok(()),
    }
}
