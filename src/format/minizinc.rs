//! Assignments that make a board together: MiniZinc's data, counted from 1, and the files of
//! CSPLib's problem 79. Those before the first list are in the heading.
//!
//! ```text
//! n = 8; row = [2, 4]; col = [3, 6];
//! n = 8; blocks = [| 2, 3 | 4, 6 |];
//! n = 8  diags = [[3, 1], [6, 0]]
//! ```

use super::draft::Role;
use super::found::Found;
use super::heading::Heading;
use super::naming::meaning_of;
use super::record::{Field, Record};
use super::text::{Kind, Span, TextError, Token, Tokens, is_space};
use super::{Meaning, Origin, ReadOptions};

/// Whether the text, whose first line is `head`, starts with a list that only these notations have.
pub fn starts(head: Span, text: Span) -> bool {
    let mut tokens = Tokens::new(head);
    let name = tokens.next();
    let is_named = name.kind == Kind::Word && tokens.take(Kind::Is);
    let tokens = Tokens::new(text.from(tokens.rest.start));
    is_named && (table(tokens).is_some() || field(name, tokens).is_some_and(|it| it != Field::Size))
}

/// Other names are for a list that stands alone, and says less about itself.
fn field(name: Token, value: Tokens) -> Option<Field> {
    let field = Field::of(name, value)?;
    let is_shared = name.is_any(&["q", "queens", "solution"]);
    matches!(field, Field::Size | Field::Diagonals | Field::Rows | Field::Columns)
        .then_some(field)
        .filter(|_| !is_shared)
}

/// What follows the opening bracket of `[| 1, 2 | 3, 4 |]` or `array2d(1..2, 1..2, [1, 2, 3, 4])`.
fn table(value: Tokens) -> Option<Tokens> {
    let value = value.rest.skip(is_space);
    let (ranges, _) = value.head().text.split_once('[')?;
    let inside = value.from(value.start + ranges.len() + 1);
    let has_two_columns = if ranges.is_empty() {
        let first = inside.text.strip_prefix('|')?.split('|').next()?;
        first.trim().trim_end_matches(',').matches(',').count() <= 1
    } else {
        ranges.starts_with("array2d") && ranges.replace(' ', "").ends_with(",1..2,")
    };
    has_two_columns.then_some(Tokens::new(inside))
}

/// Reads the assignments of one board, and moves `text` past them.
pub fn read<'a>(
    text: &mut Span<'a>,
    heading: Heading<'a>,
    options: &ReadOptions,
) -> Result<Found, TextError> {
    let missing_size = TextError::new(text.start, "the size is missing, such as: n = 8");
    let has_size = heading.size.is_some();
    let mut tokens = Tokens::new(*text);
    let mut record = Record::new(heading, Origin::One);
    record.draft.notation = "MiniZinc data, counted from 1";
    loop {
        let name = tokens.next();
        if name.kind != Kind::Word || !tokens.take(Kind::Is) {
            break;
        }
        if let Some(inside) = table(tokens) {
            tokens = inside;
            let role = match meaning_of(name.span) {
                Some(Meaning::Blocked) => Role::Blocked,
                Some(Meaning::Pinned) => Role::Pinned,
                meaning => {
                    record.draft.marks.meaning = meaning;
                    Role::Marked
                }
            };
            record.draft.add_list(role, Origin::One, &mut tokens)?;
            tokens.take(Kind::Close);
        } else {
            match field(name, tokens) {
                Some(field) if record.has(field) || field == Field::Size && has_size => break,
                Some(field) => record.read(field, &mut tokens)?,
                None if tokens.peek().number().is_some() => record.note(name, tokens.next()),
                None => break,
            }
        }
        *text = tokens.rest;
    }
    record.into_board(missing_size, options)
}
