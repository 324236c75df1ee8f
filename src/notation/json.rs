//! JSON. Each object that holds a table is a record. We write PyCSP3's data for blocked queens, counted
//! from 0, in which all but `n` and `blocks` are our own fields.
//!
//! ```json
//! {"n": 8, "blocks": [[1, 2], [3, 5]], "pins": [[0, 0]], "piece": "rook"}
//! {"shape": [6, 7], "blocks": [[1, 2]], "pieces": "max", "walls": true}
//! {"shape": [2, 2], "blocks": [], "piece": "star", "regions": ["AA", "BB"], "per": 2}
//! ```

use std::fmt::{self, Write};

use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::board::{Meaning, Origin, ReadOptions, numbering};
use super::definition::{Named, Notation, Reader, Subject, WriteError, Writer};
use super::record::names::{Role, Setting};
use super::record::{Field, List, Record, Syntax};
use super::table::{Layout, Table, brackets};
use super::text::{Span, TextError, is_space};
use crate::puzzle::limits::{MAX_JSON_OBJECTS, MAX_OTHER_LINES};
use crate::puzzle::{Goal, Piece, Shape, Square};

pub static NOTATION: Notation = Notation {
    id: "json",
    name: "JSON",
    reader: Some(Reader::Syntax(read)),
    writer: Some(Writer {
        extension: "json",
        media_type: "application/json",
        purpose: Some("PyCSP3 data, counted from 0."),
        check,
        ..Writer::of(write)
    }),
};

/// Each level of objects is parsed once more, so the limit keeps reading linear.
const DEEPEST: usize = 16;

/// The names and the values of an object, in order and as they are written.
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            if self.0.len() == MAX_OTHER_LINES as usize {
                return Err(A::Error::custom("an object has too many fields"));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

/// Parses the value that the text starts with, and gives the text after it.
fn parse<'a, T: Deserialize<'a>>(text: Span<'a>) -> Result<(T, Span<'a>), TextError> {
    let mut values = serde_json::Deserializer::from_str(text.text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, text.from(text.start + values.byte_offset()))),
        Some(Err(error)) => {
            let line =
                text.text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text.text);
            let message = error.to_string();
            text.locate(line).fail(format!(
                "this is not valid JSON: {}",
                message.split(" at line ").next().unwrap_or_default()
            ))
        }
        None => text.unexpected("JSON"),
    }
}

fn members(text: Span<'_>) -> Result<(Vec<[Span<'_>; 2]>, Span<'_>), TextError> {
    let (Members(members), rest) = parse(text)?;
    let located = members
        .into_iter()
        .map(|(name, value)| [unquoted(text.locate(name.get())), text.locate(value.get())]);
    Ok((located.collect(), rest))
}

fn items(text: Span<'_>) -> Result<(Vec<Span<'_>>, Span<'_>), TextError> {
    let (items, rest): (Vec<&RawValue>, _) = parse(text)?;
    Ok((items.into_iter().map(|it| text.locate(it.get())).collect(), rest))
}

fn unquoted(value: Span) -> Span {
    value
        .text
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .map_or(value, |it| value.locate(it))
}

/// An object, or a list of objects. A list of rows needs no parser, and goes to the table finder.
fn read<'a>(text: &mut Span<'a>, options: &ReadOptions) -> Result<Option<Named<'a>>, TextError> {
    let start = text.skip(|it| matches!(it, ' ' | '\t' | ',' | '\u{feff}'));
    let object = start.prefix(1_000).skip(|it| it == '[' || is_space(it));
    let has_quoted_name =
        object.text.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
    let is_list = start.text.starts_with('[');
    let (records, rest) = if has_quoted_name && !is_list {
        let (members, rest) = members(start)?;
        (read_object(members, 0)?, rest)
    } else if has_quoted_name || is_list && options.is_from(NOTATION.id) {
        let rest = parse::<IgnoredAny>(if has_quoted_name {
            start.prefix(MAX_JSON_OBJECTS + 1)
        } else {
            start
        });
        let is_too_long = has_quoted_name && rest.is_err() && start.text.len() > MAX_JSON_OBJECTS;
        let rest = if is_too_long { too_long(start)? } else { start.from(rest?.1.start) };
        let mut own = Vec::new();
        let mut records = read_list(None, start.until(rest.start), 0, &mut own)?;
        records.extend(Some(own).filter(|it| !it.is_empty()));
        (records, rest)
    } else {
        return Ok(None);
    };
    *text = rest;
    Ok(Some(Named::Records(records.into_iter().map(|it| Record::new(it, Syntax::Json)).collect())))
}

