//! Cuts a text into rows of cells that may each name a region.

use crate::format::draft::Role;
use crate::format::grid::Rows;
use crate::format::text::{Span, is_quote, is_space};
use crate::puzzle::limits::MAX_STARS_SIDE;

/// Enough for a line of column names, the largest board, and the whole of the next one.
const MOST_ROWS: usize = 2 * MAX_STARS_SIDE as usize + 1;

/// In bytes. A longer line is no row, nor a whole board.
const LONGEST_LINE: usize = 5_000;

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub symbol: Span<'a>,
    /// From a `*` or a `#` after the symbol.
    pub role: Option<Role>,
}

#[derive(Clone)]
pub struct Row<'a> {
    /// One at least.
    pub cells: Vec<Cell<'a>>,
    /// The byte at which its line, or its part of a line, ends.
    pub end: usize,
}

/// The rows from the first line on, as far as they go or can matter.
pub fn rows(text: Span<'_>) -> Vec<Row<'_>> {
    let mut rows = Vec::<Row>::new();
    for line in Rows::new(text).take(2 * MOST_ROWS) {
        if line.text.len() > LONGEST_LINE {
            break;
        }
        let words = Vec::from_iter(line.split(is_separator));
        let Some(found) = rows_of_line(&words, line.end()) else { break };
        rows.extend(found);
        // Only a first row of some width can start a board, and so most lines cost little.
        let width = rows.iter().take(2).map(|row| row.cells.len()).max().unwrap_or(1);
        if rows.len() >= MOST_ROWS.min(2 * width + 2) {
            break;
        }
    }
    rows
}

pub fn is_separator(character: char) -> bool {
    is_space(character) || is_quote(character) || ",;|│/[]{}()>".contains(character)
}

/// None if the line holds anything but cells.
fn rows_of_line<'a>(words: &[Span<'a>], end: usize) -> Option<Vec<Row<'a>>> {
    let spelled = |word: &Span<'a>| Some(Row { cells: spelled_out(*word)?, end: word.end() });
    let is_whole_row =
        |word: &Span<'a>| spelled(word).is_some_and(|it| it.cells.len() == words.len());
    match words {
        [] => Some(Vec::new()),
        [word] => spelled(word).map(|row| vec![Row { end, ..row }]),
        // As in `AABB/AABB/CCDD/CCDD`. No number of a region has as many digits.
        _ if words.len() > 2 && words.iter().all(|word| word.text.chars().count() > 3) => {
            words.iter().map(spelled).collect()
        }
        _ if words.iter().all(is_whole_row) => words.iter().map(spelled).collect(),
        _ => {
            let cells = words.iter().map(|&word| cell(word)).collect::<Option<_>>()?;
            Some(vec![Row { cells, end }])
        }
    }
}

/// A word whose every character is a cell.
fn spelled_out(word: Span<'_>) -> Option<Vec<Cell<'_>>> {
    let mut cells = Vec::<Cell>::new();
    for (at, character) in word.text.char_indices() {
        let start = word.start + at;
        match role_of(character) {
            Some(role) => cells.last_mut().filter(|it| it.role.is_none())?.role = Some(role),
            None if character == '\u{fe0f}' => {}
            None if is_symbol(character) => {
                let symbol = word.from(start).until(start + character.len_utf8());
                cells.push(Cell { symbol, role: None });
            }
            None => return None,
        }
    }
    Some(cells).filter(|it| !it.is_empty())
}

/// A word that is one cell: a symbol, or a number of two digits at most.
fn cell(word: Span<'_>) -> Option<Cell<'_>> {
    let role = word.text.chars().next_back().and_then(role_of);
    let symbol = word.until(word.end() - usize::from(role.is_some()));
    let digits = symbol.before(|it| !it.is_ascii_digit());
    let fraction = symbol.from(digits.end()).text;
    if (1..=2).contains(&digits.text.len()) && matches!(fraction, "" | "." | ".0") {
        return Some(Cell { symbol: digits, role });
    }
    spelled_out(word).filter(|cells| cells.len() == 1)?.pop()
}

fn role_of(suffix: char) -> Option<Role> {
    match suffix {
        '*' => Some(Role::Pinned),
        '#' => Some(Role::Blocked),
        _ => None,
    }
}

/// A letter, a digit, or one of the coloured squares and discs that people send each other.
fn is_symbol(character: char) -> bool {
    character.is_alphanumeric()
        || matches!(character, '⬛' | '⬜' | '🟠'..='🟫' | '🔴' | '🔵' | '⚪' | '⚫')
}
