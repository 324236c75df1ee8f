//! A run of numbers taken two by two, before it is known what they mean.

use std::ops::Range;

use crate::format::Origin;
use crate::format::draft::{Draft, off_board};
use crate::format::heading::Heading;
use crate::format::text::{Kind, Span, TextError, Token, Tokens, after, is_line_end};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Square};

pub type Pair = [u32; 2];

pub struct List<'a> {
    pub pairs: Vec<Pair>,
    /// From a size line above the pairs.
    pub size: Option<Token<'a>>,
    /// Whether the title is `column, row`.
    is_transposed: bool,
    text: Span<'a>,
}

impl<'a> List<'a> {
    /// Reads up to a line that starts with a word, and moves `text` there.
    pub fn read<'t: 'a>(text: &mut Span<'t>, heading: &Heading<'a>) -> Result<Self, TextError> {
        let mut tokens = Tokens::new(*text);
        let size = take_size_line(&mut tokens).or(heading.size);
        let mut list = Self {
            pairs: Vec::new(),
            size,
            is_transposed: is_column_first(heading),
            text: tokens.rest,
        };
        let mut depth = 0_usize;
        loop {
            *text = tokens.rest;
            let token = tokens.next();
            let is_on_new_line = || text.until(token.span.start).text.contains(is_line_end);
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close if depth > 0 => depth -= 1,
                Kind::End if depth == 0 => return Ok(list),
                Kind::Word if depth == 0 && is_on_new_line() && !is_bad_number(token) => {
                    return Ok(list);
                }
                Kind::Number(row) => {
                    let gap = tokens.rest;
                    let column = tokens.next();
                    let Some(number) = column.number() else {
                        return column.unexpected("the second number of the pair");
                    };
                    // Outside brackets a pair keeps to its line, or one missing number would shift
                    // all the rest. N and the count may have a line each.
                    let is_split = gap.until(column.span.start).text.contains(is_line_end);
                    if is_split && depth == 0 && !list.pairs.is_empty() {
                        return token.span.fail("the last number of this line has no partner");
                    }
                    if list.pairs.len() >= MAX_LISTED as usize + 2 {
                        return token.span.fail(PuzzleError::TooManySquares);
                    }
                    list.pairs.push([row, number]);
                }
                _ => return token.unexpected("a pair of whole numbers"),
            }
        }
    }

    /// Finds a number again, to point at it.
    pub fn token(&self, pair: usize, half: usize) -> Token<'a> {
        let mut tokens = Tokens::new(self.text);
        let mut skipped = 0;
        loop {
            let token = tokens.next();
            skipped += usize::from(token.number().is_some());
            if skipped > 2 * pair + half || token.kind == Kind::End {
                return token;
            }
        }
    }

    /// The board on which some of the pairs are blocked.
    pub fn draft(
        &self,
        notation: &'static str,
        size: u32,
        pairs: Range<usize>,
        origin: Origin,
    ) -> Result<Draft, TextError> {
        let index = |pair: usize, half: usize| {
            let number = self.pairs[pair][half];
            let index = number.checked_sub(origin as u32).filter(|&index| index < size);
            index.map_or_else(
                || self.token(pair, half).span.fail(off_board(number, origin, size)),
                Ok,
            )
        };
        if pairs.len() > MAX_LISTED as usize {
            return self.text.fail(PuzzleError::TooManySquares);
        }
        let mut draft = Draft::new(notation);
        draft.size = size;
        draft.blocked.reserve_exact(pairs.len());
        for pair in pairs {
            let square = Square::new(index(pair, 0)?, index(pair, 1)?);
            draft.blocked.push(if self.is_transposed { square.transposed() } else { square });
        }
        Ok(draft)
    }
}

/// Takes a number that has the first line to itself, unless the count has the second.
fn take_size_line<'a>(tokens: &mut Tokens<'a>) -> Option<Token<'a>> {
    let mut ahead = *tokens;
    let mut alone = || {
        let token = ahead.next();
        let is_alone = token.number().is_some() && Tokens::new(ahead.rest.head()).take(Kind::End);
        is_alone.then_some(token)
    };
    let size = alone().filter(|_| alone().is_none())?;
    tokens.next();
    Some(size)
}

fn is_column_first(heading: &Heading) -> bool {
    let mut words = Tokens::new(heading.title.unwrap_or_default());
    after("col", words.next().span.text).is_some() && words.next().is("row")
}

/// Whether the word is a number gone wrong, such as `-1`, `2.5` or `3x`.
fn is_bad_number(word: Token) -> bool {
    word.span.text.trim_start_matches(['-', '+', '.']).starts_with(|it: char| it.is_ascii_digit())
}
