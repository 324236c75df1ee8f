//! The Essence parameters of CSPLib's problems 79 and 80. `blocks` counts from 1, but `init`, the
//! pins, counts from 0.
//!
//! ```text
//! letting n = 8
//! letting blocks = [[2, 3], [4, 6]]
//! letting init = [[0, 0]]
//! ```

use super::draft::{Draft, Role, read_size};
use super::text::{Kind, Span, TextError, Tokens};
use super::{Origin, json};
use crate::puzzle::{Piece, Puzzle, Rules};

const NAMES: [&str; 3] = ["n", "blocks", "init"];

/// Reads the statements of one board, and moves `text` past them. A name that comes again begins
/// the next board.
pub fn read(text: &mut Span) -> Result<Draft, TextError> {
    let start = *text;
    let mut tokens = Tokens::new(*text);
    let mut draft = Draft::default();
    let mut size = None;
    let mut is_given = [false; NAMES.len()];
    while tokens.next().is("letting") {
        let name = tokens.next();
        let is = tokens.next();
        let known = NAMES.iter().position(|known| name.is(known));
        if known.is_some_and(|nth| std::mem::replace(&mut is_given[nth], true)) {
            break;
        }
        if is.kind != Kind::Is && !is.is("be") {
            return is.unexpected("= or be");
        }
        let value = tokens.next();
        match (known.map(|nth| NAMES[nth]), value.kind) {
            (Some("n"), _) => size = Some(read_size(value)?),
            (Some("blocks"), Kind::Open) => {
                draft.add_list(Role::Blocked, Origin::One, &mut tokens)?
            }
            (Some(_), Kind::Open) => draft.add_list(Role::Pinned, Origin::Zero, &mut tokens)?,
            (Some(_), _) => return value.unexpected("a list of pairs"),
            // Passing over a list could drop the very squares that make the puzzle.
            (None, Kind::Open) => return name.unexpected("blocks or init"),
            (None, Kind::Word) => tokens.rest = tokens.rest.from(tokens.rest.line().end()),
            (None, _) => {}
        }
        *text = tokens.rest;
    }
    draft.notation = match is_given {
        [_, true, true] => "CSPLib parameters, blocks counted from 1 and pins from 0",
        [_, false, true] => "CSPLib parameters, counted from 0",
        _ => "CSPLib parameters, counted from 1",
    };
    size.map_or_else(
        || start.fail("the size is missing, such as: letting n = 8"),
        |it| draft.sized(it),
    )
}

/// The models have no parameter for the piece, so a comment holds it.
///
/// There is no `language` line: CSPLib's files have none, and with one its converters read N = 1.
pub fn write(puzzle: &Puzzle) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules();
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
