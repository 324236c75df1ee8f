//! A table with a symbol for every square. We write a letter for each piece, `_` for open and `X` for
//! blocked, with single spaces between. The pieces in a grid are read as pins.

use super::board::{Boards, Found, ReadOptions};
use super::definition::{Notation, Reader, Subject, WriteError, Writer};
use super::drawn::{Drawing, TooLarge, describe, is_drawing, names, stated_shape, wrong_size};
use super::record::{List, Record};
use super::rules::write_shape;
use super::table::symbols::{is_squares, is_word, long_bit, no_square};
use super::table::{Layout, Row, labels};
use super::text::{Quoted, TextError};
use super::{regions, sheet};
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::puzzle::{Piece, Placement, Puzzle, Shape, Square};
use crate::words::counted;

pub static NOTATION: Notation = Notation {
    id: "grid",
    name: "Grid",
    reader: Some(Reader::Tables(read)),
    writer: Some(Writer {
        purpose: Some("Plain text. Pieces read back as pins."),
        shows_answer: true,
        largest: MAX_GRID_SIZE,
        check,
        ..Writer::of(write)
    }),
};

/// The letter for a queen, unless the user picks another.
pub const QUEEN_LETTER: char = 'N';

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    // What `--to grid` writes may be regions, and people call a sheet a grid too.
    if options.is_from(NOTATION.id) {
        if !options.takes_any_symbol {
            regions::read(record, boards)?;
        }
        sheet::read(record, boards)?;
    }
    let is_one_bit = |list: &List| {
        list.table.flattened().len() == 1 && is_squares(list.table.flattened().cell(0))
    };
    let is_sized = !record.sizes.is_empty() && record.sizes.iter().all(|it| it.text == "1");
    for mut list in record.take(|list| {
        options.is_from(NOTATION.id) && list.table.height() > 0
            || is_drawing(list, options)
            || is_sized && is_one_bit(list)
    }) {
        fold_flat_matrix(&mut list);
        if let Some(found) = read_table(&list, record, options)? {
            boards.add(found);
        }
    }
    Ok(())
}

/// N² bits in one list are a matrix, row by row.
fn fold_flat_matrix(list: &mut List) {
    let cells = list.table.flattened();
    let size = cells.len().isqrt();
    let is_flat = list.table.height() == 1
        || list.table.layout == Layout::OneList && list.table.height() == cells.len();
    if is_flat
        && size > 2
        && size * size == cells.len()
        && cells.cells().all(|it| it.number().is_some())
    {
        list.table.fold(size);
    }
}

/// None for a divider, a bullet or a signature.
fn read_table(
    list: &List,
    record: &Record,
    options: &ReadOptions,
) -> Result<Option<Found>, TextError> {
    let table = labels::remove(list.table.rows(), is_squares);
    let rows =
        Vec::from_iter(table.rows.iter().map(|row| row.trimmed()).filter(|row| row.len() > 0));
    let mut drawing = Drawing::new("Text grid", list.table.source.start, options);
    let mut shape = Shape::default();
    for &row in &rows {
        let width = read_row(row, shape.rows, &mut drawing)?;
        if shape.rows > 0 && width != shape.columns {
            let squares = counted(width as usize, "square");
            return row
                .span()
                .fail(format!("this row has {squares}, but the first has {}", shape.columns));
        }
        if shape.rows == MAX_GRID_SIZE {
            return row.span().fail(TooLarge);
        }
        shape = Shape { rows: shape.rows + 1, columns: width };
    }
    let Some(last) = rows.last().map(|row| row.span()).filter(|_| shape.columns > 0) else {
        return Ok(None);
    };
    // The corner may have a label too.
    let labels = table.header.map(|it| it.filled_cells().count() as u32);
    if let Some(count) = labels
        .filter(|&it| it != shape.columns && (it != shape.columns + 1 || !table.had_labels[0]))
    {
        let squares = counted(shape.columns as usize, "square");
        return rows[0]
            .span()
            .fail(format!("{count} columns have labels, but this row has {squares}"));
    }
    let stated = stated_shape(record, shape)?;
    if let Some(given) = stated.filter(|&it| it != shape) {
        return last.fail(wrong_size(given, shape));
    }
    let is_confirmed = stated.or(options.size) == Some(shape);
    if !is_confirmed && list.table.layout == Layout::Lines {
        let is_one_sign = |row: &Row| {
            row.span().text.chars().all(|it| it == ' ' || row.span().text.starts_with(it))
        };
        let is_ornament =
            shape.rows == 1 && is_one_sign(&rows[0]) && last.text.starts_with(['*', '-', '#', '_']);
        let is_signature = shape.area() == 1 && !record.others.is_empty();
        if is_ornament && shape.columns > 2 || is_signature {
            return Ok(None);
        }
        check_rectangle(&rows, shape)?;
    }
    drawing.name_lines(names(&table, list, record, shape));
    drawing.finish(shape, !is_confirmed && shape.rows != shape.columns, list).map(Some)
}

/// Returns how many squares the row has.
fn read_row(row: Row, index: u32, drawing: &mut Drawing) -> Result<u32, TextError> {
    let mut width = 0;
    for cell in row.cells() {
        if cell.text.is_empty() {
            return cell
                .fail("this row has empty cells, but the grid spells out other open squares");
        }
        // Bits either all touch or all stand apart: `10 1` is two numbers.
        if row.len() > 1 && cell.text.len() > 1 && cell.has_digit() && long_bit(cell).is_none() {
            return cell.unexpected("0 or 1 in a matrix");
        }
        width += drawing.add_cell(cell, Square::new(index, width))?;
    }
    Ok(width)
}

