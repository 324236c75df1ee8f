//! The symbols in one row of a grid.

use crate::format::text::{Quoted, Span, TextError, after, is_quote, is_space};
use crate::puzzle::Piece;
use crate::puzzle::limits::MAX_GRID_SIZE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Open,
    /// Blocked, unless the options say otherwise.
    Mark(char),
    Pin(Piece),
    Bit(bool),
}

/// What a row holds, before it is known whether its empty cells are squares.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub symbols: u32,
    pub bits: u32,
    pub ones: u32,
    /// Pieces count too.
    pub marks: u32,
    /// The first and the last cell that hold a symbol.
    pub filled: Option<[u32; 2]>,
    /// One more than its delimiters.
    pub cells: u32,
    /// Whether it spells out an open square, or has two symbols with no delimiter between.
    pub is_drawn: bool,
}

impl Shape {
    pub fn width(self) -> u32 {
        if self.is_drawn { self.symbols } else { self.cells }
    }

    fn add(&mut self, symbol: Symbol, repeats: u32) {
        let cell = self.cells - 1;
        let shares_cell = self.filled.is_some_and(|[_, last]| last == cell);
        self.is_drawn |= shares_cell | matches!(symbol, Symbol::Open | Symbol::Bit(false));
        self.filled = Some([self.filled.map_or(cell, |[first, _]| first), cell]);
        self.symbols += repeats;
        self.bits += u32::from(matches!(symbol, Symbol::Bit(_)));
        self.ones += u32::from(symbol == Symbol::Bit(true));
        self.marks += u32::from(matches!(symbol, Symbol::Mark(_) | Symbol::Pin(_)));
    }

    pub fn may_be_pair(self) -> bool {
        (1..=2).contains(&self.bits) && self.bits == self.width()
    }
}

pub fn shape(row: Span) -> Result<Shape, TextError> {
    read(row, &mut |_, _| {})
}

/// Visits each symbol, with the number of its cell.
pub fn read(row: Span, visit: &mut dyn FnMut(u32, Symbol)) -> Result<Shape, TextError> {
    let delimiter = delimiter(row);
    let has_decimals = starts_with_decimal(row);
    let mut shape = Shape { cells: 1, ..Shape::default() };
    // Where the latest symbol ends.
    let mut end = 0;
    let mut touching = 0;
    for (start, character) in row.text.char_indices() {
        if character == ' ' || start < end {
            continue;
        }
        if Some(character) == delimiter {
            shape.cells += 1;
            continue;
        }
        let rest = &row.text[start..];
        let decimal = if has_decimals { decimal(rest) } else { None };
        let (symbol, length) = match decimal.or_else(|| symbol(character, rest)) {
            Some(found) => found,
            None if is_filler(character) => continue,
            None => {
                return row.from(row.start + start).fail(bad_square(&rest[..character.len_utf8()]));
            }
        };
        touching += u32::from(shape.symbols > 0 && end == start);
        // A word processor makes one character of three full stops.
        let repeats = if character == '…' { 3 } else { 1 };
        shape.add(symbol, repeats);
        end = start + length;
        for _ in 0..repeats {
            visit(shape.cells - 1, symbol);
        }
        // That is enough to refuse the row for its width.
        if shape.symbols > MAX_GRID_SIZE {
            break;
        }
    }
    // Bits either all touch or all stand apart: `10 1` is two numbers.
    if shape.bits == shape.symbols && touching > 0 && touching + 1 < shape.symbols {
        return row.fail("a square of a matrix is 0 or 1");
    }
    Ok(shape)
}

pub fn bad_square(found: &str) -> String {
    format!("a square is one of _ . X * # N Q R, not {}", Quoted(found))
}

pub fn delimiter(row: Span) -> Option<char> {
    // As in `[ ][x][ ]`.
    let has_brackets =
        || row.text.contains(']') && (row.text.contains("][") || row.text.contains("] ["));
    [',', ';', '|', '\t', '│']
        .into_iter()
        .find(|&it| row.text.contains(it))
        .or_else(|| has_brackets().then_some(']'))
}

pub fn cells(row: Span) -> u32 {
    delimiter(row).map_or(0, |it| row.text.matches(it).count() as u32) + 1
}

/// Whether the character may stand in a row.
pub fn is_known(character: char) -> bool {
    is_filler(character) || is_symbol(character)
}

pub fn is_symbol(character: char) -> bool {
    symbol(character, "").is_some()
}

/// `>` quotes a line of mail, boxes may be drawn round the squares, and LaTeX has `&` and `\`.
fn is_filler(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '[' | ']' | '{' | '}' | '>' | '`' | '│' | '&' | '\\')
        || is_space(character)
        || is_quote(character)
}

/// In `1. 0. 0.` the full stops are no squares, but in `1.` alone or in `1..0` they are.
fn starts_with_decimal(row: Span) -> bool {
    let first = row.skip(is_filler);
    decimal(first.text).is_some_and(|(_, length)| {
        first.from(first.start + length).skip(is_filler).text.starts_with(['0', '1'])
    })
}

/// A bit as NumPy or MATLAB prints a float, such as `1.` or `0.000e+00`, and its length.
fn decimal(text: &str) -> Option<(Symbol, usize)> {
    let fraction = text.strip_prefix(['0', '1'])?.strip_prefix('.')?.trim_start_matches('0');
    let rest = after("e+00", fraction).unwrap_or(fraction);
    let bit = Symbol::Bit(text.starts_with('1'));
    rest.chars().next().is_none_or(is_filler).then_some((bit, text.len() - rest.len()))
}

/// The symbol that the text starts with, and its length.
#[inline(always)]
fn symbol(first: char, text: &str) -> Option<(Symbol, usize)> {
    let spelled = |word: &str, bit| after(word, text).map(|_| (Symbol::Bit(bit), word.len()));
    let symbol = match first.to_ascii_uppercase() {
        '_' | '.' | '-' | '·' | '…' | '□' => Symbol::Open,
        'X' | '×' => Symbol::Mark('X'),
        '*' | '#' | '■' => Symbol::Mark(first),
        'N' | 'Q' | '♕' | '♛' => Symbol::Pin(Piece::Queen),
        'R' | '♖' | '♜' => Symbol::Pin(Piece::Rook),
        '0' => return spelled("0.0", false).or(Some((Symbol::Bit(false), 1))),
        '1' => return spelled("1.0", true).or(Some((Symbol::Bit(true), 1))),
        _ => return spelled("false", false).or_else(|| spelled("true", true)),
    };
    Some((symbol, first.len_utf8()))
}
