//! Finds a table that has a row to a line, and the numbers that may stand above it.
//!
//! The table runs on for as long as the lines are rows or nearly fit. It ends early at the next
//! board's size line, at a blank line once it is square, or at a gap that is wider than the others.

use super::cells::Table;
use super::likeness::{
    has_name, is_blank, is_comment, is_decoration, is_divider, is_flat_regions, is_lone_letter,
    is_plain_numbers, is_row, is_scrap, nearly_fits, starts_with_names, starts_with_regions, width,
};
use super::split::{self, BARS, cells_of, delimiter, plain_length, without_comment};
use super::symbols::is_squares;
use crate::notation::rules::sides;
use crate::notation::text::{Span, TextError, Tokens, is_line_end, line_ends};
use crate::puzzle::limits::MAX_GRID_SIZE;

/// Enough for the largest grid and its labels. Only a list of numbers can be longer.
const MOST_ROWS: usize = MAX_GRID_SIZE as usize + 3;

/// Reads the table that starts on the first line, if one does. `above` is the text from the line of
/// words just before it.
pub fn find<'a>(
    text: Span<'a>,
    above: Option<Span<'a>>,
    expects_regions: bool,
) -> Result<Option<Table<'a>>, TextError> {
    let first = text.line();
    let is_underline = line_below(text)
        .is_some_and(|it| starts(it, expects_regions) && is_divider(first, it.line()));
    if is_underline || !starts(text, expects_regions) {
        return Ok(None);
    }
    let rows = text.until(end(text, expects_regions));
    let spoilt_row = above.filter(|it| !is_divider(it.line(), first)).filter(|it| {
        nearly_fits(it.line(), first, rows)
            || is_scrap(it.line()) && rows.lines().count() != width(first)
    });
    cut(spoilt_row.map_or(rows, |above| above.until(rows.end()))).map(Some)
}

