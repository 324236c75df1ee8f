//! The words of a command, which may run to forty million numbers.

use std::fmt;
use std::ops::RangeInclusive;

use crate::format::text::{Quoted, Span, TextError, is_quote, is_space, whole_number};
use crate::words::grouped;

/// Copying it is how the reader looks ahead.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    text: Span<'a>,
    /// Where the latest word lies in `text`.
    start: usize,
    end: usize,
}

/// People put brackets and commas round pairs, and shells continue a line with `\`.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | ':' | '=' | '(' | ')' | '[' | ']' | '{' | '}' | '`' | '\\')
        || is_space(character)
        || is_quote(character)
}

impl<'a> Words<'a> {
    pub fn new(text: Span<'a>) -> Self {
        Self { text, start: 0, end: 0 }
    }

    /// What follows the latest word.
    pub fn rest(&self) -> Span<'a> {
        self.text.from(self.text.start + self.end)
    }

    pub fn latest(&self) -> Span<'a> {
        Span { start: self.text.start + self.start, text: &self.text.text[self.start..self.end] }
    }

    pub fn number(
        &mut self,
        range: RangeInclusive<u32>,
        name: fmt::Arguments,
    ) -> Result<u32, TextError> {
        if let Some(number) = self.plain_number(&range) {
            return Ok(number);
        }
        // A quoted mail starts each line with `>`, and a shell prompts for more with it.
        let Some(word) = self.find(|word| word.text != ">") else {
            return self.latest().fail(format!("{name} is missing"));
        };
        let digits = word.text.strip_prefix('+').unwrap_or(word.text);
        match whole_number(digits).filter(|number| range.contains(number)) {
            Some(number) => Ok(number),
            None => word.fail(format!(
                "{name} must be a whole number from {} to {}, not {}",
                range.start(),
                grouped(range.end()),
                Quoted(word.text)
            )),
        }
    }

    /// The quick way through millions of numbers: one ASCII space, a few digits, and another space.
    #[inline]
    fn plain_number(&mut self, range: &RangeInclusive<u32>) -> Option<u32> {
        let (space, bytes) =
            self.text.text.as_bytes()[self.end..].first_chunk::<10>()?.split_first()?;
        let length = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
        let number =
            bytes[..length].iter().fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'));
        let is_word =
            space.is_ascii_whitespace() && length > 0 && bytes[length].is_ascii_whitespace();
        (is_word && range.contains(&number)).then(|| {
            (self.start, self.end) = (self.end + 1, self.end + 1 + length);
            number
        })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let word = self.rest().skip(is_separator).before(is_separator);
        self.start = word.start - self.text.start;
        self.end = word.end() - self.text.start;
        (!word.text.is_empty()).then_some(word)
    }
}
