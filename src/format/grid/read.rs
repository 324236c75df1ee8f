//! Reads a grid in two passes: one measures it and checks the limits, and one keeps its squares.

use super::extent::{Census, Extent};
use super::frame::{self, Fit, Frame};
use super::row::{self, Symbol};
use super::rows::Rows;
use crate::format::draft::{Draft, Role};
use crate::format::heading::Heading;
use crate::format::shelf::Board;
use crate::format::text::{Kind, TextError, Tokens};
use crate::format::{Ambiguity, Choice, Hints, Ones, Origin};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Square, SquareSet};

/// The board, unless the rows are only the empty ones of a sheet, and the byte after the last row.
pub fn read(
    rows: Rows,
    heading: &Heading,
    hints: &Hints,
) -> Result<(Option<Board>, usize), TextError> {
    let extent = Extent::measure(rows)?;
    let end = if rows.is_bracketed() { past_bracket(rows, extent.end)? } else { extent.end };
    let is_open_board = extent.width == extent.height && (extent.width > 2 || rows.rest.start == 0);
    if extent.height == 0 || extent.marked.is_none() && !is_open_board {
        return Ok((None, end));
    }
    let frame = match frame::find(rows.rest, &extent, heading, hints)? {
        Fit::Certain(frame) => frame,
        Fit::Unclear(ambiguity) => return Ok((Some(Board::Unclear(ambiguity)), end)),
    };
    // Beside an X or a queen and with no 1 anywhere, a 0 can only be an open square.
    let Census { marks, zeros, ones } = extent.census;
    let is_matrix = ones > 0 || zeros > 0 && marks == 0;
    let board = match hints.ones.filter(|_| is_matrix) {
        None if is_matrix => {
            Board::Unclear(ask_ones(frame.size == 2 && starts_with_pair(rows), hints))
        }
        meaning => {
            let mut draft = gather(rows, &extent, frame, meaning)?;
            draft.piece = draft.piece.or(heading.piece);
            Board::Draft(draft)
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
    frame: Frame,
    meaning: Option<Ones>,
) -> Result<Draft, TextError> {
    let Census { marks, ones, .. } = extent.census;
    let listed = if meaning == Some(Ones::Open) { frame.size.pow(2) - ones } else { marks + ones };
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
    draft.size = frame.size;
    let (mut symbols, mut open, mut index) = (Vec::new(), Vec::new(), 0);
    for text in rows.take_while(|row| row.start < extent.end) {
        symbols.clear();
        let shape = row::read(text, &mut |cell, symbol| symbols.push((cell, symbol)))?;
        for (nth, &(cell, symbol)) in (0..).zip(&symbols) {
            let column = if extent.is_sheet { cell - frame.left } else { nth };
            let square = Square::new(index - frame.top, column);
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
        draft.blocked = SquareSet::new(frame.size, &open).inverted().iter().collect();
    }
    Ok(draft)
}

fn starts_with_pair(mut rows: Rows) -> bool {
    let mut tokens = Tokens::new(rows.next().unwrap_or_default());
    tokens.next().number().is_some() && tokens.next().number().is_some()
}

fn ask_ones(may_be_pairs: bool, hints: &Hints) -> Ambiguity {
    let choice = |label: &str, flags: &str, hints| Choice {
        label: label.into(),
        hints,
        flags: flags.into(),
    };
    let meaning = |ones| Hints { ones: Some(ones), ..hints.clone() };
    let mut choices = vec![
        choice("A blocked square", "--ones blocked", meaning(Ones::Blocked)),
        choice("An open square, and the rest are blocked", "--ones open", meaning(Ones::Open)),
        choice("A pinned piece", "--ones pinned", meaning(Ones::Pinned)),
    ];
    if may_be_pairs && hints.origin.is_none() {
        let hints = Hints { origin: Some(Origin::Zero), ..hints.clone() };
        choices.push(choice("Nothing: these are two pairs, counted from 0", "--origin 0", hints));
    }
    Ambiguity { question: "This is a matrix of 0s and 1s. What does a 1 mark?".into(), choices }
}
