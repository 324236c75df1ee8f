//! The symbols that stand for squares, and the words that stand for none.

use crate::notation::text::{Quoted, Span, TextError};
use crate::puzzle::Piece;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Open,
    /// Blocked, unless the options say otherwise.
    Mark(char),
    Pin(Piece),
    Bit(bool),
}

impl Symbol {
    #[inline]
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '_' | '.' | '-' | '·' | '…' | '□' => Self::Open,
            'X' | 'x' | '×' => Self::Mark('X'),
            '*' | '#' | '■' => Self::Mark(character),
            'N' | 'n' | 'Q' | 'q' | '♕' | '♛' => Self::Pin(Piece::Queen),
            'R' | 'r' | '♖' | '♜' => Self::Pin(Piece::Rook),
            'K' | 'k' | '♔' | '♚' => Self::Pin(Piece::King),
            'S' | 's' | '♘' | '♞' => Self::Pin(Piece::Knight),
            'B' | 'b' | '♗' | '♝' => Self::Pin(Piece::Bishop),
            '0' => Self::Bit(false),
            '1' => Self::Bit(true),
            _ => return None,
        })
    }
}

pub fn is_symbol(character: char) -> bool {
    Symbol::of(character).is_some()
}

/// Whether it has the letter of a king, a knight or a bishop. Names and regions often have those too.
pub fn has_common_letter(text: &str) -> bool {
    text.contains(['K', 'k', 'S', 's', 'B', 'b'])
}

/// `K_K` is, but initials such as `KB` are not, since a board has one kind of piece.
fn are_symbols(text: &str) -> bool {
    let mut pieces = text.chars().filter_map(Symbol::of).filter(|it| matches!(it, Symbol::Pin(_)));
    let mut has_one_kind = || pieces.next().is_none_or(|first| pieces.all(|it| it == first));
    text.chars().all(is_symbol) && (text.len() == 1 || !has_common_letter(text) || has_one_kind())
}

/// A bit that takes several characters: `true`, or a float as NumPy and MATLAB print it.
pub fn long_bit(cell: Span) -> Option<bool> {
    match cell.text.as_bytes() {
        [b'0' | b'1', b'.', ..] => match cell.text.parse::<f64>() {
            Ok(0.0) => Some(false),
            Ok(1.0) => Some(true),
            _ => None,
        },
        _ if cell.is("false") => Some(false),
        _ => cell.is("true").then_some(true),
    }
}

/// Whether the cell holds nothing but squares. An empty one does, and the label `R1` does not.
#[inline]
pub fn is_squares(cell: Span) -> bool {
    let is_label = || cell.text.starts_with(char::is_alphabetic) && cell.text.contains('1');
    are_symbols(cell.text) && !is_label() || long_bit(cell).is_some()
}

pub fn no_square<T>(found: Span) -> Result<T, TextError> {
    let allowed =
        "_ or . if it is open, X, * or # if it is blocked, and Q, N, R, K, S or B for a piece";
    found.fail(format!("{} is no square. A square is {allowed}", Quoted(found.text)))
}

pub fn is_hex_colour(cell: Span) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|it| it.is_ascii_hexdigit());
    cell.text.strip_prefix('#').is_some_and(|it| matches!(it.len(), 3 | 6 | 8) && is_hex(it))
}

/// `2030-01-05`, `5.1.2030` or `12:30:05`.
pub fn is_date(text: Span) -> bool {
    let is_part = |part: &str| matches!(part.len(), 1 | 2 | 4) && part.parse::<u16>().is_ok();
    let parts = Vec::from_iter(text.text.split(['-', '/', '.', ':']).take(4));
    parts.len() == 3 && parts.into_iter().all(is_part) && !is_squares(text)
}

/// Whether the cell could be part of a sentence. `Qd8`, `XQX`, `oooo` and `7.5` could not.
pub fn is_word(cell: Span) -> bool {
    // A title in another encoding has become replacement characters.
    let is_letter = |it: char| it.is_alphabetic() || it == char::REPLACEMENT_CHARACTER;
    let is_spelling = |letters: &str| {
        let mut characters = letters.chars();
        let first = characters.next();
        characters.any(|it| Some(it) != first || !it.is_alphabetic()) && !are_symbols(letters)
    };
    let is_chess_square = || {
        cell.text.trim_end_matches(|it: char| it.is_ascii_digit()).len() == 2 && cell.has_digit()
    };
    cell.text.len() > 1
        && (cell.text.split(|it| !is_letter(it)).any(is_spelling) || is_date(cell))
        && !is_chess_square()
        && !is_hex_colour(cell)
        && long_bit(cell).is_none()
}
