//! The parts of a record.

use super::names::{Role, Setting};
use crate::notation::board::Origin;
use crate::notation::table::{Table, brackets};
use crate::notation::text::{Span, TextError};

pub enum Field<'a> {
    /// A line of words.
    Title(Span<'a>),
    /// A number or a shape on a line above a table.
    Size(Span<'a>),
    Value {
        name: Span<'a>,
        value: Span<'a>,
        setting: Option<Setting>,
    },
    List(Box<List<'a>>),
    /// The brace that closes an object in source code.
    EndOfObject,
}

impl<'a> Field<'a> {
    pub fn value(name: Span<'a>, value: Span<'a>) -> Self {
        Self::Value { name, value, setting: Setting::of(name, value) }
    }

    /// `origin` is what the list counts from, if its notation says so.
    pub fn list(name: Option<Span<'a>>, table: Table<'a>, origin: Option<Origin>) -> Self {
        let role = name.and_then(Role::of);
        // As MiniZinc's `row` and `col` do.
        let origin = if matches!(role, Some(Role::Rows | Role::Columns)) {
            Some(Origin::One)
        } else {
            origin
        };
        Self::List(List { name, role, origin, table }.into())
    }

    /// The tables of a list. One of other words is only a value.
    pub fn lists(
        name: Option<Span<'a>>,
        list: Span<'a>,
        tables: Vec<Table<'a>>,
        origin: Option<Origin>,
    ) -> Vec<Self> {
        let is_kept = |table: &Table| {
            table.height() > 0
                || name.and_then(Role::of).is_some_and(|it| {
                    it.meaning().is_some()
                        || it == Role::Diagonals
                        || it == Role::Rows
                        || it == Role::Columns
                })
        };
        let fields = Vec::from_iter(
            tables.into_iter().filter(is_kept).map(|table| Self::list(name, table, origin)),
        );
        match name {
            _ if !fields.is_empty() => fields,
            Some(name) => vec![Self::Value { name, value: list, setting: None }],
            None => vec![Self::Title(list)],
        }
    }

    /// A number, a word or a string. A string may hold a whole table.
    pub fn scalar(
        name: Span<'a>,
        value: Span<'a>,
        origin: Option<Origin>,
    ) -> Result<Self, TextError> {
        let is_of_squares = Role::of(name).is_some_and(|it| it.meaning().is_some())
            && value.has_digit()
            && value.number().is_none();
        Ok(match (Setting::of(name, value), brackets::table_in_string(value, is_of_squares)?) {
            (None, Some(table)) => Self::list(Some(name), table, origin),
            (None, None) if origin.is_some() => return value.unexpected("a list of pairs"),
            (setting, _) => Self::Value { name, value, setting },
        })
    }

    pub fn setting(&self) -> Option<Setting> {
        if let Self::Value { setting, .. } = self { *setting } else { None }
    }
}

/// A table, with the name that it was given.
pub struct List<'a> {
    pub name: Option<Span<'a>>,
    pub role: Option<Role>,
    pub origin: Option<Origin>,
    pub table: Table<'a>,
}

impl<'a> List<'a> {
    /// Its name, or else the table itself.
    pub fn place(&self) -> Span<'a> {
        self.name.unwrap_or(self.table.source)
    }
}
