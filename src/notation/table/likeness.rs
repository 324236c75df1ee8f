//! What a line is like: a row, a decoration, or words that may yet be a spoilt row.

use super::split::{BARS, cells_of, delimiter, without_comment, without_label};
use super::symbols::{has_common_letter, is_date, is_hex_colour, is_squares, is_symbol, is_word};
use crate::notation::board::numbering::distinct;
use crate::notation::text::{Span, Tokens, is_space};
use crate::puzzle::limits::MAX_STARS_SIDE;

/// Smaller grids of regions are too easily something else, and but for 1×1 they have no solution.
pub const SMALLEST_REGIONS: usize = 4;

/// In bytes. A longer line is no row of regions, nor a whole board of them.
const LONGEST_OF_REGIONS: usize = 10_000;

/// Rows of a sheet may be empty, so a table of names may take this many lines to show a mark.
const MOST_EMPTY_ROWS: usize = 100;

/// A line of tabs is not blank, but an empty row of a sheet.
#[inline]
pub fn is_blank(line: Span) -> bool {
    line.is_blank() && !line.text.contains('\t')
}

/// Whether the line holds digits, and nothing else but what parts numbers.
#[inline]
pub fn is_plain_numbers(line: Span) -> bool {
    line.text.bytes().all(|it| matches!(it, b'0'..=b'9' | b' ' | b',' | b'\t' | b';'))
        && line.has_digit()
}

pub fn is_comment(line: Span) -> bool {
    let line = line.head().skip(is_space);
    let words = || Tokens::new(line).words();
    match line.text.as_bytes() {
        [b'%' | b'$', ..] | [b'/', b'/' | b'*', ..] => true,
        // `#` is also a blocked square, and the start of a colour.
        [b'#', ..] => {
            let is_drawn = words().all(is_squares) && !line.text.contains('1');
            let is_spaced = words().count() > 2 && words().all(|it| it.text.chars().count() == 1);
            !is_drawn && !is_spaced && !words().take(1).all(is_hex_colour)
        }
        _ => false,
    }
}

/// A code fence, the line of a box, or the brackets that close some code.
pub fn is_decoration(line: Span) -> bool {
    let text = line.head().trimmed().text;
    let is_stroke = |it| matches!(it, '|' | '+' | '-' | ':' | '=' | '~' | ' ' | '─'..='╿');
    // `| - | - |` is two open squares.
    let is_table_rule = || {
        text.contains(['|', '+'])
            && text.contains('-')
            && (text.contains("--") || text.contains(':') || !text.contains(' '))
    };
    let is_dashed = || text.contains(' ') && text.split_whitespace().all(|it| it.starts_with("--"));
    let is_rule = text.chars().all(is_stroke)
        && (text.contains(['─', '═', '=', '~']) || is_table_rule() || is_dashed());
    let is_closing = text.starts_with([']', '}', ')']) || text.starts_with("\"\"\"");
    is_rule
        || text.starts_with("```")
        || is_closing && Tokens::new(line.head()).next_word().is_none()
}

/// Whether a line such as `-----` or `#####` underlines or divides, and is no row like its neighbour.
pub fn is_divider(line: Span, neighbour: Span) -> bool {
    let text = line.head().trimmed().text;
    if neighbour.head().text.contains(BARS) {
        return !text.is_empty() && text.chars().all(|it| " -_".contains(it));
    }
    let [first @ (b'-' | b'*' | b'#' | b'_'), _, _, ..] = *text.as_bytes() else { return false };
    if text.bytes().any(|it| it != first) {
        return false;
    }
    let slack = usize::from(first != b'-' || neighbour.head().text.contains('-'));
    !Tokens::new(neighbour.head()).words().all(is_squares)
        || width(neighbour).abs_diff(width(line)) > slack
}

/// `B` may be a row of one bishop, or the title of the board after A.
pub fn is_lone_letter(line: Span) -> bool {
    line.trimmed().text.len() == 1 && has_common_letter(line.text)
}

