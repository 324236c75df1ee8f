//! Turns the symbols of a grid into regions.

use crate::format::text::{Quoted, Span, TextError, whole_number};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{PuzzleError, Region, Regions};
use crate::words::counted;

/// Reads the `AABB/AACB/…` of a command, which may have any number of regions.
pub fn read_word(word: Span) -> Result<Regions, TextError> {
    let rows = Vec::from_iter(word.split(|it| it == '/').take(MAX_STARS_SIDE as usize + 1));
    let size = rows.len();
    if !(1..=MAX_STARS_SIDE as usize).contains(&size) {
        return word.fail(PuzzleError::StarsSize);
    }
    let mut cells = Vec::new();
    for (nth, row) in (1..).zip(rows) {
        if let Some(at) = row.text.find(|it: char| !it.is_ascii_alphanumeric()) {
            let rest = row.from(row.start + at);
            let found = Quoted(&rest.text[..rest.text.ceil_char_boundary(1)]);
            return rest.fail(format!("a region is a letter or a digit, not {found}"));
        }
        if row.text.len() != size {
            let [squares, rows] = [counted(row.text.len(), "square"), counted(size, "row")];
            return row.fail(format!("row {nth} has {squares}, but the board has {rows}"));
        }
        cells.extend((row.start..row.end()).map(|at| row.from(at).until(at + 1)));
    }
    let squares = number(&cells, false)?;
    Regions::new(size as u32, squares, 1).or_else(|error| word.fail(error))
}

/// The different symbols, in the order in which they first come.
pub fn distinct<'a>(cells: &[Span<'a>], heeds_case: bool) -> Vec<Span<'a>> {
    let mut symbols = Vec::<Span>::new();
    for &cell in cells {
        if !symbols.iter().any(|&it| is_same(it, cell, heeds_case)) {
            symbols.push(cell);
        }
    }
    symbols
}

pub fn is_same(first: Span, second: Span, heeds_case: bool) -> bool {
    first.text == second.text
        || !heeds_case && first.text.eq_ignore_ascii_case(second.text)
        || whole_number(first.text).is_some_and(|it| whole_number(second.text) == Some(it))
}

/// A letter keeps its place in the alphabet and a number its order, so that messages name the regions
/// as the text does. Any other symbol takes the first number that is free.
pub fn number(cells: &[Span], heeds_case: bool) -> Result<Vec<Region>, TextError> {
    let symbols = distinct(cells, heeds_case);
    if let Some(extra) = symbols.get(MAX_STARS_SIDE as usize) {
        let found = Quoted(extra.text);
        return extra.fail(format!(
            "a board has {MAX_STARS_SIDE} regions at most, and {found} is one more"
        ));
    }
    let origin = u32::from(!symbols.iter().any(|it| whole_number(it.text) == Some(0)));
    let mut owners = [None; MAX_STARS_SIDE as usize];
    let mut others = Vec::new();
    for symbol in symbols {
        let own = match symbol.text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(u32::from(letter.to_ascii_uppercase() - b'A'))
            }
            _ => whole_number(symbol.text).map(|it| it - origin),
        };
        match own.and_then(|it| owners.get_mut(it as usize)) {
            Some(owner @ None) => *owner = Some(symbol),
            _ => others.push(symbol),
        }
    }
    for (owner, symbol) in owners.iter_mut().filter(|it| it.is_none()).zip(others) {
        *owner = Some(symbol);
    }
    let region = |&cell: &Span| {
        let owns = |owner: &Option<Span>| owner.is_some_and(|it| is_same(it, cell, heeds_case));
        Region(owners.iter().position(owns).expect("every symbol has a number") as u8)
    };
    Ok(cells.iter().map(region).collect())
}
