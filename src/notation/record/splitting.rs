//! Cuts a stream of fields into records, where no object encloses each.
//!
//! A table joins the record before it if its name gives it a new role there, as pins beside blocked
//! squares. Otherwise it starts a record, and takes along the fields that head it.

use super::fields::{Field, List};
use super::names::Setting;
use super::settings::{Record, Syntax};

#[derive(Default)]
pub struct Fields<'a> {
    fields: Vec<Field<'a>>,
    /// Where the lists are among the fields.
    lists: Vec<usize>,
}

impl<'a> Fields<'a> {
    /// Gives the record that this field shows to be complete.
    pub fn push(&mut self, field: Field<'a>) -> Option<Record<'a>> {
        let mut complete = None;
        if let Field::List(list) = &field {
            if !self.takes(list) {
                let next = self.fields.split_off(self.start_of_next());
                complete = Some(self.finish());
                self.fields = next;
            }
            self.lists.push(self.fields.len());
        }
        self.fields.push(field);
        complete
    }

    /// The latest field.
    pub fn last(&self) -> Option<&Field<'a>> {
        self.fields.last()
    }

    pub fn pop(&mut self) {
        self.fields.pop();
    }

    /// Whether what has come since the last table says that the next is regions.
    pub fn expect_regions(&self) -> bool {
        let heading = &self.fields[self.lists.last().map_or(0, |last| last + 1)..];
        heading.iter().rev().take(20).any(Record::says_regions)
    }

    /// All the fields so far, as one record.
    pub fn finish(&mut self) -> Record<'a> {
        self.lists.clear();
        Record::new(std::mem::take(&mut self.fields), Syntax::Plain)
    }

    fn list(&self, at: usize) -> &List<'a> {
        let Field::List(list) = &self.fields[at] else { unreachable!("`lists` points at lists") };
        list
    }

    fn takes(&self, list: &List) -> bool {
        let Some(&last) = self.lists.last() else { return true };
        let has_role = self.lists.iter().any(|&at| self.list(at).role == list.role);
        let is_apart = (last + 1..self.fields.len())
            .any(|at| self.repeats_a_setting(at) || matches!(self.fields[at], Field::EndOfObject));
        list.name.is_some() && !has_role && !is_apart
    }

    /// A table with no name has its heading above it. Around a named one, values may come in any order.
    fn start_of_next(&self) -> usize {
        let last = self.lists[self.lists.len() - 1];
        let is_start = |&at: &usize| {
            self.list(last).name.is_none()
                || self.repeats_a_setting(at)
                || !matches!(self.fields[at], Field::Value { .. })
        };
        (last + 1..self.fields.len()).find(is_start).unwrap_or(self.fields.len())
    }

    fn repeats_a_setting(&self, at: usize) -> bool {
        let setting = self.fields[at]
            .setting()
            .filter(|&it| it != Setting::Coordinate && it != Setting::Title);
        setting.is_some()
            && self.fields[..at].iter().rev().take(100).any(|it| it.setting() == setting)
    }
}
