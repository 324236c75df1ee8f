//! Reads a grid in two passes: one measures it and checks the limits, and one keeps its squares.

use super::bounds::{self, Bounds, Fit};
use super::extent::{Extent, SymbolCounts};
use super::row::{self, Symbol};
use super::rows::Rows;
use crate::format::draft::Draft;
use crate::format::found::Found;
use crate::format::heading::{Heading, is_prose};
use crate::format::marks::Marks;
use crate::format::text::{Kind, TextError, Tokens, is_space};
use crate::format::{Ambiguity, Choice, Meaning, Origin, ReadOptions};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Shape, Square};

/// The board, unless the rows are only the empty ones of a sheet, and the byte after the last row.
pub fn read(
    rows: Rows,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<(Option<Found>, usize), TextError> {
    let sides = bounds::stated_sides(heading, options);
    let extent = Extent::measure(rows, sides)?;
    let is_as_stated = sides == Some(extent.shape());
    let end = if rows.is_bracketed() { past_bracket(rows, extent.end)? } else { extent.end };
    let is_open_board = extent.width == extent.height && (extent.width > 2 || rows.rest.start == 0);
    if extent.height == 0 || extent.marked.is_none() && !is_open_board && !is_as_stated {
        return Ok((None, end));
    }
    // One symbol among words is a bullet or a signature.
    let is_lone = extent.width == 1 && extent.height == 1 && heading.size.is_none();
    let has_prose =
        || heading.title.is_some() || is_prose(rows.rest.from(end).skip(is_space).head());
    if is_lone && !rows.is_bracketed() && has_prose() {
        return Ok((None, end));
    }
    let bounds = match bounds::find(rows, &extent, heading, options)? {
        Fit::Certain(bounds) => bounds,
        Fit::Unclear(ambiguity) => return Ok((Some(Found::Unclear(ambiguity)), end)),
    };
    // Beside an X or a queen and with no 1 anywhere, a 0 can only be an open square.
    let SymbolCounts { marks, zeros, ones } = extent.counts;
    let is_matrix = ones > 0 || zeros > 0 && marks == 0;
    let board = match options.ones.or(options.marks).filter(|_| is_matrix) {
        None if is_matrix => Found::Unclear(ask_ones(
            bounds.shape == Shape::square(2) && starts_with_pair(rows),
            options,
        )),
        meaning => {
            let mut draft = gather(rows, &extent, bounds, meaning)?;
            draft.piece = draft.piece.or(heading.piece);
            draft.is_shape_unconfirmed =
                !extent.is_sheet && extent.width != extent.height && !is_as_stated;
            Found::Draft(draft)
        }
    };
    Ok((Some(board), end))
}

fn past_bracket(rows: Rows, end: usize) -> Result<usize, TextError> {
    let token = Tokens::new(rows.rest.from(end)).peek();
    if token.kind == Kind::Close {
        Ok(token.span.end())
    } else {
        token.unexpected("a row or a closing bracket")
    }
}

/// `ones` is none unless the grid is a matrix.
fn gather(
    rows: Rows,
    extent: &Extent,
    bounds: Bounds,
    ones: Option<Meaning>,
) -> Result<Draft, TextError> {
    let counts = &extent.counts;
    let open_ones = if ones == Some(Meaning::Open) { counts.ones } else { 0 };
    if counts.marks + counts.ones - open_ones > MAX_LISTED {
        return rows.rest.fail(PuzzleError::TooManySquares);
    }
    let mut draft = Draft::new(match ones {
        None if extent.is_sheet => "Spreadsheet",
        None => "Text grid",
        Some(Meaning::Blocked) => "Matrix with 1 for blocked",
        Some(Meaning::Open) => "Matrix with 1 for open",
        Some(Meaning::Pinned) => "Matrix with 1 for a piece",
    });
    draft.shape = bounds.shape;
    draft.offset = rows.rest.start;
    // A matrix with no 1 at all has no open square, if that is what a 1 marks.
    if ones.is_some() {
        draft.marks = Marks::plain(Vec::new(), ones);
    }
    let mut symbols = Vec::new();
    let mut index = 0;
    for text in rows.take_while(|row| row.start < extent.end) {
        symbols.clear();
        let shape = row::read(text, &mut |cell, symbol| symbols.push((cell, symbol)))?;
        for (nth, &(cell, symbol)) in (0..).zip(&symbols) {
            let column = if extent.is_sheet { cell - bounds.left } else { nth };
            let square = Square::new(index - bounds.top, column);
            match symbol {
                Symbol::Pin(piece) if *draft.piece.get_or_insert(piece) != piece => {
                    return text.fail("the grid holds both queens and rooks");
                }
                Symbol::Pin(_) => draft.pins.push(square),
                Symbol::Mark(_) if ones.is_some() => draft.blocked.push(square),
                Symbol::Mark(symbol) => draft.marks.add(symbol, square),
                Symbol::Bit(true) => draft.marks.add(Marks::PLAIN, square),
                Symbol::Open | Symbol::Bit(false) => {}
            }
        }
        index += u32::from(extent.is_row(shape));
    }
    Ok(draft)
}

fn starts_with_pair(mut rows: Rows) -> bool {
    let mut tokens = Tokens::new(rows.next().unwrap_or_default());
    tokens.next().number().is_some() && tokens.next().number().is_some()
}

fn ask_ones(may_be_pairs: bool, options: &ReadOptions) -> Ambiguity {
    let meaning = |ones| ReadOptions { ones: Some(ones), ..options.clone() };
    let mut choices = vec![
        Choice::new("A blocked square", "--ones blocked", meaning(Meaning::Blocked)),
        Choice::new(
            "An open square, and the rest are blocked",
            "--ones open",
            meaning(Meaning::Open),
        ),
        Choice::new("A pinned piece", "--ones pinned", meaning(Meaning::Pinned)),
    ];
    if may_be_pairs && options.origin.is_none() {
        let options = ReadOptions { origin: Some(Origin::Zero), ..options.clone() };
        choices.push(Choice::new(
            "Nothing: these are two pairs, counted from 0",
            "--origin 0",
            options,
        ));
    }
    Ambiguity { question: "This is a matrix of 0s and 1s. What does a 1 mark?".into(), choices }
}