/// Reads the table that starts after a name, in the rest of its line.
pub fn find_after_name(text: Span<'_>) -> Result<Table<'_>, TextError> {
    cut(text.until(end(text, false)))
}

fn cut(rows: Span<'_>) -> Result<Table<'_>, TextError> {
    let is_boxed = rows.lines().take(3).any(|line| line.head().text.contains(BARS));
    let is_list = is_plain_numbers(without_comment(rows.line()));
    split::table(rows, |line| {
        !(is_list && is_plain_numbers(line))
            && (is_blank(line) || is_boxed && is_line_of_box(line) || is_list && is_comment(line))
    })
}

fn starts(text: Span, expects_regions: bool) -> bool {
    let line = text.line();
    let is_one_square_wide = || {
        line_below(text).is_none_or(|it| width(it.line()) == 1 && is_squares(it.line().trimmed()))
    };
    !is_blank(line)
        && !is_decoration(line)
        && (is_row(line)
            || is_lone_letter(line) && is_one_square_wide()
            || starts_with_names(text)
            || starts_with_regions(text, expects_regions)
            || is_flat_regions(line))
}

fn is_line_of_box(line: Span) -> bool {
    is_decoration(line) && !line.text.contains('`') || is_divider(line, Span::whole("|"))
}

/// The text from the next line that is not blank.
fn line_below(text: Span) -> Option<Span> {
    text.after_line().lines().find(|&line| !is_blank(line)).map(|line| text.from(line.start))
}

/// The byte after the last row.
fn end(text: Span, expects_regions: bool) -> usize {
    let first = without_comment(text.line());
    let numbers = is_plain_numbers(first).then(|| Tokens::new(first.head()).words().count());
    if numbers == Some(2) || numbers == Some(1) && is_list_of_lone_numbers(text) {
        return end_of_list(text);
    }
    let width = width(first);
    // The first line may only number the columns.
    let is_of_regions = starts_with_regions(text, expects_regions)
        || numbers == Some(width)
            && line_below(text).is_some_and(|it| starts_with_regions(it, false));
    let mut rows = Rows { text, last: text.line(), height: 1 };
    let mut gaps = Gaps { start: rows.last.end(), usual: usize::MAX, before_wider: None };
    for line in text.after_line().lines().filter(|&line| !is_blank(line)) {
        if rows.height >= MOST_ROWS {
            // Only pairs, several to a line, can go on for longer than a grid.
            let goes_on = numbers.is_some_and(|it| it % 2 == 0 && it <= 100);
            return if goes_on { end_of_list(text.from(rows.last.start)) } else { rows.last.end() };
        }
        if rows.is_in_box(line) && is_line_of_box(line) {
            gaps.start = line.end();
            continue;
        }
        let is_region_row = is_of_regions
            && rows.height <= width
            && self::width(line) == width
            && (rows.height < width || numbers.is_some());
        let goes_on = is_region_row || rows.is_like(line) || is_scrap(line) && rows.height != width;
        if !goes_on || rows.is_ended_by(line, width) {
            break;
        }
        let gap = gaps.note(text.until(line.start), &rows);
        if gap > 1 && rows.height == width || gaps.before_wider.is_some() && rows.height > width {
            break;
        }
        (rows.last, rows.height, gaps.start) = (line, rows.height + 1, line.end());
    }
    gaps.before_wider.filter(|_| rows.height != width).unwrap_or(rows.last.end())
}

/// Blank lines and comments do not end a list of pairs or of columns.
fn end_of_list(text: Span) -> usize {
    let plain = text
        .prefix(plain_length(text))
        .skip_at_end(|it| !is_line_end(it))
        .skip_at_end(|it| !it.is_ascii_digit());
    let last_plain = text.from(plain.skip_at_end(|it| !is_line_end(it)).end());
    let mut rows = Rows { text, last: last_plain.line(), height: 1 };
    for line in last_plain.after_line().lines() {
        if !is_plain_numbers(line) {
            if is_blank(line) || is_comment(line) {
                continue;
            }
            if !rows.is_like(line) && !is_scrap(line)
                || is_decoration(line)
                || is_divider(line, rows.last)
            {
                break;
            }
        }
        rows.last = line;
    }
    rows.last.end()
}

/// The rows that have been found so far.
struct Rows<'a> {
    /// From the first of them to the end of the input.
    text: Span<'a>,
    last: Span<'a>,
    height: usize,
}

impl Rows<'_> {
    /// A box may have its labels above it.
    fn is_in_box(&self, line: Span) -> bool {
        let has_bars = |line: Span| line.head().text.contains(BARS);
        has_bars(self.last)
            || self.height == 1 && line_below(self.text.from(line.start)).is_some_and(has_bars)
    }

    fn is_like(&self, line: Span) -> bool {
        is_row(line)
            || has_name(line)
                && (has_name(self.last) || starts_with_names(self.text.from(line.start)))
            || nearly_fits(line, self.last, self.text.until(self.last.end()))
            || is_flat_regions(line) && is_flat_regions(self.last)
    }

    /// Whether the line, though it is like a row, closes the table or belongs to the next.
    fn is_ended_by(&self, line: Span, width: usize) -> bool {
        let is_spelled_row = || {
            width > 1 && line.trimmed().text.len() == width && !line.trimmed().text.contains(' ')
        };
        let is_size =
            || delimiter(line).is_none() && size_line(self.text.from(line.start)).is_some();
        is_decoration(line)
            || is_divider(line, self.last)
            || line.text.len() < 40
                && !is_spelled_row()
                && (is_size() || is_closing_zero(line, self.last))
    }
}

/// The blank lines between rows, counted as line ends.
struct Gaps {
    /// Where the present one starts.
    start: usize,
    /// The narrower of the first two.
    usual: usize,
    /// The end of the row above the first that is wider.
    before_wider: Option<usize>,
}

impl Gaps {
    /// Takes in the gap with which the text ends, and returns its size.
    fn note(&mut self, text: Span, rows: &Rows) -> usize {
        let gap = line_ends(text.from(self.start).text);
        if rows.height == 2 && gap < self.usual {
            self.before_wider = Some(text.line().end());
        }
        if rows.height <= 2 {
            self.usual = self.usual.min(gap);
        }
        if gap > self.usual {
            self.before_wider.get_or_insert(rows.last.end());
        }
        gap
    }
}

