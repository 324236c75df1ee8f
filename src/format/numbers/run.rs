//! A run of numbers, before it is known whether they are pairs or columns.

use std::ops::Range;

use crate::format::draft::{Draft, off_board};
use crate::format::heading::Heading;
use crate::format::marks::Marks;
use crate::format::naming::{is_column_first, meaning_of};
use crate::format::text::{Kind, Span, TextError, Token, Tokens, is_line_end};
use crate::format::{Meaning, Origin, grid};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{Axis, PuzzleError, Shape, Square};

const NO_PARTNER: &str = "the last number of this line has no partner";

pub type Pair = [u32; 2];

#[derive(Default)]
pub struct Run<'a> {
    pub numbers: Vec<u32>,
    /// From a size line above the numbers.
    pub size: Option<Token<'a>>,
    /// From a line such as `5x6` above them.
    pub sides: Option<Shape>,
    /// What the list's name says of its squares.
    pub meaning: Option<Meaning>,
    /// How many numbers each line or inner bracket holds, if that is the same for all.
    pub width: Option<usize>,
    /// Whether one line parts its numbers in two ways, as `1,2 3,4` does.
    pub has_mixed_gaps: bool,
    pub is_bracketed: bool,
    /// Why the numbers cannot be taken two by two.
    pub unpaired: Option<TextError>,
    /// Whether the name or the title ends in `column, row`.
    pub is_transposed: bool,
    text: Span<'a>,
    /// Where each number is, if tokens cannot find them again.
    places: Vec<Span<'a>>,
}

impl<'a> Run<'a> {
    /// Reads up to a line that starts with something else, and moves `text` there.
    pub fn read<'t: 'a>(text: &mut Span<'t>, heading: &Heading<'a>) -> Result<Self, TextError> {
        let mut tokens = Tokens::new(*text);
        let size = take_size_line(&mut tokens).or(heading.size);
        let mut run = Self { size, text: tokens.rest, ..Self::under(heading) };
        let mut groups = Groups::default();
        let mut depth = 0_usize;
        // How many brackets have closed since the last number.
        let mut closed = 0;
        loop {
            *text = tokens.rest;
            let mut token = tokens.next();
            // As in `{0: 1, 1: 3}`.
            if depth > 0 && token.kind == Kind::Is && run.numbers.len() % 2 == 1 {
                token = tokens.next();
            }
            let gap = text.until(token.span.start);
            let is_on_new_line = depth == 0 && gap.text.contains(is_line_end);
            if run.numbers.len() % 2 == 1 && run.unpaired.is_none() {
                run.unpaired = run.check_partner(token, gap, is_on_new_line).err();
            }
            if is_on_new_line || token.number().is_none() {
                groups.end(run.numbers.len());
            }
            match token.kind {
                _ if is_on_new_line && hides_grid(gap) => break,
                // The number of the next solution.
                _ if is_on_new_line && tokens.rest.text.starts_with(':') => break,
                Kind::Number(_) if run.numbers.len() >= 2 * MAX_LISTED as usize + 4 => {
                    return token.span.fail(PuzzleError::TooManySquares);
                }
                Kind::Number(number) => {
                    groups.note_gap(run.numbers.len(), gap);
                    run.numbers.push(number);
                    closed = 0;
                }
                // A list of pairs has ended, and this is another board.
                Kind::Open if closed > 1 => break,
                Kind::Open => (depth, run.is_bracketed) = (depth + 1, true),
                Kind::Close => (depth, closed) = (depth.saturating_sub(1), closed + 1),
                Kind::End if depth == 0 => break,
                _ if is_on_new_line && !is_bad_number(token) => break,
                // The next statement, or NumPy's `dtype=`.
                Kind::Word if depth == 0 && tokens.peek().kind == Kind::Is => break,
                _ => return token.unexpected("a whole number"),
            }
        }
        // The number that passed for a partner may have been the start of something else.
        if run.numbers.len() % 2 == 1 && run.unpaired.is_none() {
            run.unpaired = Some(TextError::new(text.start, NO_PARTNER));
        }
        Ok(Self { width: groups.width(), has_mixed_gaps: groups.has_mixed_gaps, ..run })
    }

