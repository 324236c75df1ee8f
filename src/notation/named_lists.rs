//! A size with lists of squares whose names say what they are, as JSON, Essence and MiniZinc give a board.

use super::board::{Boards, Origin, Parsed, ReadOptions};
use super::definition::{Notation, Reader};
use super::record::names::Setting;
use super::record::{Record, Syntax, squares};
use super::text::{Quoted, Span, TextError};
use crate::puzzle::Shape;

pub static NOTATION: Notation =
    Notation { id: "lists", name: "Named lists", reader: Some(Reader::Tables(read)), writer: None };

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let place = match record.lists.iter().find(|&list| squares::is_counted(list)) {
        Some(list) => list.place(),
        None if record.is_only_settings
            && record.syntax != Syntax::Plain
            && record.shape()?.is_some() =>
        {
            // The board may be in a field that is not understood, so an open one would be a guess.
            let stars =
                record.get(Setting::Per)?.or(record.get(Setting::Stars)?).map(|(name, _)| name);
            if let Some(field) =
                stars.or(record.others.first().map(|&(name, value)| name.unwrap_or(value)))
            {
                let advice = "for an open board, add an empty list of blocks";
                return field.fail(format!(
                    "there is a size and {}, but no squares; {advice}",
                    Quoted(field.text)
                ));
            }
            record.settings[0].1
        }
        None => return Ok(()),
    };
    let mut board =
        Parsed::new(notation(record)?, shape(record, place, boards.options)?, place.start);
    squares::add(record, &mut board)?;
    boards.add(board);
    Ok(())
}

pub(super) fn shape(
    record: &Record,
    place: Span,
    options: &ReadOptions,
) -> Result<Shape, TextError> {
    let example = match record.syntax {
        Syntax::Json => "\"n\": 8",
        Syntax::Essence => "letting n = 8",
        Syntax::Plain => "n = 8",
    };
    record
        .shape()?
        .or(options.size)
        .map_or_else(|| place.fail(format!("the size is missing, such as: {example}")), Ok)
}

fn notation(record: &Record) -> Result<&'static str, TextError> {
    let counts_from = |origin| record.lists.iter().any(|list| list.origin == Some(origin));
    Ok(match (record.syntax, counts_from(Origin::Zero), counts_from(Origin::One)) {
        (Syntax::Json, false, true) => "JSON squares, counted from 1",
        (Syntax::Json, ..) if record.get(Setting::N)?.is_none() => "JSON, counted from 0",
        (Syntax::Json, ..) => "PyCSP3 JSON, counted from 0",
        (Syntax::Essence, true, true) => "CSPLib parameters, blocks counted from 1 and pins from 0",
        (Syntax::Essence, true, false) => "CSPLib parameters, counted from 0",
        (Syntax::Essence, false, _) => "CSPLib parameters, counted from 1",
        (Syntax::Plain, true, _) => "Pairs, counted from 0",
        (Syntax::Plain, false, _) => "MiniZinc data, counted from 1",
    })
}
