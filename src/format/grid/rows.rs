//! Cuts a text into the rows of a grid, and leaves out its rules, borders and labels.

use super::borders::Borders;
use super::{labels, row};
use crate::format::text::{Kind, Span, Tokens, is_line_end, is_quote, is_space};

/// What ends a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Lines,
    /// `["..X", "...", "X.."]`
    Strings,
    /// `[[0, 0, 1], [0, 0, 0], [1, 0, 0]]`
    Lists,
    /// `[0 0 1; 0 0 0; 1 0 0]`, or with line ends or MiniZinc's bars
    Matrix,
}

/// Copying it is how the reader goes over the rows again.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub rest: Span<'a>,
    layout: Layout,
    pub is_labelled: bool,
    borders: Borders,
}

impl<'a> Rows<'a> {
    pub fn new(text: Span<'a>) -> Self {
        if let Some((rest, layout)) = in_brackets(text) {
            return Self { rest, layout, is_labelled: false, borders: Borders::default() };
        }
        let borders = Borders::of(text);
        let plain = Self { rest: text, layout: Layout::Lines, is_labelled: false, borders };
        Self { is_labelled: labels::are_present(plain), ..plain }
    }

    pub fn is_bracketed(&self) -> bool {
        self.layout != Layout::Lines
    }

    fn next_line(&mut self) -> Option<Span<'a>> {
        loop {
            let line = self.rest.skip(is_line_end).line();
            self.rest = self.rest.from(line.end());
            if line.text.is_empty() {
                return None;
            }
            let is_empty = line.is_blank() && !line.text.contains('\t');
            if !is_empty && !self.borders.is_between_rows(line) {
                let row = self.borders.remove(line, self.is_labelled);
                if self.is_labelled && labels::is_gap(row) {
                    continue;
                }
                let unlabelled = self.is_labelled.then(|| labels::split(row)).flatten();
                return Some(unlabelled.map_or(row, |(_, cells)| cells));
            }
        }
    }

    /// Stays at the closing bracket.
    fn next_of_matrix(&mut self) -> Option<Span<'a>> {
        let row = self
            .rest
            .skip(|it| ends_row(it) || is_space(it))
            .before(|it| ends_row(it) || it == ']');
        self.rest = self.rest.from(row.end());
        Some(row).filter(|it| !it.text.is_empty())
    }

    /// Stays at the bracket that closes the list, or at whatever stands where a row should.
    fn next_item(&mut self) -> Option<Span<'a>> {
        let mut tokens = Tokens::new(self.rest);
        let token = tokens.next();
        let row = match (self.layout, token.kind) {
            (Layout::Strings, Kind::Word | Kind::Number(_)) => token.span,
            (Layout::Lists, Kind::Open) => {
                let row = tokens.rest.before(|it| matches!(it, ']' | '}' | ')'));
                tokens.rest = tokens.rest.from(row.end());
                tokens.next();
                row
            }
            _ => return None,
        };
        self.rest = tokens.rest;
        Some(row)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        match self.layout {
            Layout::Lines => self.next_line(),
            Layout::Strings | Layout::Lists => self.next_item(),
            Layout::Matrix => self.next_of_matrix(),
        }
    }
}

/// What follows the bracket that holds the rows, if the text starts with a list of them.
fn in_brackets(text: Span) -> Option<(Span, Layout)> {
    // The comma is left over from the board before, in a list of boards.
    let list = text.skip(|it| matches!(it, ' ' | '\t' | ',' | '>' | '\u{feff}'));
    let mut tokens = Tokens::new(list);
    let mut brackets = [None; 2];
    while list.text.starts_with(['[', '{']) && tokens.peek().kind == Kind::Open {
        brackets = [brackets[1], Some(tokens.next().span.start)];
    }
    let inner = list.from(brackets[1]? + 1);
    let is_string = inner.skip(is_space).text.starts_with(is_quote)
        && row::shape(tokens.peek().span).is_ok_and(|it| it.symbols > 1);
    match brackets[0] {
        _ if is_string => Some((inner, Layout::Strings)),
        Some(outer) => Some((list.from(outer + 1), Layout::Lists)),
        None => starts_matrix(inner).then_some((inner, Layout::Matrix)),
    }
}

/// Whether a row of several bits ends before any bracket does.
fn starts_matrix(inner: Span) -> bool {
    let rows = inner.skip(|it| ends_row(it) || is_space(it));
    let first = rows.before(|it| ends_row(it) || it == ']');
    rows.from(first.end()).text.starts_with(ends_row)
        && row::shape(first).is_ok_and(|it| it.bits > 1)
}

fn ends_row(character: char) -> bool {
    matches!(character, ';' | '|') || is_line_end(character)
}