fn too_long<T>(list: Span) -> Result<T, TextError> {
    list.fail(format!("a list of objects is limited to {} MiB", MAX_JSON_OBJECTS >> 20))
}

fn has_list(fields: &[Field]) -> bool {
    fields.iter().any(|it| matches!(it, Field::List(_)))
}

/// The fields of each record. Objects within are part of this one, unless several of them hold tables.
/// Those are then records of their own, and take their missing settings from this one.
fn read_object<'a>(
    members: Vec<[Span<'a>; 2]>,
    depth: usize,
) -> Result<Vec<Vec<Field<'a>>>, TextError> {
    // What `solve --json` prints has a status, and it alone has `squares` that are pieces.
    let has_status = depth == 0 && members.iter().any(|[name, _]| name.is("status"));
    let mut own = Vec::new();
    let mut within = Vec::new();
    for [name, value] in members {
        match value.text.as_bytes()[0] {
            b'{' | b'[' if depth == DEEPEST => {
                return value.fail("the objects are nested too deeply");
            }
            b'{' => within.extend(read_object(self::members(value)?.0, depth + 1)?),
            b'[' if has_status && name.is("squares") => {
                for table in brackets::find(&mut value.clone())?.unwrap_or_default() {
                    let role = Some(Role::Squares(Meaning::Pinned));
                    own.push(Field::List(
                        List { name: Some(name), role, origin: Some(Origin::One), table }.into(),
                    ));
                }
            }
            b'[' => within.extend(read_list(Some(name), value, depth, &mut own)?),
            b'n' => {}
            _ => own.push(Field::scalar(name, unquoted(value), origin(name))?),
        }
    }
    let (mut records, others): (Vec<_>, Vec<_>) = within.into_iter().partition(|it| has_list(it));
    own.extend(others.into_iter().flatten());
    if records.len() <= 1 {
        own.extend(records.pop().unwrap_or_default());
        return Ok(vec![own]);
    }
    for field in
        own.iter().filter(|it| it.setting().is_some_and(|it| it != Setting::Title)).take(20)
    {
        for record in
            records.iter_mut().filter(|it| it.iter().all(|it| it.setting() != field.setting()))
        {
            if let &Field::Value { name, value, setting } = field {
                record.push(Field::Value { name, value, setting });
            }
        }
    }
    records.extend(Some(own).filter(|it| has_list(it)));
    Ok(records)
}

/// Adds the list's tables to `own`, or else gives the records of its objects.
fn read_list<'a>(
    name: Option<Span<'a>>,
    list: Span<'a>,
    depth: usize,
    own: &mut Vec<Field<'a>>,
) -> Result<Vec<Vec<Field<'a>>>, TextError> {
    if !list.text.contains('{') {
        let tables = brackets::find(&mut list.clone())?.unwrap_or_default();
        own.extend(Field::lists(name, list, tables, name.and_then(origin)));
        return Ok(Vec::new());
    }
    if list.text.len() > MAX_JSON_OBJECTS {
        return too_long(list);
    }
    let items = items(list)?.0;
    if let Some(table) = table_of_objects(list, &items)? {
        own.push(Field::list(name, table, None));
        return Ok(Vec::new());
    }
    let mut records = Vec::new();
    for item in items {
        match item.text.as_bytes()[0] {
            _ if depth == DEEPEST => return item.fail("the objects are nested too deeply"),
            b'{' => records.extend(read_object(members(item)?.0, depth + 1)?),
            b'[' => records.extend(read_list(name, item, depth + 1, own)?),
            _ => own.push(Field::Title(item)),
        }
    }
    Ok(records)
}