/// Whether the line holds no words, and so is plainly a row.
pub fn is_row(line: Span) -> bool {
    let line = without_comment(line.head());
    let mut words = Tokens::new(line).words();
    let is_like_squares = |word: Span| {
        let is_like =
            |it: &char| is_symbol(*it) || it.is_ascii_digit() || *it == char::REPLACEMENT_CHARACTER;
        2 * word.text.chars().filter(is_like).count() > word.text.chars().count()
            && !word.text.contains('/')
            || word.text.len() == 2 && word.text.ends_with(['*', '#'])
    };
    !is_comment(line)
        && !is_date(line.trimmed())
        && !is_lone_letter(line)
        && !words.clone().any(is_word)
        && match (words.next(), words.next()) {
            (Some(_), Some(_)) => true,
            _ if delimiter(line).is_some() => true,
            (only, _) => only.is_some_and(is_like_squares),
        }
}

/// How many squares the line has, if it is a row.
pub fn width(line: Span) -> usize {
    match cells_of(without_label(line))[..] {
        [spelled] => spelled.text.chars().count(),
        ref cells => cells.len(),
    }
}

/// The cells after the name, if the line is a name and then two squares or more.
fn after_name(line: Span<'_>) -> Option<Vec<Span<'_>>> {
    let line = line.prefix(LONGEST_OF_REGIONS);
    let unlabelled = without_label(line);
    let mut cells = cells_of(unlabelled);
    if unlabelled.start == line.start {
        let name = cells
            .iter()
            .position(|it| !it.text.is_empty())
            .filter(|&nth| nth < 2 && is_word(cells[nth]))?;
        cells.drain(..=name);
    }
    let is_square = |cell: &Span| cell.text.chars().count() <= 1 || is_squares(*cell);
    (width(unlabelled) > 2 && !cells.is_empty() && cells.iter().all(is_square) && !is_comment(line))
        .then_some(cells)
}

pub fn has_name(line: Span) -> bool {
    after_name(line).is_some()
}

/// Whether the text starts with rows that each have a name. A title in a sheet has only empty cells.
pub fn starts_with_names(text: Span) -> bool {
    let lines = text.lines().filter(|&line| !is_blank(line) && !is_decoration(line));
    let is_filled = |line: &Span| Tokens::new(line.head()).next_word().is_some();
    let rows = lines.take(MOST_EMPTY_ROWS).filter(is_filled).map_while(after_name);
    let mut has_square = false;
    rows.enumerate().any(|(nth, cells)| {
        has_square |= cells.iter().any(|cell| !cell.text.is_empty());
        nth > 0 && has_square
    })
}

/// The cells of a line that may be a row of regions.
fn region_cells(line: Span<'_>) -> Vec<Span<'_>> {
    let mut cells = cells_of(line.prefix(LONGEST_OF_REGIONS));
    cells.retain(|cell| !cell.text.is_empty());
    match cells[..] {
        [spelled] => spelled.characters().filter(|it| it.text != "\u{fe0f}").collect(),
        _ => cells,
    }
}

fn kinds<'a>(cells: impl Iterator<Item = Span<'a>>) -> usize {
    distinct(
        &Vec::from_iter(cells.map(|cell| cell.skip_at_end(|it| matches!(it, '*' | '#')))),
        false,
    )
    .len()
}

/// Whether the text starts with about N lines of about N cells, of about N kinds. If regions are
/// expected, any square will do.
pub fn starts_with_regions(text: Span, are_expected: bool) -> bool {
    let mut rows =
        text.lines().filter(|&line| !is_blank(line) && !is_decoration(line)).map(region_cells);
    let Some(first) = rows.next() else { return false };
    let size = first.len();
    if size > 2 * MAX_STARS_SIDE as usize
        || size < SMALLEST_REGIONS && !are_expected
        || is_comment(text) && text.head().trimmed().text.contains(' ')
    {
        return false;
    }
    let mut cells = first;
    let mut height = 1;
    for row in rows.take(size.saturating_sub(1)).take_while(|row| row.len().abs_diff(size) <= 1) {
        cells.extend(row);
        height += 1;
        // Other text has too many kinds by its second line.
        if kinds(cells.iter().copied())
            > if are_expected { MAX_STARS_SIDE as usize } else { size + 1 }
        {
            return false;
        }
    }
    let has_few_kinds = kinds(cells.iter().copied()) <= size + 1;
    size >= SMALLEST_REGIONS && height + 2 >= size.max(5) && has_few_kinds
        || are_expected && size > 0 && height == size && cells.len() == size * size
}

/// Whether the cells, or else their characters, are N² of about N kinds.
pub fn are_flat_regions<'a>(cells: impl Iterator<Item = Span<'a>> + Clone) -> bool {
    let most = (MAX_STARS_SIDE as usize).pow(2);
    let are_flat = |cells: Vec<Span>| {
        let size = cells.len().isqrt();
        size >= SMALLEST_REGIONS
            && size * size == cells.len()
            && kinds(cells.into_iter()) <= size + 1
    };
    let characters =
        cells.clone().flat_map(Span::characters).filter(|it| !matches!(it.text, "/" | "\u{fe0f}"));
    are_flat(cells.take(most + 1).collect()) || are_flat(characters.take(most + 1).collect())
}

