//! The JSON of PyCSP3's blocked queens, counted from 0. All but `n` and `blocks` are our
//! own fields.
//!
//! ```json
//! {"n": 8, "blocks": [[1, 2], [3, 5]], "pins": [[0, 0]], "piece": "rook"}
//! {"shape": [6, 7], "blocks": [[1, 2]], "pieces": "max", "walls": true}
//! {"shape": [2, 2], "blocks": [], "piece": "star", "regions": ["AA", "BB"], "per": 2}
//! ```

use std::fmt::Write;

use super::draft::{Draft, Role, piece_named};
use super::found::Found;
use super::heading::Heading;
use super::naming::meaning_of;
use super::record::{Field, Record};
use super::rules::parse_goal;
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, is_space};
use super::{Origin, ReadOptions, chess, grid, regions};
use crate::puzzle::{Goal, Piece, Puzzle, Shape, Square};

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
    // What `solve --json` prints starts with its status, and alone has `squares` that are pieces.
    let mut has_status = false;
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
                None if has_status
                    && depth == 1
                    && token.is("squares")
                    && tokens.take(Kind::Open) =>
                {
                    record.draft.notation = "JSON squares, counted from 1";
                    record.draft.add_list(Role::Pinned, Origin::One, &mut tokens)?;
                }
                None => {
                    has_status |= token.is("status");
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
    if record.has(Field::Shape) {
        record.draft.notation = "JSON, counted from 0";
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
    note_rule(name, value, &mut record.draft)?;
    let holds_squares = match value.kind {
        Kind::Number(_) => name.is_any(&["row", "col", "column", "r", "c", "x", "y"]),
        Kind::Word => meaning_of(name.span).is_some() && value.span.has_digit(),
        _ => return value.unexpected("a value"),
    };
    if holds_squares { unknown(name) } else { Ok(()) }
}

/// Other programs may use these names for the kind of piece, or for how many walls there are.
fn note_rule(name: Token, value: Token, draft: &mut Draft) -> Result<(), TextError> {
    if name.is("pieces") && piece_named(value.span).is_none() && !value.is("null") {
        draft.goal = parse_goal(value.span.text).or_else(|cause| value.span.fail(cause))?;
        draft.rules_offset = Some(value.span.start);
    } else if name.is("walls") && value.is("true") {
        draft.has_walls = true;
    }
    Ok(())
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
///
/// A board that is not classic has a `shape` in place of `n`. A reader that knows no rules passes
/// over `pieces` and `walls`, but refuses an unknown list.
pub fn write(puzzle: &Puzzle) -> String {
    let Shape { rows, columns } = puzzle.shape();
    let mut text = if puzzle.is_classic() {
        format!("{{\"n\": {rows}, \"blocks\": ")
    } else {
        format!("{{\"shape\": [{rows}, {columns}], \"blocks\": ")
    };
    write_pairs(&mut text, &mut puzzle.blocked().iter(), Origin::Zero);
    if !puzzle.pins().is_empty() {
        text += ", \"pins\": ";
        write_pairs(&mut text, &mut puzzle.pins().iter(), Origin::Zero);
    }
    if puzzle.piece() != Piece::default() {
        text += &format!(", \"piece\": \"{}\"", puzzle.piece().name());
    }
    if let Some(regions) = puzzle.regions() {
        let rows = regions::write_rows(regions, "\", \"");
        text += &format!(", \"regions\": [\"{rows}\"], \"per\": {}", regions.per_house());
    }
    match puzzle.goal() {
        Goal::Full => {}
        Goal::Exactly(count) => text += &format!(", \"pieces\": {count}"),
        Goal::Most => text += ", \"pieces\": \"max\"",
    }
    if puzzle.has_walls() && !puzzle.is_classic() {
        text += ", \"walls\": true";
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