    /// Pairs that were picked out of other text.
    pub fn of_pairs(numbers: Vec<(u32, Span<'a>)>, heading: &Heading<'a>) -> Self {
        let (numbers, places) = numbers.into_iter().unzip();
        Self {
            numbers,
            places,
            size: heading.size,
            sides: heading.sides,
            width: Some(2),
            ..Self::default()
        }
    }

    fn under(heading: &Heading<'a>) -> Self {
        Self {
            sides: heading.sides,
            meaning: heading.list_name.and_then(meaning_of),
            is_transposed: heading.list_name.into_iter().chain(heading.title).any(is_column_first),
            ..Self::default()
        }
    }

    /// Outside brackets a pair keeps to its line, or one missing number would shift all the rest.
    /// N and the count may have a line each.
    fn check_partner(&self, token: Token, gap: Span, is_split: bool) -> Result<(), TextError> {
        if token.number().is_none() {
            token.unexpected("the second number of the pair")
        } else if is_split && self.numbers.len() > 1 {
            gap.fail(NO_PARTNER)
        } else {
            Ok(())
        }
    }

    pub fn pairs(&self) -> &[Pair] {
        self.numbers.as_chunks().0
    }

    /// Finds a number again, to point at it.
    pub fn token(&self, nth: usize) -> Token<'a> {
        if let Some(&span) = self.places.get(nth) {
            return Token { kind: Kind::Number(self.numbers[nth]), span };
        }
        let mut tokens = Tokens::new(self.text);
        let is_kept = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::End);
        let found = std::iter::repeat_with(|| tokens.next()).filter(is_kept).nth(nth);
        found.expect("the end repeats for ever")
    }

    /// The row or the column that a number stands for.
    fn index(
        &self,
        nth: usize,
        origin: Origin,
        shape: Shape,
        axis: Axis,
    ) -> Result<u32, TextError> {
        let number = self.numbers[nth];
        match number.checked_sub(origin as u32) {
            Some(index) if index < shape.count(axis) => Ok(index),
            _ => self.token(nth).span.fail(off_board(number, origin, shape, axis)),
        }
    }

    /// The board on which some of the pairs are marked.
    pub fn mark_pairs(
        &self,
        mut draft: Draft,
        pairs: Range<usize>,
        origin: Origin,
    ) -> Result<Draft, TextError> {
        if pairs.len() > MAX_LISTED as usize {
            return self.text.fail(PuzzleError::TooManySquares);
        }
        let mut squares = Vec::with_capacity(pairs.len());
        for pair in pairs {
            let row = 2 * pair + usize::from(self.is_transposed);
            let column = 2 * pair + usize::from(!self.is_transposed);
            squares.push(Square::new(
                self.index(row, origin, draft.shape, Axis::Row)?,
                self.index(column, origin, draft.shape, Axis::Column)?,
            ));
        }
        draft.marks = Marks::plain(squares, self.meaning);
        draft.offset = self.text.start;
        Ok(draft)
    }
}

/// The lines or inner brackets of a run, as far as they tell pairs from columns.
#[derive(Default)]
struct Groups {
    /// How many numbers lie before the present group.
    start: usize,
    first_width: Option<usize>,
    is_ragged: bool,
    separator: Option<Option<char>>,
    has_mixed_gaps: bool,
}

impl Groups {
    fn end(&mut self, count: usize) {
        let width = count - std::mem::replace(&mut self.start, count);
        if width > 0 {
            self.is_ragged |= *self.first_width.get_or_insert(width) != width;
        }
    }

    /// `count` numbers lie before the gap. Only the first group is looked at.
    fn note_gap(&mut self, count: usize, gap: Span) {
        if count > 0 && self.first_width.is_none() {
            let separator = gap.text.chars().find(|it| matches!(it, ',' | ';' | '|' | ':'));
            self.has_mixed_gaps |= *self.separator.get_or_insert(separator) != separator;
        }
    }

    fn width(&self) -> Option<usize> {
        self.first_width.filter(|_| !self.is_ragged)
    }
}

/// Takes a number that has the first line to itself, unless another has the second.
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

/// Whether what passed for a comment is a row such as `#.#`.
fn hides_grid(gap: Span) -> bool {
    let is_row = |line: Span| line.text.contains('.') && grid::first_row(line).is_some();
    gap.text.contains('#') && gap.lines().any(is_row)
}

/// Whether the word is a number gone wrong, such as `-1`, `2.5` or `3x`.
fn is_bad_number(word: Token) -> bool {
    word.span.text.trim_start_matches(['-', '+', '.']).starts_with(|it: char| it.is_ascii_digit())
}
