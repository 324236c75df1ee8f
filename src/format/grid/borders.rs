//! The lines that people draw round and between the squares of a grid.

use super::row;
use crate::format::text::{Span, is_space};

const BARS: [char; 2] = ['|', '│'];

#[derive(Clone, Copy, Default)]
pub struct Borders {
    /// Whether bars part the squares, so that a line of dashes is no row.
    has_bars: bool,
    /// Whether a bar at the start of a row is the side of a box, and not the end of a blank cell.
    has_left_side: bool,
}

impl Borders {
    pub fn of(text: Span) -> Self {
        let is_row = |line: &Span| !line.is_blank() && !is_rule(*line) && !is_edge(*line);
        let mut rows = text.lines().filter(is_row).take_while(|line| line.text.contains(BARS));
        let Some(first) = rows.next() else { return Self::default() };
        let starts_with_bar = |line: Span| unindented(line).text.starts_with(BARS);
        let height = row::shape(first).map_or(0, |it| it.cells as usize);
        let has_left_side = starts_with_bar(first) && rows.take(height).all(starts_with_bar);
        Self { has_bars: true, has_left_side }
    }

    pub fn is_between_rows(self, line: Span) -> bool {
        is_rule(line) || self.has_bars && is_edge(line)
    }

    /// The row without the sides of its box.
    pub fn remove(self, line: Span, is_labelled: bool) -> Span {
        let inner = unindented(line);
        let row = inner.text.trim_end();
        let without_right = |text| str::strip_suffix(text, BARS).unwrap_or(text);
        // As in `1 |x| |`.
        let is_label_outside = || row.split(BARS).next().is_some_and(|label| label.ends_with(' '));
        match row.strip_prefix(BARS) {
            Some(text) if self.has_left_side => {
                Span { start: inner.start + row.len() - text.len(), text: without_right(text) }
            }
            _ if is_labelled && is_label_outside() => Span { text: without_right(row), ..inner },
            _ if row.starts_with('[') && row::delimiter(inner) == Some(']') => {
                Span { text: row.trim_end_matches(']'), ..inner }
            }
            _ => line,
        }
    }
}

/// `>` quotes a line of mail.
fn unindented(line: Span) -> Span {
    line.skip(|it| it != '\t' && is_space(it) || it == '>')
}

/// `|---|:-:|`, `+---+---+` or `--- ---`, but not `| - | - |`, which is two open squares.
pub fn is_rule(line: Span) -> bool {
    let text = line.text.trim();
    let is_stroke = |it| matches!(it, '|' | '+' | '-' | ':' | '=' | ' ' | '─'..='╿');
    let is_table_rule = || {
        let is_unlike_squares = text.contains("--") || text.contains(':') || !text.contains(' ');
        text.contains(['|', '+']) && text.contains(['-', '=']) && is_unlike_squares
    };
    let is_dashed = || text.contains(' ') && text.split_whitespace().all(|it| it.starts_with("--"));
    text.chars().all(is_stroke) && (text.contains(['─', '═']) || is_table_rule() || is_dashed())
}

/// Beside rows with bars, such a line is the top or the bottom of a box.
pub fn is_edge(line: Span) -> bool {
    line.text.chars().all(|it| " -_=".contains(it))
}
