//! The numbers or names with which the rows of a grid may begin.

use super::row;
use crate::format::text::{Span, is_quote, whole_number};

/// Titles have empty cells after them too, so named rows must show a symbol within this many.
const MOST_EMPTY_ROWS: usize = 16;

/// Whether the rows start with numbers or letters that count, as no squares can, or with names.
pub fn are_present<'a>(rows: impl Iterator<Item = Span<'a>> + Clone) -> bool {
    let rows = rows.enumerate().filter(|&(nth, row)| nth == 0 || !is_gap(row));
    let labelled = rows.map_while(|(_, row)| {
        let (label, rest) = split(row)?;
        Some((label, row::shape(rest).ok()?))
    });
    let number = |(label, shape): (&str, row::Shape)| {
        whole_number(label).filter(|_| shape.width() > 2).map(i64::from)
    };
    if let [a, b, c] = Vec::from_iter(labelled.clone().take(3).map_while(number))[..] {
        return (b - a).abs() == 1 && c - b == b - a;
    }
    // `X` and `Q` are symbols too, but not beside their neighbours in the alphabet.
    let letter = |(label, _): (&str, row::Shape)| {
        label.parse::<char>().ok().filter(char::is_ascii_alphabetic)
    };
    if let [a, b, c] = Vec::from_iter(labelled.clone().take(3).map_while(letter))[..]
        && [a as u8 + 1, b as u8 + 1] == [b as u8, c as u8]
        && labelled.clone().take(3).all(|(_, shape)| shape.width() > 2)
    {
        return true;
    }
    let mut has_symbol = false;
    let named = labelled.take(MOST_EMPTY_ROWS).take_while(|&(label, _)| is_name(label));
    for (height, (_, shape)) in (1..).zip(named) {
        has_symbol |= shape.symbols > 0;
        if has_symbol && shape.width() > 1 && height >= shape.width().min(3) {
            return true;
        }
    }
    false
}

/// Among labelled rows, one with nothing in any cell only parts the others.
pub fn is_gap(row: Span) -> bool {
    row.text.chars().all(|it| ",;\t ".contains(it) || is_quote(it))
}

/// `A` or `R1`, but not `x`, `true` or `xx.`, which are squares.
fn is_name(label: &str) -> bool {
    let label = Span::whole(label);
    label.text.starts_with(char::is_alphabetic) && (label.has_digit() || row::shape(label).is_err())
}

/// The first cell or word of a row, and what follows it.
pub fn split(row: Span<'_>) -> Option<(&str, Span<'_>)> {
    let is_padding = |it| matches!(it, ' ' | '[' | ']') || is_quote(it);
    let row = row.skip(is_padding);
    let first_word = row.before(|it| matches!(it, ' ' | ':' | '\t'));
    let digits = row.before(|it| !it.is_ascii_digit());
    let label = match row::delimiter(row).and_then(|it| row.text.find(it)) {
        _ if !digits.text.is_empty() => digits,
        Some(length) => row.until(row.start + length),
        None => first_word,
    };
    let rest = row.from(label.end()).skip(is_padding);
    let delimiter = rest.text.chars().next().filter(|it| ",;|\t:│".contains(*it));
    let cells = rest.from(rest.start + delimiter.map_or(0, char::len_utf8));
    Some((label.text.trim_end_matches(is_padding), cells)).filter(|(label, _)| !label.is_empty())
}
