//! The JSON of PyCSP3's blocked queens, counted from 0. `piece` and `pins` are our own fields.
//!
//! ```json
//! {"n": 8, "blocks": [[1, 2], [3, 5]], "pins": [[0, 0]], "piece": "rook"}
//! ```

use std::fmt::Write;

use super::found::Found;
use super::heading::Heading;
use super::naming::meaning_of;
use super::record::{Field, Record};
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, is_space};
use super::{Origin, ReadOptions, chess, grid};
use crate::puzzle::{Piece, Puzzle, Rules, Square};

/// Where an object starts, if the line begins with one. It may be one of a list, or have a name.
pub fn find(head: Span) -> Option<usize> {
    let (before, inside) = head.text.split_once('{')?;
    let is_lead = before.trim_end().ends_with('=')
        || before.chars().all(|it| is_space(it) || "[,>`".contains(it));
    let mut tokens = Tokens::new(head.from(head.end() - inside.len()));
    let has_field = match tokens.next().kind {
        Kind::Word => matches!(tokens.next().kind, Kind::Is | Kind::End),
        kind => kind == Kind::End,
    };
    (is_lead && has_field).then_some(head.start + before.len())
}

/// Reads one object, and moves `text` past it. Its fields may lie in an object within.
pub fn read(text: &mut Span, options: &ReadOptions) -> Result<Found, TextError> {
    let mut tokens = Tokens::new(*text);
    let mut record = Record::new(Heading::default(), Origin::Zero);
    record.draft.notation = "PyCSP3 JSON, counted from 0";
    // The latest name that means nothing here.
    let mut stranger = None;
    let mut depth = 0_usize;
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close if depth == 1 => break,
            Kind::Close => depth -= 1,
            Kind::End => return token.unexpected("a closing bracket"),
            Kind::Word if tokens.take(Kind::Is) => match Field::of(token, tokens) {
                Some(field) if record.has(field) => {
                    return token.span.fail(format!("{} is given twice", Quoted(token.span.text)));
                }
                Some(field) => record.read(field, &mut tokens)?,
                None => {
                    pass_over(token, &mut tokens, &mut record)?;
                    stranger = Some(token);
                }
            },
            _ if token.number().is_some() || is_squares(token) => {
                return unknown(stranger.unwrap_or(token));
            }
            _ => {}
        }
    }
    let object = std::mem::replace(text, tokens.rest);
    record
        .into_board(TextError::new(object.start, "the size is missing, such as: \"n\": 8"), options)
}

/// Takes the value of an unknown field, unless it is a list or an object. Fails if it is squares.
fn pass_over<'a>(
    name: Token<'a>,
    tokens: &mut Tokens<'a>,
    record: &mut Record<'a>,
) -> Result<(), TextError> {
    if tokens.peek().kind == Kind::Open {
        return Ok(());
    }
    let value = tokens.next();
    record.note(name, value);
    let holds_squares = match value.kind {
        Kind::Number(_) => name.is_any(&["row", "col", "column", "r", "c", "x", "y"]),
        Kind::Word => meaning_of(name.span).is_some() && value.span.has_digit(),
        _ => return value.unexpected("a value"),
    };
    if holds_squares { unknown(name) } else { Ok(()) }
}

/// A chess square, or a row of a grid.
fn is_squares(word: Token) -> bool {
    let is_row = grid::first_row(word.span).is_some_and(|row| row.symbols > 1);
    is_row || chess::squares::is_square(word.span)
}

fn unknown<T>(name: Token) -> Result<T, TextError> {
    name.unexpected("\"blocks\", \"pins\", \"rows\" or \"columns\"")
}

/// Queens with no pins get only PyCSP3's two fields, since its model takes no more.
pub fn write(puzzle: &Puzzle) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules() else { todo!() };
    let mut text = format!("{{\"n\": {}, \"blocks\": ", puzzle.size());
    write_pairs(&mut text, &mut puzzle.blocked().iter(), Origin::Zero);
    if !puzzle.pins().is_empty() {
        text += ", \"pins\": ";
        write_pairs(&mut text, &mut puzzle.pins().iter(), Origin::Zero);
    }
    if puzzle.piece() != Piece::default() {
        text += &format!(", \"piece\": \"{}\"", puzzle.piece().name());
    }
    text + "}\n"
}

pub fn write_pairs(text: &mut String, squares: &mut dyn Iterator<Item = Square>, origin: Origin) {
    text.push('[');
    for (nth, Square { row, column }) in squares.enumerate() {
        let comma = if nth == 0 { "" } else { ", " };
        _ = write!(text, "{comma}[{}, {}]", row + origin as u32, column + origin as u32);
    }
    text.push(']');
}
