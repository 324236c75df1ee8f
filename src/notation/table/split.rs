//! Cuts the lines of a table into cells.

use super::cells::{Layout, Table};
use super::symbols::is_word;
use crate::notation::text::{Span, TextError, Tokens, is_quote, is_space};

pub const BARS: [char; 2] = ['|', '│'];

/// What parts the cells of the line, if it is more than spaces, so that a cell can be empty.
pub fn delimiter(line: Span) -> Option<char> {
    let line = line.head();
    let is_checkboxes = line
        .text
        .trim_start()
        .get(2..)
        .is_some_and(|it| it.starts_with("][") || it.starts_with("] ["));
    match line.text.contains(['[', '(']) {
        true if is_checkboxes => Some(']'),
        true if !line.text.contains(char::is_alphabetic) => None,
        _ => ['|', '│', '\t', ';', ','].into_iter().find(|&it| line.text.contains(it)),
    }
}

/// The cells of one line, for a look at it.
pub fn cells_of(line: Span<'_>) -> Vec<Span<'_>> {
    match delimiter(line) {
        Some(delimiter) => between(line, delimiter).collect(),
        None => Tokens::new(line).words().collect(),
    }
}

/// `text` holds the rows of one table, and the lines between them that `is_passed_over`.
pub fn table<'a>(
    text: Span<'a>,
    is_passed_over: impl Fn(Span) -> bool,
) -> Result<Table<'a>, TextError> {
    let mut table = Table::new(text, Layout::Lines);
    if is_plain_list(text) {
        let length = table.push_numbers(
            text,
            |it| matches!(it, b' ' | b','),
            |it| matches!(it, b'\n' | b'\r'),
        );
        table.push_row(Tokens::new(text.from(text.start + length)).words())?;
        return Ok(table);
    }
    let rows = text.lines().filter(|&line| !is_passed_over(line));
    let found = rows.clone().take(3).map(without_label).map(without_comment).find_map(delimiter);
    match found {
        Some(delimiter @ (',' | ';' | '\t')) if !has_notes(text) => {
            read_csv(&mut table, delimiter as u8, is_passed_over)?;
        }
        Some(delimiter @ ('|' | '│' | ']')) => {
            let [has_left, has_right] = sides(text, rows.clone(), delimiter);
            for line in rows {
                let cells = Vec::from_iter(between(line, delimiter));
                let is_boxed = cells.len() > 1;
                let last = cells.len() - usize::from(has_right && is_boxed);
                let first = usize::from(has_left && is_boxed);
                cells[first..last].iter().try_for_each(|&cell| push(&mut table, cell))?;
                table.end_row();
            }
        }
        _ => {
            for line in rows {
                table.push_row(Tokens::new(without_comment(without_label(line))).words())?;
            }
        }
    }
    Ok(table)
}

/// Whether the text is long, and nothing but numbers with no empty cell among them.
fn is_plain_list(text: Span) -> bool {
    let bytes = text.text.as_bytes();
    let is_between_digits = |at: usize| {
        at > 0
            && bytes[at - 1].is_ascii_digit()
            && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    bytes.len() > 10_000
        && plain_length(text) == bytes.len()
        && memchr::memchr_iter(b',', bytes).all(is_between_digits)
}

/// How many bytes at the start of the text are digits, spaces, commas and line ends.
pub fn plain_length(text: Span) -> usize {
    let is_plain = |byte: &u8| {
        byte.is_ascii_digit()
            | (*byte == b' ')
            | (*byte == b',')
            | (*byte == b'\n')
            | (*byte == b'\r')
    };
    // A whole chunk is tested without a branch, which is many times as fast.
    let chunks = text
        .text
        .as_bytes()
        .chunks(64)
        .take_while(|chunk| chunk.iter().fold(true, |all, it| all & is_plain(it)));
    let length = chunks.map(<[u8]>::len).sum::<usize>();
    length + text.text.as_bytes()[length..].iter().take_while(|it| is_plain(it)).count()
}

/// Whether the first row has a label or a comment, as no spreadsheet writes them.
fn has_notes(text: Span) -> bool {
    let line = text.head();
    without_comment(without_label(line)).text.len() < line.text.len()
}

fn read_csv(
    table: &mut Table,
    delimiter: u8,
    is_passed_over: impl Fn(Span) -> bool,
) -> Result<(), TextError> {
    let text = table.source;
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.text.as_bytes());
    let mut record = csv::ByteRecord::new();
    let mut start = text.start;
    while reader.read_byte_record(&mut record).or_else(|error| text.fail(error))? {
        let end = text.start + reader.position().byte() as usize;
        let mut rest = text.until(end).from(std::mem::replace(&mut start, end));
        rest = rest.locate(rest.text.trim_matches(['\r', '\n']));
        if is_passed_over(rest) {
            continue;
        }
        rest = without_comment(rest);
        // The record has its own copy of each field, so the field's place is found again.
        let mut at = 0;
        for field in &record {
            if field.is_empty() && rest.text.as_bytes().get(at) == Some(&delimiter) {
                table.push(Span { start: rest.start + at, text: "" })?;
                at += 1;
                continue;
            }
            let is_quoted = rest.text.as_bytes().get(at) == Some(&b'"');
            let quotes =
                if is_quoted { 2 + field.iter().filter(|&&it| it == b'"').count() } else { 0 };
            let end = rest.text.len().min(at + field.len() + quotes);
            let Some(cell) = rest.text.get(at..end).or((at > end).then_some("")) else {
                return rest.fail("a quotation mark in this row is out of place");
            };
            push(table, unpadded(Span { start: rest.start + at.min(end), text: cell }))?;
            at = end + 1;
        }
        table.end_row();
    }
    Ok(())
}