/// The table in a list such as `[{"row": 1, "col": 2}, …]` or `[{"colors": [0, 0, 1]}, …]`.
fn table_of_objects<'a>(
    list: Span<'a>,
    items: &[Span<'a>],
) -> Result<Option<Table<'a>>, TextError> {
    let mut table = Table::new(list, Layout::Lists);
    for &item in items {
        if !item.text.starts_with('{') {
            return Ok(None);
        }
        let is_column = |name: Span| name.is_any(&["col", "column"]);
        let is_flat =
            |value: Span| value.text.rfind(['[', '{']) == Some(0) && value.text.starts_with('[');
        match members(item)?.0[..] {
            [[first, row], [second, column]] | [[second, column], [first, row]]
                if first.is("row") && is_column(second) =>
            {
                table.push_row([row, column])?;
            }
            [[_, cells]]
                if is_flat(cells)
                    && self::items(cells)?.0.len() == items.len()
                    && !cells.text.contains('"') =>
            {
                table.push_row(self::items(cells)?.0)?;
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(table))
}

/// What the list of this name counts from, if it is one of ours or of PyCSP3.
pub(super) fn origin(name: Span) -> Option<Origin> {
    name.is_any(&["blocks", "pins", "init"]).then_some(Origin::Zero)
}

fn check(Subject { puzzle, .. }: Subject) -> Result<Option<&'static str>, WriteError> {
    let has_pins = !puzzle.pins().is_empty();
    Ok(if !puzzle.is_plain() {
        Some("No published model takes these rules, so only N-Pieces will read this file.")
    } else if has_pins && !puzzle.blocked().is_empty() {
        Some(NO_MODEL_TAKES_BOTH)
    } else if has_pins || puzzle.piece() != Piece::Queen {
        Some(
            "PyCSP3's model takes only queens and blocked squares, so other programs may refuse this file or leave some of it out.",
        )
    } else {
        None
    })
}

pub(super) const NO_MODEL_TAKES_BOTH: &str = "No published model takes both pins and blocked squares, so other \
    programs may refuse this file or leave some of it out.";

/// Queens with no pins get only PyCSP3's two fields, since its model takes no more.
///
/// A board with other rules has a `shape` in place of `n`. A reader that knows no rules passes over
/// `pieces` and `walls`, but refuses an unknown list.
fn write(Subject { puzzle, .. }: Subject) -> Result<String, WriteError> {
    let Shape { rows, columns } = puzzle.shape();
    let mut text = if puzzle.is_plain() {
        format!("{{\"n\": {rows}, \"blocks\": ")
    } else {
        format!("{{\"shape\": [{rows}, {columns}], \"blocks\": ")
    };
    write_pairs(&mut text, puzzle.blocked().iter(), Origin::Zero);
    if !puzzle.pins().is_empty() {
        text += ", \"pins\": ";
        write_pairs(&mut text, puzzle.pins().iter(), Origin::Zero);
    }
    if puzzle.piece() != Piece::default() {
        text += &format!(", \"piece\": \"{}\"", puzzle.piece().name());
    }
    if let Some(regions) = puzzle.regions() {
        let rows = numbering::write_rows(regions, "\", \"");
        text += &format!(", \"regions\": [\"{rows}\"], \"per\": {}", regions.per_house());
    }
    match puzzle.goal() {
        Goal::Full => {}
        Goal::Exactly(count) => text += &format!(", \"pieces\": {count}"),
        Goal::Most => text += ", \"pieces\": \"max\"",
    }
    if puzzle.has_walls() {
        text += ", \"walls\": true";
    }
    Ok(text + "}\n")
}

/// A list of pairs, which Essence writes alike.
pub(super) fn write_pairs(
    text: &mut String,
    squares: impl Iterator<Item = Square>,
    origin: Origin,
) {
    text.push('[');
    for (nth, Square { row, column }) in squares.enumerate() {
        let comma = if nth == 0 { "" } else { ", " };
        _ = write!(text, "{comma}[{}, {}]", row + origin as u32, column + origin as u32);
    }
    text.push(']');
}