pub fn is_flat_regions(line: Span) -> bool {
    line.text.len() <= LONGEST_OF_REGIONS
        && !is_comment(line)
        && are_flat_regions(Tokens::new(line).words())
}

/// Whether the line is too short for a title and no word, as `?` or `n/a`.
pub fn is_scrap(line: Span) -> bool {
    let line = line.trimmed();
    (1..=3).contains(&line.text.len())
        && !is_word(line)
        && !is_comment(line)
        && !is_decoration(line)
        && !line.text.contains([':', '=', '{', '['])
}

/// Whether a line that is not plainly a row is too like the rows beside it to be a title or a footer.
/// `row` is the nearest of them.
pub fn nearly_fits(line: Span, row: Span, rows: Span) -> bool {
    let line = line.prefix(row.text.len() + 100);
    let rows = rows.prefix(LONGEST_OF_REGIONS).text;
    let (cells, model) = (cells_of(line), cells_of(row));
    let is_of_numbers = is_plain_numbers(row);
    if is_date(line.trimmed())
        || is_comment(line) && (is_of_numbers || Tokens::new(line).words().any(is_word))
        || cells.is_empty()
    {
        return false;
    }
    if let [spelled] = model[..]
        && let width @ 2.. = spelled.text.chars().count()
        && !(is_of_numbers && width < SMALLEST_REGIONS && cells.len() == 1 && !is_word(cells[0]))
    {
        let is_alike = |text: Span| {
            let known = text.text.chars().filter(|&it| rows.contains(it)).count();
            let length = text.text.chars().count();
            2 * known >= length.max(width) || length == width && !is_word(text)
        };
        return is_alike(line.trimmed())
            || cells[0].text.chars().count() == width && is_alike(cells[0]) && !is_word(cells[0]);
    }
    let is_known = |cell: &Span| {
        let is_in_rows = || Tokens::new(Span::whole(rows)).words().any(|it| it.text == cell.text);
        cell.text.chars().count() == 1
            || cell.number().is_some()
            || is_hex_colour(*cell)
            || cells.len() == 1 && !is_word(*cell)
            || is_in_rows()
    };
    let filled = Vec::from_iter(cells.iter().filter(|cell| !cell.text.is_empty()).take(100));
    let known = filled.iter().filter(|cell| is_known(cell)).count();
    let strange = filled.len() - known;
    let is_as_wide = cells.len().abs_diff(model.len()) <= usize::from(model.len() > 2);
    let starts_with_a_row = model.len() > 2
        && cells.len() > model.len()
        && cells[..model.len()].iter().all(|it| is_squares(*it) && !it.text.is_empty());
    // In a sheet, one word is a title only in the first cell, and with no mark beside it.
    let is_slip_in_sheet = strange == 1
        && delimiter(row).is_some()
        && delimiter(line) == delimiter(row)
        && (cells[0].text.is_empty()
            || is_known(&cells[0])
            || model.len() == 2 && known == 1
            || filled.iter().any(|it| is_squares(**it) && !it.has_digit()));
    starts_with_a_row || is_as_wide && (known > strange || is_slip_in_sheet)
}
