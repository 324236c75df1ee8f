//! Reads a grid in two passes: one measures it and checks the limits, and one keeps its squares.

use super::bounds::{self, Bounds, Fit};
use super::extent::{Extent, SymbolCounts};
use super::row::{self, Symbol};
use super::rows::Rows;
use crate::format::draft::{Draft, Role};
use crate::format::found::Found;
use crate::format::heading::Heading;
use crate::format::text::{Kind, TextError, Tokens};
use crate::format::{Ambiguity, Choice, Ones, Origin, ReadOptions};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Shape, Square, SquareSet};

/// The board, unless the rows are only the empty ones of a sheet, and the byte after the last row.
pub fn read(
    rows: Rows,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<(Option<Found>, usize), TextError> {
    let extent = Extent::measure(rows)?;
    let end = if rows.is_bracketed() { past_bracket(rows, extent.end)? } else { extent.end };
    let is_open_board = extent.width == extent.height && (extent.width > 2 || rows.rest.start == 0);
    if extent.height == 0 || extent.marked.is_none() && !is_open_board {
        return Ok((None, end));
    }
    let bounds = match bounds::find(rows.rest, &extent, heading, options)? {
        Fit::Certain(bounds) => bounds,
        Fit::Unclear(ambiguity) => return Ok((Some(Found::Unclear(ambiguity)), end)),
    };
    // Beside an X or a queen and with no 1 anywhere, a 0 can only be an open square.
    let SymbolCounts { marks, zeros, ones } = extent.counts;
    let is_matrix = ones > 0 || zeros > 0 && marks == 0;
    let board = match options.ones.filter(|_| is_matrix) {
        None if is_matrix => {
            Found::Unclear(ask_ones(bounds.size == 2 && starts_with_pair(rows), options))
        }
        meaning => {
            let mut draft = gather(rows, &extent, bounds, meaning)?;
            draft.piece = draft.piece.or(heading.piece);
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

fn gather(
    rows: Rows,
    extent: &Extent,
    bounds: Bounds,
    meaning: Option<Ones>,
) -> Result<Draft, TextError> {
    let SymbolCounts { marks, ones, .. } = extent.counts;
    let listed = if meaning == Some(Ones::Open) { bounds.size.pow(2) - ones } else { marks + ones };
    if listed > MAX_LISTED {
        return rows.rest.fail(PuzzleError::TooManySquares);
    }
    let mut draft = Draft::new(match meaning {
        None if extent.is_sheet => "Spreadsheet",
        None => "Text grid",
        Some(Ones::Blocked) => "Matrix with 1 for blocked",
        Some(Ones::Open) => "Matrix with 1 for open",
        Some(Ones::Pinned) => "Matrix with 1 for a piece",
    });
    draft.size = bounds.size;
    let mut symbols = Vec::new();
    let mut open = Vec::new();
    let mut index = 0;
    for text in rows.take_while(|row| row.start < extent.end) {
        symbols.clear();
        let shape = row::read(text, &mut |cell, symbol| symbols.push((cell, symbol)))?;
        for (nth, &(cell, symbol)) in (0..).zip(&symbols) {
            let column = if extent.is_sheet { cell - bounds.left } else { nth };
            let square = Square::new(index - bounds.top, column);
            if let Symbol::Pin(piece) = symbol
                && *draft.piece.get_or_insert(piece) != piece
            {
                return text.fail("the grid holds both queens and rooks");
            }
            match (symbol, meaning) {
                (Symbol::Pin(_), _) | (Symbol::Bit(true), Some(Ones::Pinned)) => {
                    draft.add(Role::Pinned, square, text.start)?;
                }
                (Symbol::Bit(true), Some(Ones::Open)) => open.push(square),
                (Symbol::Blocked | Symbol::Bit(true), _) => draft.blocked.push(square),
                (Symbol::Open | Symbol::Bit(false), _) => {}
            }
        }
        index += u32::from(extent.is_row(shape));
    }
    if meaning == Some(Ones::Open) {
        open.extend(&draft.pins);
        draft.blocked =
            SquareSet::new(Shape::square(bounds.size), &open).inverted().iter().collect();
    }
    Ok(draft)
}

fn starts_with_pair(mut rows: Rows) -> bool {
    let mut tokens = Tokens::new(rows.next().unwrap_or_default());
    tokens.next().number().is_some() && tokens.next().number().is_some()
}

fn ask_ones(may_be_pairs: bool, options: &ReadOptions) -> Ambiguity {
    let choice = |label: &str, flags: &str, options| Choice {
        label: label.into(),
        options,
        flags: flags.into(),
    };
    let meaning = |ones| ReadOptions { ones: Some(ones), ..options.clone() };
    let mut choices = vec![
        choice("A blocked square", "--ones blocked", meaning(Ones::Blocked)),
        choice("An open square, and the rest are blocked", "--ones open", meaning(Ones::Open)),
        choice("A pinned piece", "--ones pinned", meaning(Ones::Pinned)),
    ];
    if may_be_pairs && options.origin.is_none() {
        let options = ReadOptions { origin: Some(Origin::Zero), ..options.clone() };
        choices.push(choice("Nothing: these are two pairs, counted from 0", "--origin 0", options));
    }
    Ambiguity { question: "This is a matrix of 0s and 1s. What does a 1 mark?".into(), choices }
}
