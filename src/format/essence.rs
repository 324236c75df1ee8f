//! The Essence parameters of CSPLib's problems 79 and 80. `blocks` counts from 1, but `init`, the
//! pins, and `diags` count from 0.
//!
//! ```text
//! letting n = 8
//! letting blocks = [[2, 3], [4, 6]]
//! letting init = [[0, 0]]
//! ```

use super::found::Found;
use super::heading::Heading;
use super::record::{Field, Record};
use super::text::{Kind, Span, TextError, Tokens};
use super::{Origin, ReadOptions, json};
use crate::puzzle::{Classic, Piece};

/// Reads the statements of one board, and moves `text` past them. A name that comes again begins
/// the next board.
pub fn read(text: &mut Span, options: &ReadOptions) -> Result<Found, TextError> {
    let missing_size = TextError::new(text.start, "the size is missing, such as: letting n = 8");
    let mut tokens = Tokens::new(*text);
    let mut record = Record::new(Heading::default(), Origin::One);
    while tokens.next().is("letting") {
        let name = tokens.next();
        let is = tokens.next();
        if is.kind != Kind::Is && !is.is("be") {
            return is.unexpected("= or be");
        }
        match Field::of(name, tokens) {
            Some(field) if record.has(field) => break,
            Some(field) => record.read(field, &mut tokens)?,
            None => match tokens.next() {
                value if value.kind == Kind::Open => {
                    return name.unexpected("blocks, init or diags");
                }
                value if value.kind == Kind::Word => tokens.rest = tokens.rest.after_line(),
                value => record.note(name, value),
            },
        }
        *text = tokens.rest;
    }
    record.draft.notation = match (record.has(Field::Blocks), record.has(Field::Pins)) {
        (true, true) => "CSPLib parameters, blocks counted from 1 and pins from 0",
        (false, true) => "CSPLib parameters, counted from 0",
        (_, false) => "CSPLib parameters, counted from 1",
    };
    record.into_board(missing_size, options)
}

/// The models have no parameter for the piece, so a comment holds it.
///
/// There is no `language` line: CSPLib's files have none, and with one its converters read N = 1.
pub fn write(puzzle: &Classic) -> String {
    let mut text = String::new();
    if puzzle.piece() != Piece::default() {
        text += &format!("$ piece: {}\n", puzzle.piece().name());
    }
    text += &format!("letting n = {}\n", puzzle.size());
    if !puzzle.blocked().is_empty() || puzzle.pins().is_empty() {
        text += "letting blocks = ";
        json::write_pairs(&mut text, &mut puzzle.blocked().iter(), Origin::One);
        text += "\n";
    }
    if !puzzle.pins().is_empty() {
        text += "letting init = ";
        json::write_pairs(&mut text, &mut puzzle.pins().iter(), Origin::Zero);
        text += "\n";
    }
    text
}
