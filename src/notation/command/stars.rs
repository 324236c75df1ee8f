//! What follows `nstar`: perhaps N, then the rows of region letters, joined by `/`.

use super::flags::next_word;
use crate::notation::board::numbering::read_rows;
use crate::notation::text::{Span, TextError, Tokens};
use crate::puzzle::Regions;
use crate::words::counted;

/// N if it is given, and the rows.
fn split<'a>(words: &mut Tokens<'a>) -> (Option<Span<'a>>, Option<Span<'a>>) {
    let mut next = || next_word(words);
    match next() {
        Some(size) if size.number().is_some() => (Some(size), next()),
        rows => (None, rows),
    }
}

/// Without them, `nstar 8` is a title. A board of one row has no `/`.
pub fn has_rows(mut words: Tokens) -> bool {
    let (size, rows) = split(&mut words);
    let is_one_square = |rows: Span| {
        size.is_none_or(|it| it.text == "1")
            && rows.text.len() == 1
            && !words.rest().line().text.trim().starts_with(char::is_alphabetic)
    };
    rows.is_some_and(|rows| rows.text.contains('/') || is_one_square(rows))
}

pub fn read(keyword: Span, words: &mut Tokens) -> Result<Regions, TextError> {
    let (size, rows) = split(words);
    let Some(rows) = rows.filter(|it| !it.text.starts_with('-') && it.number().is_none()) else {
        return keyword.fail(
            "nstar needs its regions, as rows of letters such as: nstar AABB/AABB/CCDD/CCDD",
        );
    };
    let regions = read_rows(Span { text: rows.text.trim_end_matches('.'), ..rows })?;
    let height = regions.shape().rows;
    match size {
        Some(size) if size.number() != Some(height) => size.fail(format!(
            "N is not the size of the regions, which have {}",
            counted(height as usize, "row")
        )),
        _ => Ok(regions),
    }
}

/// Whether the number of blocked squares comes next, on the same line.
pub fn has_count(words: Tokens) -> bool {
    Tokens::new(words.rest().line()).next_word().is_some_and(|it| it.number().is_some())
}
