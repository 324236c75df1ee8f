//! Numbers above a grid that are no board of their own: its size, or the numbers of its columns.

use super::first_row;
use super::rows::Rows;
use crate::format::heading::{Heading, bare_sides, bare_size};
use crate::format::text::{Kind, Span, Token, Tokens};

/// Whether the first line is such a heading. A size goes into `heading`.
pub fn take_heading<'a>(text: Span<'a>, heading: &mut Heading<'a>) -> bool {
    let line = text.head();
    if take_sides(text, heading) {
        return true;
    }
    let ruler = ruler_length(line);
    let size = bare_size(line).filter(|&it| is_in_first_cell(it, line));
    if size.is_none() && ruler.is_none() || Rows::new(text).is_labelled {
        return false;
    }
    let Some(below) = first_row(text.after_line()) else { return false };
    // `10` may be a size or a row of bits, and `8 8` may be N and a count above a pair of bits.
    let is_size = |size: Token| match first_row(line) {
        None => true,
        Some(row) if size.number() == Some(below.width()) => row.symbols < below.width().max(2),
        Some(_) => size.number() > Some(1) && below.bits == 0,
    };
    let is_matrix_of_one = size.is_some_and(|it| it.is("1")) && is_one_bit(text.after_line());
    let is_heading = is_matrix_of_one || !below.may_be_pair() && size.is_none_or(is_size);
    if is_heading && size.is_some() {
        heading.size = size;
        heading.is_size_a_cell = line.text.contains([',', ';', '\t']);
    }
    if is_heading {
        heading.ruler = ruler.or(heading.ruler);
    }
    is_heading
}

/// Takes `5 6` or `5x6` from above a row of six squares.
fn take_sides<'a>(text: Span<'a>, heading: &mut Heading<'a>) -> bool {
    let line = text.head();
    let Some(sides) = bare_sides(line) else { return false };
    let Some(below) = first_row(text.after_line()) else { return false };
    let is_pair = !line.text.contains(['x', 'X', '×']);
    // Two numbers may also be a pair, or cells of the sheet below.
    let is_data =
        below.may_be_pair() || first_row(line).is_some_and(|it| it.width() == below.width());
    if below.width() != sides.columns || is_pair && is_data {
        return false;
    }
    heading.sides = Some(sides);
    // `5x6` may be only a title, but numbers must agree with the grid even if that is square.
    if is_pair {
        heading.size = Some(Tokens::new(line).peek());
    }
    true
}

/// A number in a later cell of a sheet is a slip.
fn is_in_first_cell(size: Token, line: Span) -> bool {
    let lead = line.until(size.span.start).text;
    !(lead.contains([',', ';']) || lead.contains('\t') && line.text.ends_with('\t'))
}

/// Whether the text is a matrix of one square, with no more numbers below.
fn is_one_bit(text: Span) -> bool {
    let mut rows = Rows::new(text);
    rows.next().is_some_and(|row| matches!(row.text.trim(), "0" | "1"))
        && rows.next().is_none_or(|row| matches!(row.text.trim(), "0" | "") || !row.has_digit())
}

/// How many columns the line numbers, if they are three or more.
pub fn ruler_length(line: Span) -> Option<u32> {
    let mut tokens = Tokens::new(line);
    // R prints `[,1] [,2] [,3]`, and a sheet may quote its empty corner.
    let is_kept = |token: &Token| match token.kind {
        Kind::Open | Kind::Close => false,
        Kind::Word => !token.span.text.is_empty(),
        _ => true,
    };
    let mut numbers =
        std::iter::repeat_with(|| tokens.next()).filter(is_kept).map_while(Token::number);
    let Some(first @ (0 | 1)) = numbers.next() else { return None };
    let last = numbers.try_fold(first, |last, next| (next == last + 1).then_some(next));
    last.map(|last| last - first + 1).filter(|&length| length > 2)
}
