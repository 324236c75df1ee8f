//! What follows `nstar`: perhaps N, then the rows of region letters, joined by `/`.

use super::words::Words;
use crate::format::regions::read_word;
use crate::format::text::{Span, TextError, whole_number};
use crate::puzzle::Regions;
use crate::words::counted;

/// N if it is given, and the rows.
fn split<'a>(words: &mut Words<'a>) -> (Option<Span<'a>>, Option<Span<'a>>) {
    let mut next = || words.find(|word| word.text != ">");
    match next() {
        Some(size) if whole_number(size.text).is_some() => (Some(size), next()),
        rows => (None, rows),
    }
}

/// Without them, `nstar 8` is a title. A board of one row has no `/`.
pub fn has_rows(mut words: Words) -> bool {
    let (size, rows) = split(&mut words);
    let is_one_square = |rows: Span| {
        size.is_none_or(|it| it.text == "1")
            && rows.text.len() == 1
            && !words.rest().line().text.trim().starts_with(char::is_alphabetic)
    };
    rows.is_some_and(|rows| rows.text.contains('/') || is_one_square(rows))
}

pub fn read(words: &mut Words) -> Result<Regions, TextError> {
    let (size, rows) = split(words);
    let Some(rows) = rows.filter(|it| !it.text.starts_with('-') && whole_number(it.text).is_none())
    else {
        return words.latest().fail(
            "nstar needs its regions, as rows of letters such as: nstar AABB/AABB/CCDD/CCDD",
        );
    };
    let regions = read_word(Span { text: rows.text.trim_end_matches('.'), ..rows })?;
    let height = regions.shape().rows;
    match size {
        Some(size) if whole_number(size.text) != Some(height) => size.fail(format!(
            "N is not the size of the regions, which have {}",
            counted(height as usize, "row")
        )),
        _ => Ok(regions),
    }
}

/// Whether the number of blocked squares comes next, on the same line.
pub fn has_count(words: Words) -> bool {
    Words::new(words.rest().line()).next().is_some_and(|it| whole_number(it.text).is_some())
}