/// `1 2` in a cell is two cells, as in `1,2 3,4`, but a name with a space stays one.
#[inline]
fn push(table: &mut Table, cell: Span) -> Result<(), TextError> {
    let words = || Tokens::new(cell).words();
    if cell.text.len() > 2 && cell.text.contains(' ') && !words().any(is_word) {
        words().try_for_each(|word| table.push(word))
    } else {
        table.push(cell)
    }
}

fn between(line: Span<'_>, delimiter: char) -> impl Iterator<Item = Span<'_>> {
    line.text.split(delimiter).map(move |cell| unpadded(line.locate(cell)))
}

#[inline]
fn unpadded(cell: Span) -> Span {
    let is_padding = |it| is_space(it) || is_quote(it) || it == '[';
    if cell.text.bytes().all(|it| it.is_ascii_alphanumeric()) {
        cell
    } else {
        cell.skip(is_padding).skip_at_end(is_padding)
    }
}

/// Whether the first and the last bar of each row are the sides of a box, and so end no cell.
fn sides<'a>(text: Span, rows: impl Iterator<Item = Span<'a>> + Clone, bar: char) -> [bool; 2] {
    let barred = || rows.clone().map(Span::trimmed).filter(|row| row.text.contains(bar));
    let is_closed = barred().all(|row| row.text.ends_with(bar));
    let has_left = is_closed && barred().all(|row| row.text.starts_with(bar));
    // With labels outside the box, only its other lines show that it is one.
    let has_lines = || text.text.contains("--") || text.text.contains(['─', '+']);
    [has_left, has_left || is_closed && (bar == ']' || has_lines())]
}

/// The row in `Row 1: 0 1 0`, in `1) 2 4 1 3`, or in R's `[1,] 0 1 0`.
pub fn without_label(line: Span) -> Span {
    let head = line.prefix(40).skip(|it| it == ' ');
    let numeral = head.skip(|it| it == '[');
    let rest = numeral.skip(|it| it.is_ascii_digit());
    let is_numeral = rest.start > numeral.start
        && match rest.text.as_bytes() {
            [b')', b' ', ..] => true,
            [b',', b']', b' ', ..] | [b']', b' ', b' ' | b'0'..=b'9', ..] => true,
            // But NumPy prints `1. 3. 0. 2.`
            [b'.', b' ', ..] => !line.from(rest.start + 1).head().text.contains('.'),
            _ => false,
        };
    if is_numeral {
        return line.from(rest.before(|it| it == ' ').end());
    }
    head.text.find(": ").map_or(line, |colon| line.from(head.start + colon + 1))
}

/// A line of numbers may end in a comment.
#[inline]
pub fn without_comment(line: Span) -> Span {
    let is_of_numbers = |byte: u8| byte.is_ascii_digit() || b" \t,;".contains(&byte);
    let Some(length) = line.text.bytes().position(|it| !is_of_numbers(it)) else { return line };
    let (numbers, rest) = line.text.split_at(length);
    let is_comment = rest.starts_with(['#', '%']) || rest.starts_with("//");
    let has_words = || Tokens::new(line.head()).words().any(is_word);
    if is_comment && !numbers.trim().is_empty() && has_words() { line.prefix(length) } else { line }
}
