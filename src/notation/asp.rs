//! The facts of the ASP competitions' blocked queens, counted from 1. The facts of an answer set,
//! such as `queen` or `rook`, are read as pins.
//!
//! ```text
//! num(1..8). block(2,3). block(4,6). queen(1,1).
//! ```

use super::board::{Found, Origin, Parsed, ReadOptions, is_one_to_a_line, read_square};
use super::definition::{Notation, Reader};
use super::record::names::piece_named;
use super::rules::{read_size, two_pieces};
use super::table::{Layout, Table};
use super::text::{Kind, Span, TextError, Token, Tokens};
use crate::puzzle::Shape;

pub static NOTATION: Notation =
    Notation { id: "asp", name: "ASP", reader: Some(Reader::Board(read)), writer: None };

/// These give N, or list the rows or the columns, singly or as a range.
const SIZES: [&str; 7] = ["num", "row", "col", "column", "n", "size", "board"];
const BLOCKS: [&str; 2] = ["block", "blocked"];
const PIECES: [&str; 5] = ["queen", "rook", "king", "knight", "bishop"];

const A_FACT: &str = "a fact such as num(1) or block(2,3)";

fn is_predicate(name: Span) -> bool {
    name.is_any(&BLOCKS) || name.is_any(&SIZES) || name.is_any(&PIECES)
}

/// The next token after the full stop that ends a fact.
fn next<'a>(tokens: &mut Tokens<'a>) -> Token<'a> {
    loop {
        let token = tokens.next_in_code();
        match token.span.text.as_bytes() {
            [b'.'] => {}
            [b'.', b'%', ..] => *tokens = Tokens::new(tokens.rest().after_line()),
            [b'.', ..] => return Token { span: token.span.from(token.span.start + 1), ..token },
            _ => return token,
        }
    }
}

fn read(text: &mut Span, options: &ReadOptions) -> Result<Option<Found>, TextError> {
    let mut ahead = Tokens::new(text.head());
    let name = ahead.next_in_code().span;
    let is_fact = is_predicate(name)
        && ahead.rest().text.starts_with('(')
        && ahead.take(Kind::Open)
        && ahead.next().span.has_digit();
    if !name.is("#const") && !is_fact {
        return Ok(None);
    }
    let start = *text;
    let mut tokens = Tokens::new(start);
    let mut facts = Facts {
        size: None,
        constant: None,
        blocks: Table::new(start, Layout::Lists),
        pins: Table::new(start, Layout::Lists),
        piece: None,
    };
    loop {
        let name = next(&mut tokens);
        if name.span.is("#const") {
            let [name, _, value] = [(); 3].map(|()| tokens.next().span);
            facts.constant = if name.is("n") { Some(read_size(value)?) } else { facts.constant };
        } else if name.span.is("#show") {
            tokens = Tokens::new(tokens.rest().after_line());
        } else if name.kind == Kind::Word && tokens.take(Kind::Open) {
            facts.read(name.span, &mut tokens)?;
        } else {
            // Words may follow the facts, but not on a fact's own line: that is a fact cut short.
            let is_on_same_line = name.kind != Kind::End && name.span.start < text.head().end();
            if is_on_same_line || is_predicate(name.span) && !name.span.is("board") {
                return name.span.unexpected(A_FACT);
            }
            return facts.into_board(start, options).map(|board| Some(board.into()));
        }
        *text = tokens.rest();
    }
}

struct Facts<'a> {
    size: Option<u32>,
    /// From `#const n`.
    constant: Option<u32>,
    /// The size may come last, so the pairs wait to be checked.
    blocks: Table<'a>,
    pins: Table<'a>,
    piece: Option<Span<'a>>,
}

impl<'a> Facts<'a> {
    /// Reads up to the bracket that closes the one just taken.
    fn read(&mut self, name: Span<'a>, tokens: &mut Tokens<'a>) -> Result<(), TextError> {
        let mut table = None;
        if name.is_any(&BLOCKS) {
            table = Some(&mut self.blocks);
        } else if name.is_any(&PIECES) {
            if !self.piece.get_or_insert(name).is(name.text) {
                return name.fail(two_pieces(
                    "the facts hold",
                    self.piece.and_then(piece_named),
                    piece_named(name).unwrap_or_default(),
                ));
            }
            table = Some(&mut self.pins);
        } else if !name.is_any(&SIZES) {
            return name.unexpected(A_FACT);
        }
        loop {
            let token = tokens.next_in_code();
            match (token.kind, &mut table) {
                (Kind::Close, Some(table)) if table.flattened().len() % 2 == 1 => {
                    return token.span.unexpected("a column");
                }
                (Kind::Close, _) => return Ok(()),
                (Kind::Word, Some(table)) => table.push(token.span)?,
                (Kind::Word, None) => {
                    self.size = self.size.max(Some(read_largest(token.span, self.constant)?))
                }
                _ => return token.span.unexpected("a number or a closing bracket"),
            }
        }
    }

    fn into_board(self, start: Span, options: &ReadOptions) -> Result<Parsed, TextError> {
        let given = self.size.or(self.constant).map(Shape::square).or(options.size);
        // An answer set has no size, but a piece in each row.
        let shape = given.unwrap_or(Shape::square((self.pins.flattened().len() / 2).max(1) as u32));
        let squares = |table: &Table| {
            let cells = table.flattened();
            let pairs =
                (0..cells.len() / 2).map(|nth| [cells.cell(2 * nth), cells.cell(2 * nth + 1)]);
            pairs.map(|pair| read_square(pair, Origin::One, shape)).collect::<Result<Vec<_>, _>>()
        };
        let pins = squares(&self.pins);
        if given.is_none()
            && !pins.as_ref().is_ok_and(|it| it.len() > 1 && is_one_to_a_line(it, shape.rows))
        {
            return start.fail("the size is missing, such as: num(1..8).");
        }
        let board =
            Parsed::new("ASP facts, counted from 1", shape, self.piece.unwrap_or(start).start);
        Ok(Parsed {
            piece: self.piece.and_then(piece_named),
            blocked: squares(&self.blocks)?,
            pins: pins?,
            ..board
        })
    }
}

/// The largest number of `3`, `1..8` or `1..n`.
fn read_largest(range: Span, constant: Option<u32>) -> Result<u32, TextError> {
    let read = |end: &str| match constant {
        Some(size) if end.eq_ignore_ascii_case("n") => Ok(size),
        _ => read_size(range.locate(end)),
    };
    match range.text.split_once("..") {
        None => read(range.text),
        Some((first, last)) if read(first)? <= read(last)? => read(last),
        Some((first, _)) => range.unexpected(&format!("a range that runs up from {first}")),
    }
}
