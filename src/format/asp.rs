//! The facts of the ASP competitions' blocked queens, counted from 1. The `queen` or `rook` facts
//! of an answer set are read as pins.
//!
//! ```text
//! num(1..8). block(2,3). block(4,6). queen(1,1).
//! ```

use super::draft::{Draft, Role, piece_named, read_size};
use super::marks::is_one_to_a_line;
use super::text::{Kind, Span, TextError, Token, Tokens};
use super::{Origin, ReadOptions};
use crate::puzzle::Shape;

enum Predicate {
    /// Gives N, or lists the rows or the columns, singly or as a range.
    Size,
    Squares(Role),
}

fn predicate(name: Token) -> Option<Predicate> {
    if name.is_any(&["num", "row", "col", "column", "n", "size", "board"]) {
        Some(Predicate::Size)
    } else if name.is_any(&["block", "blocked"]) {
        Some(Predicate::Squares(Role::Blocked))
    } else {
        name.is_any(&["queen", "rook"]).then_some(Predicate::Squares(Role::Pinned))
    }
}

pub fn starts(head: Span) -> bool {
    let mut tokens = Tokens::new(head);
    let name = tokens.next();
    name.is("#const")
        || predicate(name).is_some() && tokens.take(Kind::Open) && tokens.next().number().is_some()
}

/// Reads all the facts, and moves `text` past them.
pub fn read(text: &mut Span, options: &ReadOptions) -> Result<Draft, TextError> {
    let start = *text;
    let mut tokens = Tokens::new(*text);
    let mut draft = Draft::new("ASP facts, counted from 1");
    let mut size = None;
    let mut constant = None;
    loop {
        let name = tokens.next();
        if name.is("#const") {
            let [name, _, value] = [(); 3].map(|()| tokens.next());
            constant = if name.is("n") { Some(read_size(value)?) } else { constant };
        } else if name.kind == Kind::End || name.kind == Kind::Word && !tokens.take(Kind::Open) {
            break;
        } else {
            match predicate(name) {
                Some(Predicate::Size) => {
                    size = size.max(Some(read_largest(&mut tokens, constant)?));
                }
                Some(Predicate::Squares(role)) => {
                    let piece = piece_named(name.span).or(draft.piece);
                    if draft.piece.is_some() && draft.piece != piece {
                        return name.span.fail("the facts hold both queens and rooks");
                    }
                    draft.piece = piece;
                    draft.add_list(role, Origin::One, &mut tokens)?;
                }
                None => return name.unexpected("a fact such as num(1) or block(2,3)"),
            }
        }
        *text = tokens.rest;
    }
    // Words may follow the facts, but not on a fact's own line: that is a fact cut short.
    let stray = Tokens::new(text.line()).peek();
    let next = Tokens::new(*text).peek();
    let is_title = next.is("board");
    if stray.kind != Kind::End || next.kind != Kind::End && predicate(next).is_some() && !is_title {
        return next.unexpected("a fact such as num(1) or block(2,3)");
    }
    // An answer set has no size, but a piece in each row.
    let rows =
        Some(draft.smallest_size()).filter(|&it| is_one_to_a_line(&draft.pins, it) && it > 1);
    match size.or(constant).map(Shape::square).or(options.size).or(rows.map(Shape::square)) {
        Some(size) => draft.sized(size),
        None => start.fail("the size is missing, such as: num(1..8)."),
    }
}

/// The largest number in `3)`, `1..8)` or `1..n)`.
fn read_largest(tokens: &mut Tokens, constant: Option<u32>) -> Result<u32, TextError> {
    let mut largest = 0;
    let mut is_range_end = false;
    loop {
        let token = tokens.next();
        largest = largest.max(match (token.kind, constant) {
            (Kind::Close, _) if largest > 0 => return Ok(largest),
            (Kind::Range, _) => 0,
            (Kind::Word, Some(size)) if token.is("n") => size,
            (Kind::Number(size), _) if is_range_end && size < largest => {
                return token.unexpected(&format!("a range that runs up from {largest}"));
            }
            _ => read_size(token)?,
        });
        is_range_end = token.kind == Kind::Range;
    }
}
