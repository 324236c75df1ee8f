//! Turns the symbols of a grid into regions.

use crate::notation::text::{Quoted, Span, TextError};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{PuzzleError, Region, Regions};
use crate::words::counted;

/// Reads `AABB/AACB/…`, which may have any number of regions.
pub fn read_rows(word: Span) -> Result<Regions, TextError> {
    let rows = Vec::from_iter(word.split(|it| it == '/').take(MAX_STARS_SIDE as usize + 1));
    let size = rows.len();
    if !(1..=MAX_STARS_SIDE as usize).contains(&size) {
        return word.fail(PuzzleError::StarsSize);
    }
    let mut cells = Vec::new();
    for (nth, row) in (1..).zip(rows) {
        if let Some(cell) =
            row.characters().find(|it| !it.text.as_bytes()[0].is_ascii_alphanumeric())
        {
            return cell
                .fail(format!("a region is a letter or a digit, not {}", Quoted(cell.text)));
        }
        if row.text.len() != size {
            let [squares, rows] = [counted(row.text.len(), "square"), counted(size, "row")];
            return row.fail(format!("row {nth} has {squares}, but the board has {rows}"));
        }
        cells.extend(row.characters());
    }
    regions(&cells, false)
}

/// Writes the rows of letters, with `between` after each but the last.
pub fn write_rows(regions: &Regions, between: &str) -> String {
    let rows = regions.squares().chunks(regions.shape().columns as usize);
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(|it| it.letter()))))
        .join(between)
}

/// The different symbols, in the order in which they first come. It stops at twice as many as a board
/// can have.
pub fn distinct<'a>(cells: &[Span<'a>], heeds_case: bool) -> Vec<Span<'a>> {
    let mut symbols = Vec::<Span>::new();
    for &cell in cells {
        if symbols.len() < 2 * MAX_STARS_SIDE as usize
            && !symbols.iter().any(|&it| is_same(it, cell, heeds_case))
        {
            symbols.push(cell);
        }
    }
    symbols
}

pub fn is_same(first: Span, second: Span, heeds_case: bool) -> bool {
    first.text == second.text
        || !heeds_case && first.is(second.text)
        || first.text.len() != second.text.len()
            && first.has_digit()
            && first.number().is_some_and(|it| second.number() == Some(it))
}

/// The regions of N² cells, with one star to a line.
///
/// A letter keeps its place in the alphabet and a number its order, so that messages name the regions
/// as the text does. Any other symbol takes the first number that is free.
pub fn regions(cells: &[Span], heeds_case: bool) -> Result<Regions, TextError> {
    let symbols = distinct(cells, heeds_case);
    if let Some(extra) = symbols.get(MAX_STARS_SIDE as usize) {
        let found = Quoted(extra.text);
        return extra.fail(format!(
            "a board has {MAX_STARS_SIDE} regions at most, and {found} is one more"
        ));
    }
    let origin = u32::from(!symbols.iter().any(|it| it.number() == Some(0)));
    let mut owners = [None; MAX_STARS_SIDE as usize];
    let mut others = Vec::new();
    for symbol in symbols {
        let own = match symbol.text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(u32::from(letter.to_ascii_uppercase() - b'A'))
            }
            _ => symbol.number().map(|it| it - origin),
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
    let size = cells.len().isqrt() as u32;
    Regions::new(size, cells.iter().map(region).collect(), 1).or_else(|error| cells[0].fail(error))
}
