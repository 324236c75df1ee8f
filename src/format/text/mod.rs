//! What every reader needs before it can look at a notation: characters, lines and tokens.

mod decode;
mod error;
mod tokens;

pub use decode::{decode, is_picture};
pub use error::{Quoted, TextError, printable};
pub use tokens::{Kind, Token, Tokens};

/// A stretch of the text, and the byte at which it starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { start: 0, text }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// From a byte of the whole text onwards.
    pub fn from(self, start: usize) -> Self {
        Self { start, text: &self.text[start - self.start..] }
    }

    /// Up to a byte of the whole text.
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end - self.start], ..self }
    }

    pub fn skip(self, is_skipped: fn(char) -> bool) -> Self {
        self.from(self.end() - self.text.trim_start_matches(is_skipped).len())
    }

    /// Up to the first character that `is_end`.
    pub fn before(self, is_end: fn(char) -> bool) -> Self {
        Self { text: &self.text[..self.text.find(is_end).unwrap_or(self.text.len())], ..self }
    }

    pub fn line(self) -> Self {
        // Nearly all bytes can be ruled out without decoding them.
        let may_end = |byte: u8| matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2);
        let plain = self.text.bytes().position(may_end).unwrap_or(self.text.len());
        self.until(self.from(self.start + plain).before(is_line_end).end())
    }

    /// Enough of the first line to tell its notation. The whole of it may be most of the input.
    pub fn head(self) -> Self {
        self.until(self.start + self.text.floor_char_boundary(1_000)).line()
    }

    /// What follows the first line.
    pub fn after_line(self) -> Self {
        self.from(self.line().end())
    }

    /// The lines that are not empty.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.split(is_line_end)
    }

    /// The stretches between the characters that `is_break`, but for empty ones.
    pub fn split(mut self, is_break: fn(char) -> bool) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.skip(is_break).before(is_break);
            self = self.from(part.end());
            Some(part).filter(|it| !it.text.is_empty())
        })
    }

    pub fn has_digit(self) -> bool {
        self.text.contains(|it: char| it.is_ascii_digit())
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_space)
    }

    pub fn fail<T>(self, cause: impl ToString) -> Result<T, TextError> {
        Err(TextError::new(self.start, cause))
    }
}

/// Byte-order marks, the invisible characters of web pages and the old end-of-file mark count too.
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Word processors curl them.
pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// How many lines end in the text.
pub fn line_ends(text: &str) -> usize {
    let mut previous = ' ';
    let is_new_end =
        |&it: &char| (std::mem::replace(&mut previous, it), it) != ('\r', '\n') && is_line_end(it);
    text.chars().filter(is_new_end).count()
}

/// What follows `prefix`, in any letter case.
pub fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Digits, perhaps with the `.0` of a spreadsheet. A huge number saturates, and so fails any limit.
///
/// `10.000` is none, since half the world writes ten thousand that way.
pub fn whole_number(word: &str) -> Option<u32> {
    let (digits, fraction) = word.split_once('.').unwrap_or((word, ""));
    let push =
        |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    let may_be_thousands = fraction.len() == 3 && digits.len() <= 3 && digits != "0";
    let is_whole = !digits.is_empty() && fraction.bytes().all(|digit| digit == b'0');
    digits.chars().try_fold(0, push).filter(|_| is_whole && !may_be_thousands)
}
