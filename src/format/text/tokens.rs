//! The one tokenizer of the notations that use brackets: JSON, Essence, ASP and lists of numbers.
//!
//! Commas, semicolons, full stops and comments only part tokens, and all brackets are alike. A
//! reader counts the depth where it matters, so no nesting can overflow the stack.

use super::{Quoted, Span, TextError, after, is_line_end, is_quote, is_space, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Quoted or not.
    Number(u32),
    /// Anything else that is quoted, or that runs up to a space or a mark.
    Word,
    Open,
    Close,
    /// `=` or `:`
    Is,
    /// `..`
    Range,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes.
    pub span: Span<'a>,
}

impl Token<'_> {
    pub fn is(self, word: &str) -> bool {
        self.span.text.eq_ignore_ascii_case(word)
    }

    pub fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    pub fn number(self) -> Option<u32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn unexpected<T>(self, wanted: &str) -> Result<T, TextError> {
        self.span.fail(match self.kind {
            Kind::End => format!("expected {wanted}, but the text ends"),
            _ => format!("expected {wanted}, not {}", Quoted(self.span.text)),
        })
    }
}

/// Copying it is how a reader looks ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: Span<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(rest: Span<'a>) -> Self {
        Self { rest }
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    pub fn next(&mut self) -> Token<'a> {
        if let Some(token) = self.plain() {
            return token;
        }
        self.skip_gap();
        let rest = self.rest;
        let (kind, length) = match rest.text.chars().next() {
            None => (Kind::End, 0),
            Some('(' | '[' | '{') => (Kind::Open, 1),
            Some(')' | ']' | '}') => (Kind::Close, 1),
            Some('=' | ':') => (Kind::Is, 1),
            Some('.') if rest.text.starts_with("..") => (Kind::Range, 2),
            Some(quote) if is_quote(quote) => return self.quoted(quote),
            Some(_) => (Kind::Word, word_length(rest.text)),
        };
        self.rest = rest.from(rest.start + length);
        let span = rest.until(self.rest.start);
        if kind == Kind::Word { word(span) } else { Token { kind, span } }
    }

    /// The quick way through millions of pairs: ASCII separators, then a bracket or a few digits.
    fn plain(&mut self) -> Option<Token<'a>> {
        let is_gap = |byte: &u8| matches!(byte, b' ' | b',' | b'\t' | b'\r' | b'\n');
        let gap = self.rest.text.bytes().position(|byte| !is_gap(&byte))?;
        let bytes = self.rest.text.as_bytes()[gap..].first_chunk::<9>()?;
        let digits = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
        let (kind, length) = match (digits, bytes[digits]) {
            (0, b'(' | b'[') => (Kind::Open, 1),
            (0, b')' | b']') => (Kind::Close, 1),
            (1.., next) if is_gap(&next) || matches!(next, b')' | b']') => {
                let push = |sum: u32, digit: &u8| 10 * sum + u32::from(digit - b'0');
                (Kind::Number(bytes[..digits].iter().fold(0, push)), digits)
            }
            _ => return None,
        };
        let start = self.rest.start + gap;
        let span = self.rest.from(start).until(start + length);
        self.rest = self.rest.from(span.end());
        Some(Token { kind, span })
    }

    /// Takes the next token only if it is of this kind.
    pub fn take(&mut self, kind: Kind) -> bool {
        let mut ahead = *self;
        (ahead.next().kind == kind).then(|| *self = ahead).is_some()
    }

    /// Goes past the bracket that closes the one just taken.
    pub fn skip_group(&mut self) -> Result<(), TextError> {
        let mut depth = 1_usize;
        while depth > 0 {
            let token = self.next();
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::End => return token.unexpected("a closing bracket"),
                _ => {}
            }
        }
        Ok(())
    }

    fn skip_gap(&mut self) {
        loop {
            let rest = self.rest.skip(is_separator);
            let past = |end: &str| rest.text[2..].find(end).map_or(rest.text.len(), |at| at + 4);
            let length = match rest.text.as_bytes() {
                [b'.', b'.', ..] => 0,
                [b'.', next, ..] if next.is_ascii_digit() => 0,
                [b'.', ..] => 1,
                [b'/', b'*', ..] => past("*/"),
                [b'%', b'*', ..] => past("*%"),
                [b'#', ..] if after("#const", rest.text).is_some() => 0,
                [b'#' | b'$' | b'%', ..] | [b'/', b'/', ..] => rest.line().text.len(),
                _ => 0,
            };
            self.rest = rest.from(rest.start + length);
            if length == 0 {
                return;
            }
        }
    }

    /// A string that is never closed ends with its line.
    fn quoted(&mut self, opening: char) -> Token<'a> {
        let inside = self.rest.from(self.rest.start + opening.len_utf8());
        let closes = |it| if opening.is_ascii() { it == opening } else { is_quote(it) };
        let mut is_escaped = false;
        let end = inside.text.char_indices().find(|&(_, it)| {
            let is_end = is_line_end(it) || closes(it) && !is_escaped;
            is_escaped = it == '\\' && !is_escaped;
            is_end
        });
        let (length, closing) = end.map_or((inside.text.len(), 0), |(at, it)| (at, it.len_utf8()));
        self.rest = inside.from(inside.start + length + closing);
        word(inside.until(inside.start + length))
    }
}

fn word(span: Span) -> Token {
    Token { kind: whole_number(span.text.trim()).map_or(Kind::Word, Kind::Number), span }
}

/// `>` quotes a line of mail, and `|` parts the cells of a table.
fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '>') || is_space(character)
}

/// A decimal point stays in its word, so that `1.5` is never read as two numbers.
fn word_length(text: &str) -> usize {
    let ends_word = |&(at, character): &(usize, char)| match character {
        '(' | '[' | '{' | ')' | ']' | '}' | '=' | ':' | '$' | '%' => true,
        '.' => !text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => is_separator(character),
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}
