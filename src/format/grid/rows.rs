//! Cuts a text into the rows of a grid, and leaves out its rules, borders and row numbers.

use super::row;
use crate::format::text::{Kind, Span, Tokens, is_line_end, is_quote, is_space, whole_number};

/// What ends a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Lines,
    /// `["..X", "...", "X.."]`
    Strings,
    /// `[[0, 0, 1], [0, 0, 0], [1, 0, 0]]`
    Lists,
}

/// Copying it is how the reader goes over the rows again.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub rest: Span<'a>,
    layout: Layout,
    pub is_numbered: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: Span<'a>) -> Self {
        let plain = Self { rest: text, layout: Layout::Lines, is_numbered: false };
        Self::in_brackets(text)
            .unwrap_or_else(|| Self { is_numbered: plain.has_numbers(), ..plain })
    }

    pub fn is_bracketed(&self) -> bool {
        self.layout != Layout::Lines
    }

    /// The rows of a list, which start at the bracket that holds them.
    fn in_brackets(text: Span<'a>) -> Option<Self> {
        // The comma is left over from the board before, in a list of boards.
        let list = text.skip(|it| matches!(it, ' ' | '\t' | ',' | '>' | '\u{feff}'));
        let mut tokens = Tokens::new(list);
        let mut brackets = [None; 2];
        while list.text.starts_with(['[', '{']) && tokens.peek().kind == Kind::Open {
            brackets = [brackets[1], Some(tokens.next().span.start)];
        }
        let inner = list.from(brackets[1]? + 1).skip(is_space);
        let is_string = inner.text.starts_with(is_quote)
            && row::shape(tokens.peek().span).is_ok_and(|it| it.symbols > 1);
        let (start, layout) =
            if is_string { (brackets[1]?, Layout::Strings) } else { (brackets[0]?, Layout::Lists) };
        Some(Self { rest: list.from(start + 1), layout, is_numbered: false })
    }

    /// Whether the first three rows start with numbers that count up or down, as no bits can.
    fn has_numbers(self) -> bool {
        let label = |row| {
            split_label(row).filter(|&(_, rest)| row::shape(rest).is_ok_and(|it| it.width() > 2))
        };
        let mut labels = self.map_while(label).map(|(number, _)| i64::from(number));
        let mut step = || Some([labels.next()?, labels.next()?, labels.next()?]);
        step().is_some_and(|[a, b, c]| (b - a).abs() == 1 && c - b == b - a)
    }

    fn next_line(&mut self) -> Option<Span<'a>> {
        loop {
            let line = self.rest.skip(is_line_end).line();
            self.rest = self.rest.from(line.end());
            if line.text.is_empty() {
                return None;
            }
            if !is_rule(line) && (!line.is_blank() || line.text.contains('\t')) {
                let row = without_borders(line);
                return Some(split_label(row).filter(|_| self.is_numbered).map_or(row, |it| it.1));
            }
        }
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
        if self.is_bracketed() { self.next_item() } else { self.next_line() }
    }
}

/// `|---|:-:|` or `+---+---+`, but not `| - | - |`, which is two open squares.
pub fn is_rule(line: Span) -> bool {
    let text = line.text.trim();
    let is_stroke = |it| matches!(it, '|' | '+' | '-' | ':' | '=' | ' ' | '─'..='╿');
    let is_table_rule = || {
        let is_unlike_squares = text.contains("--") || text.contains(':') || !text.contains(' ');
        text.contains(['|', '+']) && text.contains(['-', '=']) && is_unlike_squares
    };
    text.chars().all(is_stroke) && (text.contains('─') || is_table_rule())
}

fn without_borders(line: Span) -> Span {
    let inner = line.skip(|it| it != '\t' && is_space(it) || it == '>');
    match inner.text.trim_end().strip_prefix('|') {
        Some(text) => Span { start: inner.start + 1, text: text.strip_suffix('|').unwrap_or(text) },
        None => line,
    }
}

/// The number that starts a row, and the row after it and its delimiter.
fn split_label(row: Span) -> Option<(u32, Span)> {
    let label = row.skip(|it| it == ' ' || is_quote(it)).before(|it| !it.is_ascii_digit());
    let rest = row.from(label.end()).skip(|it| it == ' ' || is_quote(it));
    let delimiter = usize::from(rest.text.starts_with([',', ';', '|', '\t', ':']));
    Some((whole_number(label.text)?, rest.from(rest.start + delimiter)))
}
