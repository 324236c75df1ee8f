//! The lines above and below a rectangle. A square grid shows by its shape that no row is missing.
//! A rectangle cannot, so a spoilt first or last row must not pass for a title or a footer.

use super::borders::is_rule;
use super::extent::Extent;
use super::row;
use super::rows::Rows;
use super::size_line::ruler_length;
use crate::format::heading::{Heading, bare_sides, bare_size};
use crate::format::text::{Span, TextError, is_line_end};
use crate::words::counted;

pub fn check(rows: Rows, extent: &Extent, heading: &Heading) -> Result<(), TextError> {
    if rows.is_bracketed() {
        return Ok(());
    }
    let text = rows.rest;
    let width = extent.width;
    if let Some(length) = heading.ruler.filter(|&it| it != width) {
        let squares = counted(width as usize, "square");
        return text.fail(format!("{length} columns are numbered, but this row has {squares}"));
    }
    let has_dashes = text.until(extent.end).text.contains('-');
    let is_underline = |line: &Span| !has_dashes && line.text.trim().chars().all(|it| it == '-');
    if let Some(above) = heading.above.filter(|it| !is_underline(it) && is_like_a_row(*it, extent))
    {
        let squares = counted(row::shape(above)?.width() as usize, "square");
        return above.fail(format!("this row has {squares}, but the next has {width}"));
    }
    match &extent.obstacle {
        Some(error) if is_like_a_row(line_at(text, error.offset), extent) => Err(error.clone()),
        _ => Ok(()),
    }
}

fn line_at(text: Span, offset: usize) -> Span {
    let before = text.until(offset).text.trim_end_matches(|it| !is_line_end(it));
    text.from(text.start + before.len()).head()
}

fn is_like_a_row(line: Span, extent: &Extent) -> bool {
    let width = extent.width as usize;
    let has_bits = extent.counts.zeros + extent.counts.ones > 0;
    let text = line.text.trim();
    let is_size_line = bare_size(line).is_some() || bare_sides(line).is_some();
    // Such as `0120` or `0 2`.
    let may_be_bits = has_bits && (text.len() == width || width <= 2);
    if is_size_line && !may_be_bits || text.ends_with(['=', ':']) || is_rule(line) {
        return false;
    }
    if let Some(length) = ruler_length(line).map(|it| it as usize).or_else(|| lettering(line)) {
        return length != width;
    }
    let is_symbol = |it: char| row::is_symbol(it) && (has_bits || !it.is_ascii_digit());
    let mut words = 0;
    let mut symbols = line.text.chars().filter(|&it| !it.is_alphabetic() && is_symbol(it)).count();
    for letters in line.split(|it| !it.is_alphabetic()) {
        if is_word(letters) {
            words += 1;
        } else {
            symbols += letters.text.chars().filter(|&it| is_symbol(it)).count();
        }
    }
    let unknown = line.text.chars().filter(|&it| !row::is_known(it)).count();
    match words {
        // A line of other signs is a row if it is as long as one, or too short for a divider.
        0 => symbols > 0 || unknown == width || unknown <= 2,
        // A word in the place of one square, or after a whole row.
        _ => symbols + 1 >= width.max(3) && symbols > words,
    }
}

/// `Map`, but not `oooo` or `XoX`.
fn is_word(letters: Span) -> bool {
    let mut unknown = letters.text.chars().filter(|&it| !row::is_known(it));
    let first = unknown.next();
    letters.text.len() > 2 && unknown.any(|it| Some(it) != first)
}

/// How many columns the line names as `a b c`.
fn lettering(line: Span) -> Option<usize> {
    let names = Vec::from_iter(line.text.chars().filter(|it| it.is_alphanumeric()));
    let are_in_order = names.iter().zip('a'..='z').all(|(name, it)| name.eq_ignore_ascii_case(&it));
    (names.len() > 1 && are_in_order).then_some(names.len())
}
