//! The one tokenizer.
//!
//! Spaces, commas, semicolons and bars only part tokens, and all brackets are alike. A reader counts
//! the depth where it matters, so no nesting can overflow the stack.

use super::error::TextError;
use super::span::{Span, is_line_end, is_quote, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Whatever runs up to a separator or another token. A number is a word too.
    Word,
    Open,
    Close,
    /// `=` or `:`
    Is,
    /// A quotation mark, or in code the whole string without its marks.
    Quote,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub span: Span<'a>,
}

/// The token that a character is part of. None for a separator.
const fn kind_of_ascii(byte: u8) -> Option<Kind> {
    match byte {
        b'(' | b'[' | b'{' => Some(Kind::Open),
        b')' | b']' | b'}' => Some(Kind::Close),
        b'=' | b':' => Some(Kind::Is),
        b'"' | b'\'' => Some(Kind::Quote),
        // LaTeX parts cells with `&` and rows with `\\`.
        b' ' | b'\t'..=b'\r' | 0x1a | b',' | b';' | b'|' | b'&' | b'\\' | b'`' => None,
        _ => Some(Kind::Word),
    }
}

const ASCII_KINDS: [Option<Kind>; 128] = {
    let mut kinds = [None; 128];
    let mut byte = 0;
    while byte < kinds.len() {
        kinds[byte] = kind_of_ascii(byte as u8);
        byte += 1;
    }
    kinds
};

/// The same for the character at a byte of the text, with its length.
#[inline]
fn kind_at(text: &str, at: usize) -> (Option<Kind>, usize) {
    match text.as_bytes().get(at) {
        Some(&byte @ ..128) => (ASCII_KINDS[usize::from(byte)], 1),
        _ => kind_of_first(&text[at..]),
    }
}

#[cold]
fn kind_of_first(text: &str) -> (Option<Kind>, usize) {
    match text.chars().next() {
        None => (Some(Kind::End), 0),
        Some(character) if is_space(character) || character == '│' => {
            (None, character.len_utf8())
        }
        Some(character) if is_quote(character) => (Some(Kind::Quote), character.len_utf8()),
        Some(character) => (Some(Kind::Word), character.len_utf8()),
    }
}

/// Copying it is how a reader looks ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: Span<'a>,
    /// How many bytes of the text are read.
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Span<'a>) -> Self {
        Self { text, at: 0 }
    }

    pub fn rest(&self) -> Span<'a> {
        self.text.from(self.text.start + self.at)
    }

    #[inline]
    pub fn next(&mut self) -> Token<'a> {
        let text = self.text.text;
        let mut start = self.at;
        let (kind, mut end) = loop {
            match kind_at(text, start) {
                (Some(kind), length) => break (kind, start + length),
                (None, length) => start += length,
            }
        };
        while kind == Kind::Word
            && let (Some(Kind::Word), length) = kind_at(text, end)
        {
            end += length;
        }
        self.at = end;
        Token { kind, span: Span { start: self.text.start + start, text: &text[start..end] } }
    }

    /// Passes over brackets, quotation marks and the like.
    #[inline]
    pub fn next_word(&mut self) -> Option<Span<'a>> {
        loop {
            let token = self.next();
            match token.kind {
                Kind::Word => return Some(token.span),
                Kind::End => return None,
                _ => {}
            }
        }
    }

    /// The quick way through millions of numbers: one space, a few digits, and another space.
    #[inline]
    pub fn take_plain_number(&mut self) -> Option<u32> {
        let (space, bytes) =
            self.text.text.as_bytes()[self.at..].first_chunk::<10>()?.split_first()?;
        let length = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
        let is_word =
            space.is_ascii_whitespace() && length > 0 && bytes[length].is_ascii_whitespace();
        is_word.then(|| {
            self.at += 1 + length;
            bytes[..length].iter().fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'))
        })
    }

    pub fn words(mut self) -> impl Iterator<Item = Span<'a>> + Clone {
        std::iter::from_fn(move || self.next_word())
    }

    /// As a programming language would: a comment is passed over, and a string is one token.
    #[inline]
    pub fn next_in_code(&mut self) -> Token<'a> {
        loop {
            let token = self.next();
            match token.span.text.as_bytes() {
                _ if token.kind == Kind::Quote => return self.string(token.span),
                [b'/' | b'%' | b'$' | b'#', ..] if self.skip_comment(token.span) => {}
                _ => return token,
            }
        }
    }

    pub fn peek_in_code(mut self) -> Token<'a> {
        self.next_in_code()
    }

    /// Takes the next token of code only if it is of this kind.
    pub fn take(&mut self, kind: Kind) -> bool {
        let mut ahead = *self;
        let is_next = ahead.next_in_code().kind == kind;
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Goes past the bracket that closes the one just taken.
    pub fn skip_group(&mut self) -> Result<(), TextError> {
        let mut depth = 1_usize;
        while depth > 0 {
            let token = self.next_in_code();
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::End => return token.span.unexpected("a closing bracket"),
                _ => {}
            }
        }
        Ok(())
    }

    /// Returns whether a comment starts at the word. A `#` may also be a square or start a colour.
    fn skip_comment(&mut self, word: Span) -> bool {
        let rest = self.text.from(word.start);
        let past = |end: &str| rest.text[2..].find(end).map_or(rest.text.len(), |at| at + 4);
        let length = match rest.text.as_bytes() {
            [b'/', b'*', ..] => past("*/"),
            [b'%', b'*', ..] => past("*%"),
            [b'#', b' ', next, ..] if !b"#._-*],".contains(next) => rest.line().text.len(),
            [b'$' | b'%', ..] | [b'/', b'/', ..] => rest.line().text.len(),
            _ => return false,
        };
        self.at = word.start - self.text.start + length;
        true
    }

    /// A string that is never closed ends with its line.
    fn string(&mut self, opening: Span) -> Token<'a> {
        let inside = self.rest();
        let closes =
            |it| if opening.text.is_ascii() { opening.text.starts_with(it) } else { is_quote(it) };
        let mut is_escaped = false;
        let end = inside.text.char_indices().find(|&(_, it)| {
            let is_end = is_line_end(it) || closes(it) && !is_escaped;
            is_escaped = it == '\\' && !is_escaped;
            is_end
        });
        let (length, closing) = end.map_or((inside.text.len(), 0), |(at, it)| (at, it.len_utf8()));
        self.at += length + closing;
        Token { kind: Kind::Quote, span: inside.prefix(length) }
    }
}