/// A square grid shows by its shape that it is whole. A rectangle with no size has to be plain.
fn check_rectangle(rows: &[Row], shape: Shape) -> Result<(), TextError> {
    let advice = format!("if that is a board, put the line {} above it", write_shape(shape));
    let is_dashes = |row: &&Row| row.cells().all(|cell| cell.text.bytes().all(|it| it == b'-'));
    let has_open_dashes =
        || rows.iter().any(|row| !is_dashes(&row) && row.span().text.contains('-'));
    match rows.iter().find(is_dashes) {
        _ if shape.rows == shape.columns => Ok(()),
        _ if needs_size_line(shape) => {
            rows[0].span().fail(format!("{}; {advice}", describe(shape)))
        }
        Some(row) if !has_open_dashes() => row.span().fail(format!(
            "this line of dashes may be a row or only a rule; with it {}, and {advice}",
            describe(shape)
        )),
        _ => Ok(()),
    }
}

/// Says why no notation has read the table.
pub(super) fn explain_unread(list: &List) -> Result<(), TextError> {
    let rows = Vec::from_iter(list.table.filled_rows().take(2));
    let first = rows.first().map_or(list.table.source, |row| row.span());
    let is_drawn = rows.len() > 1
        && rows.iter().flat_map(|row| row.cells()).all(|it| !it.has_digit() && !is_word(it));
    let slip = rows
        .iter()
        .flat_map(|row| row.cells())
        .flat_map(|it| it.characters())
        .find(|it| !is_squares(*it));
    match (list.name, slip) {
        (Some(name), _) => name.fail(format!(
            "the table {} is not in any notation that can be read",
            Quoted(name.text)
        )),
        (None, Some(slip)) if is_drawn => no_square(slip),
        (None, _) if list.table.flattened().len() == 1 && first.number().is_some() => {
            first.fail("expected rows or pairs after the size")
        }
        (None, _) => first.fail(format!(
            "the table that starts with {} is not in any notation that can be read",
            Quoted(first.line().text)
        )),
    }
}

/// A lone row or column of symbols may be anything, so it is a board only if its size is given.
fn needs_size_line(shape: Shape) -> bool {
    shape.shortest() == 1 && shape.longest() > 1
}

/// A grid with an answer on it is a picture of that answer, and needs no rules.
fn check(subject: Subject) -> Result<Option<&'static str>, WriteError> {
    let Subject { puzzle, answer, .. } = subject;
    let has_pins = !puzzle.pins().is_empty();
    Ok(match subject.check_usual_rules(NOTATION.name) {
        Err(error) if answer.is_none() => return Err(error),
        Err(_) => Some("A grid shows the pieces, but it does not keep the rules."),
        Ok(()) if answer.is_some() && has_pins => {
            Some("A grid cannot tell the pins from the other pieces.")
        }
        Ok(()) if answer.is_none() && !has_pins => match puzzle.piece() {
            Piece::Queen | Piece::Star => None,
            Piece::Rook => Some("A grid with no piece on it cannot say that the piece is a rook."),
            _ => Some("A grid with no piece on it cannot say which piece it is for."),
        },
        Ok(()) => None,
    })
}

fn write(subject: Subject) -> Result<String, WriteError> {
    let Subject { puzzle, answer, .. } = subject;
    let shape = puzzle.shape();
    let heading = match puzzle.regions() {
        Some(regions) => regions::write_heading(regions, subject.is_per_evident),
        None => needs_size_line(shape).then(|| write_shape(shape)),
    };
    Ok(heading.map(|line| line + "\n").unwrap_or_default() + &draw(puzzle, answer, QUEEN_LETTER))
}

pub fn check_size(puzzle: &Puzzle) -> Result<(), TooLarge> {
    if puzzle.shape().longest() <= MAX_GRID_SIZE { Ok(()) } else { Err(TooLarge) }
}

/// The placement on the board, or with none the pins. Every line ends in a newline.
pub fn draw(puzzle: &Puzzle, placement: Option<&Placement>, queen_letter: char) -> String {
    let shape = puzzle.shape();
    if let Some(regions) = puzzle.regions() {
        return regions::draw(puzzle, regions, placement);
    }
    let letter = match puzzle.piece() {
        Piece::Queen | Piece::Star => queen_letter,
        Piece::Rook => 'R',
        Piece::King => 'K',
        // The problemists' letter, since N is the queen here.
        Piece::Knight => 'S',
        Piece::Bishop => 'B',
    };
    let mut text = String::with_capacity(2 * shape.area() as usize);
    for row in 0..shape.rows {
        for column in 0..shape.columns {
            let square = Square::new(row, column);
            let has_piece =
                placement.map_or_else(|| puzzle.is_pinned(square), |it| it.contains(square));
            text.push(match (has_piece, puzzle.blocked().contains(square)) {
                (true, _) => letter,
                (false, true) => 'X',
                (false, false) => '_',
            });
            text.push(if column + 1 < shape.columns { ' ' } else { '\n' });
        }
    }
    text
}

#[test]
fn draws_the_placement_or_else_the_pins() {
    let puzzle = super::command::parse("nrook 2 1 1 1 --pin 2,1").unwrap();
    let placement = Placement::one_to_a_row(vec![1, 0]);
    assert_eq!(draw(&puzzle, Some(&placement), QUEEN_LETTER), "X R\nR _\n");
    assert_eq!(draw(&puzzle, None, QUEEN_LETTER), "X _\nR _\n");
}
