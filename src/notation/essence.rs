//! The Essence parameters of CSPLib's problems 79 and 80. `blocks` counts from 1, but `init`, the
//! pins, and `diags` count from 0.
//!
//! ```text
//! letting n = 8
//! letting blocks = [[2, 3], [4, 6]]
//! letting init = [[0, 0]]
//! ```

use super::board::{Origin, ReadOptions};
use super::definition::{Named, Notation, Reader, Subject, WriteError, Writer};
use super::json;
use super::record::{Field, Record, Syntax};
use super::table::brackets;
use super::text::{Kind, Span, TextError, Tokens};
use crate::puzzle::Piece;

pub static NOTATION: Notation = Notation {
    id: "essence",
    name: "Essence",
    reader: Some(Reader::Syntax(read)),
    writer: Some(Writer {
        extension: "param",
        purpose: Some("CSPLib parameters."),
        suits: |puzzle| matches!(puzzle.piece(), Piece::Queen | Piece::Rook),
        check,
        ..Writer::of(write)
    }),
};

/// Reads the statements of one board. A name that comes again begins the next.
fn read<'a>(text: &mut Span<'a>, _: &ReadOptions) -> Result<Option<Named<'a>>, TextError> {
    if !Tokens::new(text.head()).peek_in_code().span.is("letting") {
        return Ok(None);
    }
    let mut tokens = Tokens::new(*text);
    let mut names = std::collections::HashSet::new();
    let mut fields = Vec::new();
    while tokens.next_in_code().span.is("letting") {
        let [name, is] = [(); 2].map(|()| tokens.next_in_code());
        if is.kind != Kind::Is && !is.span.is("be") {
            return is.span.unexpected("= or be");
        }
        if !names.insert(name.span.text.to_lowercase()) {
            break;
        }
        let value = tokens.next_in_code();
        let mut rest = text.from(value.span.start);
        if value.kind == Kind::Open {
            let Some(tables) = brackets::find(&mut rest)? else {
                return value.span.unexpected("a list");
            };
            let origin =
                if name.span.is("blocks") { Some(Origin::One) } else { json::origin(name.span) };
            fields.extend(Field::lists(Some(name.span), value.span, tables, origin));
        } else {
            fields.push(Field::value(name.span, value.span));
            rest = if value.span.has_digit() { tokens.rest() } else { rest.after_line() };
        }
        (*text, tokens) = (rest, Tokens::new(rest));
    }
    Ok(Some(Named::Records(vec![Record::new(fields, Syntax::Essence)])))
}

fn check(subject: Subject) -> Result<Option<&'static str>, WriteError> {
    let puzzle = subject.puzzle;
    if puzzle.regions().is_some() {
        return Err(WriteError::CannotHold(NOTATION.name, "regions"));
    }
    if !puzzle.rules().has_one_to_a_line() {
        return Err(WriteError::CannotHold(NOTATION.name, "this piece"));
    }
    subject.check_usual_rules(NOTATION.name)?;
    if !puzzle.is_classic() {
        return Err(WriteError::CannotHold(NOTATION.name, "a rectangle"));
    }
    let has_both = !puzzle.pins().is_empty() && !puzzle.blocked().is_empty();
    Ok(match (puzzle.piece() == Piece::Rook, has_both) {
        (true, true) => Some(
            "Only a comment says that the piece is a rook, and no published model takes both pins and blocked squares.",
        ),
        (true, false) => Some(
            "Only a comment says that the piece is a rook, so other programs will place queens.",
        ),
        (false, true) => Some(json::NO_MODEL_TAKES_BOTH),
        (false, false) => None,
    })
}

/// The models have no parameter for the piece, so a comment holds it.
///
/// There is no `language` line: CSPLib's files have none, and with one its converters read N = 1.
fn write(Subject { puzzle, .. }: Subject) -> Result<String, WriteError> {
    let mut text = String::new();
    if puzzle.piece() != Piece::default() {
        text += &format!("$ piece: {}\n", puzzle.piece().name());
    }
    text += &format!("letting n = {}\n", puzzle.shape().rows);
    if !puzzle.blocked().is_empty() || puzzle.pins().is_empty() {
        text += "letting blocks = ";
        json::write_pairs(&mut text, puzzle.blocked().iter(), Origin::One);
        text += "\n";
    }
    if !puzzle.pins().is_empty() {
        text += "letting init = ";
        json::write_pairs(&mut text, puzzle.pins().iter(), Origin::Zero);
        text += "\n";
    }
    Ok(text)
}
