//! A stretch of the text that knows where it lies, and the kinds of character.

/// In bytes. So much of a line tells its notation, and the whole may be most of the input.
const HEAD: usize = 1_000;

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

    /// Gives its place to a slice of this span's text.
    pub fn locate(self, slice: &'a str) -> Self {
        Self { start: self.start + slice.as_ptr().addr() - self.text.as_ptr().addr(), text: slice }
    }

    pub fn skip(self, is_skipped: impl Fn(char) -> bool) -> Self {
        self.locate(self.text.trim_start_matches(is_skipped))
    }

    pub fn skip_at_end(self, is_skipped: impl Fn(char) -> bool) -> Self {
        Self { text: self.text.trim_end_matches(is_skipped), ..self }
    }

    pub fn trimmed(self) -> Self {
        self.skip(is_space).skip_at_end(is_space)
    }

    /// Up to the first character that `is_end`.
    pub fn before(self, is_end: impl Fn(char) -> bool) -> Self {
        Self { text: &self.text[..self.text.find(is_end).unwrap_or(self.text.len())], ..self }
    }

    /// At most so many bytes.
    pub fn prefix(self, length: usize) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(length)], ..self }
    }

    pub fn line(self) -> Self {
        let length = memchr::memchr2(b'\n', b'\r', self.text.as_bytes());
        Self { text: &self.text[..length.unwrap_or(self.text.len())], ..self }
    }

    /// The start of the first line.
    pub fn head(self) -> Self {
        self.prefix(HEAD).line()
    }

    /// What follows the first line.
    pub fn after_line(self) -> Self {
        self.from(self.line().end())
    }

    /// The lines that are not empty.
    pub fn lines(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let line = self.skip(is_line_end).line();
            self = self.from(line.end());
            Some(line).filter(|it| !it.text.is_empty())
        })
    }

    /// The stretches between the characters that `is_break`, but for empty ones.
    pub fn split(self, is_break: fn(char) -> bool) -> impl Iterator<Item = Self> + Clone {
        self.text.split(is_break).filter(|it| !it.is_empty()).map(move |it| self.locate(it))
    }

    pub fn characters(self) -> impl Iterator<Item = Self> + Clone {
        self.text.split_inclusive(|_| true).map(move |it| self.locate(it))
    }

    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    pub fn number(self) -> Option<u32> {
        whole_number(self.text)
    }

    pub fn has_digit(self) -> bool {
        self.text.contains(|it: char| it.is_ascii_digit())
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_space)
    }
}

/// Byte-order marks, the invisible characters of web pages and the old end-of-file mark count too.
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// Word processors curl them.
pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// How many lines end in the text.
pub fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_end = |&at: &usize| !bytes[at..].starts_with(b"\r\n");
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(is_end).count()
}

/// What follows `prefix`, in any letter case.
pub fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Digits, perhaps with the `.0` of a spreadsheet. A huge number saturates, and so fails any limit.
///
/// `10.000` is none, since it may be ten or ten thousand.
#[inline]
pub fn whole_number(word: &str) -> Option<u32> {
    let digit = |byte: u8| byte.wrapping_sub(b'0');
    if (1..10).contains(&word.len()) && word.bytes().all(|it| digit(it) < 10) {
        return Some(word.bytes().fold(0, |sum, it| 10 * sum + u32::from(digit(it))));
    }
    long_or_decimal_number(word)
}

fn long_or_decimal_number(word: &str) -> Option<u32> {
    let (digits, zeros) = word.split_once('.').unwrap_or((word, ""));
    let push =
        |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    let is_whole = !digits.is_empty()
        && zeros.bytes().all(|it| it == b'0')
        && (zeros.len() != 3 || digits == "0");
    digits.chars().try_fold(0, push).filter(|_| is_whole)
}
