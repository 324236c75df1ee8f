//! The JSON of PyCSP3's blocked queens, counted from 0. `piece` and `pins` are our own fields.
//!
//! ```json
//! {"n": 8, "blocks": [[1, 2], [3, 5]], "pins": [[0, 0]], "piece": "rook"}
//! ```

use std::fmt::Write;

use super::draft::{Draft, Role, piece_named, read_size};
use super::found::Found;
use super::heading::Heading;
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, is_space};
use super::{Origin, ReadOptions, grid};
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
    let mut fields = Fields::default();
    let mut depth = 0_usize;
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close if depth == 1 => break,
            Kind::Close => depth -= 1,
            Kind::End => return token.unexpected("a closing bracket"),
            Kind::Word if tokens.take(Kind::Is) => fields.read(token, &mut tokens)?,
            _ => {}
        }
    }
    let object = std::mem::replace(text, tokens.rest);
    fields.into_board(object, options)
}

#[derive(Default)]
struct Fields<'a> {
    draft: Draft,
    size: Option<Token<'a>>,
    has_blocks: bool,
    has_pins: bool,
    rows: Option<Span<'a>>,
    /// The first list under a name that means nothing here.
    stranger: Option<Span<'a>>,
}

impl<'a> Fields<'a> {
    fn read(&mut self, name: Token<'a>, tokens: &mut Tokens<'a>) -> Result<(), TextError> {
        let value = tokens.peek();
        let is_repeat = if name.is("n") {
            self.size.replace(value).is_some()
        } else if name.is("blocks") {
            self.read_pairs(Role::Blocked, tokens)?;
            std::mem::replace(&mut self.has_blocks, true)
        } else if name.is("pins") || name.is("init") {
            self.read_pairs(Role::Pinned, tokens)?;
            std::mem::replace(&mut self.has_pins, true)
        } else if name.is("piece") {
            let Some(piece) = piece_named(value.span) else {
                return value.unexpected("queen or rook");
            };
            self.draft.piece.replace(piece).is_some()
        } else if value.is("[") && ["board", "grid", "rows"].iter().any(|it| name.is(it)) {
            self.rows.replace(tokens.rest.from(value.span.start)).is_some()
        } else {
            self.stranger = self.stranger.or(value.is("[").then_some(name.span));
            false
        };
        if is_repeat {
            name.span.fail(format!("{} is given twice", Quoted(name.span.text)))
        } else {
            Ok(())
        }
    }

    fn read_pairs(&mut self, role: Role, tokens: &mut Tokens) -> Result<(), TextError> {
        match tokens.next() {
            value if value.kind == Kind::Open => self.draft.add_list(role, Origin::Zero, tokens),
            value if value.is("null") => Ok(()),
            value => value.unexpected("a list of pairs"),
        }
    }

    fn into_board(mut self, object: Span, options: &ReadOptions) -> Result<Found, TextError> {
        if let Some(rows) = self.rows {
            if self.has_blocks || self.has_pins {
                return rows.fail("give the board as rows or as pairs, not both");
            }
            let heading =
                Heading { size: self.size, piece: self.draft.piece, ..Heading::default() };
            let read = grid::find(rows, options).map(|rows| grid::read(rows, &heading, options));
            let board = read.transpose()?.and_then(|(board, _)| board);
            return board.map_or_else(|| rows.fail("expected a list of rows"), Ok);
        }
        // Passing over the only list would open an empty board in place of the one that was meant.
        if let Some(name) = self.stranger.filter(|_| !self.has_blocks) {
            return name
                .fail(format!("expected \"blocks\" or \"rows\", not {}", Quoted(name.text)));
        }
        let Some(size) = self.size else {
            return object.fail("the size is missing, such as: \"n\": 8");
        };
        self.draft.notation = "PyCSP3 JSON, counted from 0";
        self.draft.sized(read_size(size)?).map(Found::Draft)
    }
}

/// Queens with no pins get only PyCSP3's two fields, since its model takes no more.
pub fn write(puzzle: &Puzzle) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules();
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
