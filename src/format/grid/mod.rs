//! Boards that are laid out row by row. We write `N` for a queen, `R` for a rook, `_` for empty and
//! `X` for blocked, with single spaces between. We also read other symbols, spreadsheets, tables,
//! arrays of rows and matrices. The pieces in a grid are read as pins.

mod borders;
mod bounds;
mod extent;
mod labels;
mod neighbours;
mod read;
mod rectangle;
mod row;
mod rows;
mod size_line;

pub(super) use read::read;
use row::Shape;
pub(super) use row::{bad_square, is_known};
pub(super) use rows::Rows;
pub(super) use size_line::take_heading;

use super::heading::bare_size;
use super::text::{Span, is_space};
use super::{Numbers, ReadOptions};
use crate::puzzle::limits::MAX_GRID_SIZE;
use crate::puzzle::{self, Piece, Placement, Puzzle, Square};
use crate::words::grouped;

/// The letter for a queen, unless the user picks another.
pub const QUEEN_LETTER: char = 'N';

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a text grid is limited to N = {}", grouped(MAX_GRID_SIZE))]
pub struct TooLarge;

pub fn check_size(puzzle: &Puzzle) -> Result<(), TooLarge> {
    if puzzle.shape().longest() <= MAX_GRID_SIZE { Ok(()) } else { Err(TooLarge) }
}

/// A lone row or column of symbols may be anything, so it is a board only if its size is given.
pub fn needs_size_line(shape: puzzle::Shape) -> bool {
    shape.shortest() == 1 && shape.longest() > 1
}

/// Draws the placement on the board, or with none the pins. Every line ends in a newline.
pub fn write(
    puzzle: &Puzzle,
    placement: Option<&Placement>,
    queen_letter: char,
) -> Result<String, TooLarge> {
    check_size(puzzle)?;
    let shape = puzzle.shape();
    if let Some(regions) = puzzle.regions() {
        return Ok(super::regions::write_grid(puzzle, regions, placement));
    }
    let letter = if puzzle.piece() == Piece::Rook { 'R' } else { queen_letter };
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
    Ok(text)
}

/// The rows of the grid that starts on the first line, if one does.
pub(super) fn find<'a>(text: Span<'a>, options: &ReadOptions) -> Option<Rows<'a>> {
    let head = text.head();
    let is_lid =
        || borders::is_edge(head) && text.after_line().skip(is_space).text.starts_with('|');
    if borders::is_rule(head) || is_lid() || head.is_blank() && !head.text.contains('\t') {
        return None;
    }
    // Prolog's last word.
    if matches!(head.text.trim(), "true." | "false.") {
        return None;
    }
    let rows = Rows::new(text);
    let mut shapes = rows.map_while(|row| row::shape(row).ok());
    let first = shapes.next()?;
    let is_told = options.ones.is_some()
        && options.size.is_some_and(|it| it.rows != it.columns && it.columns == first.width());
    let is_grid = if is_told && first.bits > 0 {
        true
    } else if first.may_be_pair() && first.bits == 2 {
        // Of rows that hold two bits, only exactly two can be a matrix. Any others are pairs.
        let is_square = shapes.next().is_some() && !rows.skip(2).take(1).any(Span::has_digit);
        is_square && (options.ones.is_some() || options.origin.is_none())
    } else if first.bits == 2 && first.symbols == 2 && !first.is_drawn {
        // `1,1,` may start a sheet, or pairs that each end in a comma.
        let starts_with_digit = |row: Span| row.text.starts_with(|it: char| it.is_ascii_digit());
        !rows.take(5).find(|&row| row::shape(row).is_err()).is_some_and(starts_with_digit)
    } else if is_list_of_columns(first, rows, options) || is_size_above_pair(first, text) {
        false
    } else if is_decoration(head) {
        shapes.next().is_some_and(|second| second.width() == first.width())
    } else {
        first.symbols > 0 || first.cells > 1
    };
    is_grid.then_some(rows)
}

/// As in `100` above `0 1`.
fn is_size_above_pair(first: Shape, text: Span) -> bool {
    let is_pair = |row: Shape| row.bits == 2 && row.may_be_pair();
    first.bits > 2
        && bare_size(text.head()).is_some_and(|it| !it.span.text.starts_with('0'))
        && first_row(text.after_line()).is_some_and(is_pair)
}

/// Whether the bits are a list of columns, as in `0 1 0 0` alone, or `1` above `3`.
fn is_list_of_columns(first: Shape, mut rows: Rows, options: &ReadOptions) -> bool {
    let row = rows.next().unwrap_or_default();
    let below = rows.next().unwrap_or_default();
    let may_be_columns = first.ones <= 1 || options.numbers == Some(Numbers::Columns);
    let is_alone = || row.has_digit() && !below.has_digit() && may_be_columns;
    let are_apart = || row.text.contains([' ', ',']) && first.width() == first.bits;
    first.bits == first.symbols
        && (first.bits == 1 && first.cells == 1 && bare_size(below).is_some_and(|it| !it.is("0"))
            || first.bits > 2 && are_apart() && is_alone())
}

pub(super) fn first_row(text: Span) -> Option<Shape> {
    row::shape(Rows::new(text).next()?).ok()
}

/// Whether the line might only underline a title, or part two boards.
pub(super) fn is_decoration(line: Span) -> bool {
    let bytes = line.text.trim().as_bytes();
    matches!(bytes, [first @ (b'-' | b'*' | b'#'), _, _, ..] if bytes.iter().all(|it| it == first))
}

#[test]
fn draws_the_placement_or_else_the_pins() {
    let puzzle = super::command::parse("nrook 2 1 1 1 --pin 2,1").unwrap();
    let placement = Placement::one_to_a_row(vec![1, 0]);
    assert_eq!(write(&puzzle, Some(&placement), QUEEN_LETTER).unwrap(), "X R\nR _\n");
    assert_eq!(write(&puzzle, None, QUEEN_LETTER).unwrap(), "X _\nR _\n");
}