/// The `0` or `0 0` that ends a contest's input. Below bits, `0 0` could be a row.
fn is_closing_zero(line: Span, last: Span) -> bool {
    let words = Vec::from_iter(Tokens::new(line.head()).words().map(|it| it.text));
    let is_bare = !line.text.contains([',', ';', '\t', '|']);
    is_bare
        && (words == ["0"] && width(last) > 1
            || words == ["0", "0"] && !last.has_digit() && width(last) != 2)
}

/// The numbers on the first line, if they are the size or the count of what follows and no row of it:
/// `8`, `5 6`, `5x6` or `9 9 2`.
pub fn size_line(text: Span<'_>) -> Option<Vec<Span<'_>>> {
    let line = text.head();
    let sized = line.trimmed().skip_at_end(|it| matches!(it, ',' | ';'));
    if sides(sized.text).is_some_and(|shape| shape.rows > 0 && shape.columns > 0) {
        // Or else it is a row with a mark between two bits.
        let is_row = sized.text.len() == 3
            && line_below(text)
                .is_some_and(|it| it.head().text.contains('0') && width(it.line()) == 3)
            && sized.text.bytes().all(|it| !(b'2'..=b'9').contains(&it));
        return (!is_row).then(|| vec![sized]);
    }
    let numbers = Vec::from_iter(Tokens::new(line).words().take(4));
    let is_count =
        |it: &Span| it.number().is_some_and(|number| number > 0) && !it.text.starts_with('0');
    let is_in_first_cell =
        !line.skip(|it| it == ' ').text.starts_with([',', ';', '\t', '|', '[', '(', '{'])
            || line.text.starts_with('\t') && !line.text.ends_with('\t');
    if numbers.is_empty()
        || numbers.len() > 3
        || !numbers.iter().all(is_count)
        || !is_in_first_cell
        || line.text.contains([':', ')'])
    {
        return None;
    }
    let below = line_below(text)?;
    let row = below.line();
    let has_large = numbers.iter().any(|it| it.number() > Some(1));
    let cells = Vec::from_iter(Tokens::new(row.head()).words());
    let is_size = match numbers[..] {
        // In a sheet, the number may also be a 1 or the label of an empty row.
        [number] if cells_of(line).len() > 1 => {
            let counts_on =
                cells.first().and_then(|it| it.number()).zip(number.number()).is_some_and(
                    |(next, own)| next.abs_diff(own) == 1 && cells_of(row).len() > cells.len(),
                );
            has_large && !counts_on && !is_list_of_lone_numbers(text)
        }
        [number] => {
            let is_spelled_row = matches!(cells[..], [next] if next.text.len() == number.text.len() && next.text.len() > 1 && next.has_digit() && !next.text.contains(['x', 'X']));
            !is_spelled_row && number.text.len() <= 8 && !is_list_of_lone_numbers(text)
        }
        [first, second, _] if first.text != second.text => false,
        _ => {
            let is_alike = cells.len() == numbers.len() && cells.iter().all(|it| it.has_digit());
            let is_sheet_row = cells_of(line).len() > numbers.len() && !has_large;
            !is_alike
                && !is_sheet_row
                && !is_comment(row)
                && (has_large || width(row) == 1)
                && starts(below, false)
        }
    };
    is_size.then_some(numbers)
}

/// Whether the lines are one number each, and none is more than their count: a list of columns.
fn is_list_of_lone_numbers(text: Span) -> bool {
    let mut lines = text.lines().filter(|&line| !is_blank(line)).peekable();
    let lone = |line: &Span| {
        let word = line.trimmed().skip_at_end(|it| it == ',');
        word.number()
            .filter(|&number| number == 0 && word.text.len() == 1 || !word.text.starts_with('0'))
    };
    let (mut count, mut largest) = (0, 0);
    while let Some(number) = lines.peek().and_then(lone) {
        (count, largest) = (count + 1, largest.max(number));
        lines.next();
    }
    // Two may be N and a count, and `1` above a bit is a matrix of one square.
    largest <= count && (count > 2 || largest == 2 && !lines.next().is_some_and(is_row))
}
