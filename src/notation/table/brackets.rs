//! Finds the tables in a list, as any programming language writes it.
//!
//! A row is an innermost list, a string of squares, or in one flat list whatever lies between
//! semicolons, bars or line ends. A list of lists of rows holds several tables.

use super::cells::{Layout, Table};
use super::likeness::{are_flat_regions, is_row, width};
use super::split::{delimiter, without_label};
use super::symbols::{has_common_letter, is_hex_colour, is_squares, is_word, long_bit};
use crate::notation::text::{
    Kind, Span, TextError, Token, Tokens, is_line_end, is_space, line_ends,
};

use crate::puzzle::PuzzleError;

/// No board lies deeper, and the limit keeps a look into nested code from taking quadratic time.
const DEEPEST: usize = 32;

/// Reads the list at the start of the text, and moves `text` past it. None if there is no list, or if
/// it is an object with named fields. A list of other words gives no table.
pub fn find<'a>(text: &mut Span<'a>) -> Result<Option<Vec<Table<'a>>>, TextError> {
    let Some((list, columns)) = opening(*text) else { return Ok(None) };
    let mut reader = Reader {
        tokens: Tokens::new(list),
        tables: Vec::new(),
        table: Table::new(list, Layout::OneList),
    };
    if !reader.read()? {
        return Ok(None);
    }
    *text = reader.tokens.rest();
    reader.end_table();
    let mut tables = reader.tables;
    match (&mut tables[..], columns) {
        ([], _) => tables.push(Table::new(list.until(text.start), Layout::OneList)),
        ([table], Some(columns)) => table.fold(columns),
        _ => tables.retain(is_data),
    }
    Ok(Some(tables))
}

/// The table in a string such as `"AAB/ABB/CCC"`, `"0,0,1,…"` or `"..X\n...\nX.."`, if it holds one.
pub fn table_in_string(
    string: Span<'_>,
    is_expected: bool,
) -> Result<Option<Table<'_>>, TextError> {
    let rows = || {
        string
            .text
            .split("\\n")
            .flat_map(|it| it.split(['/', '|', ';']))
            .map(|it| string.locate(it))
            .filter(|it| !it.is_blank())
    };
    let cells = || rows().flat_map(|row| Tokens::new(row).words());
    let is_drawn = |row: Span| {
        is_row(row)
            && (width(row) > 3 || rows().nth(2).is_some() && !row.has_digit())
            && row.number().is_none()
    };
    if !is_expected
        && !are_flat_regions(cells())
        && !(rows().next().is_some()
            && rows().take(10).all(is_drawn)
            && (cells().nth(1).is_some() || !string.has_digit()))
    {
        return Ok(None);
    }
    let mut table = Table::new(string, Layout::Lists);
    rows().try_for_each(|row| table.push_row(Tokens::new(row).words()))?;
    Ok(Some(table))
}

/// The text from the list's first bracket, and the number of columns that MiniZinc's `array2d` gives.
/// A function may come first, as in `np.array([`.
fn opening(text: Span) -> Option<(Span, Option<usize>)> {
    let head = text.head().skip(is_space);
    if head.text.starts_with(['[', '(', '{']) {
        // The labels of R, and `[ ][x][ ]`, are part of a table in lines.
        let is_row_of_lines = head.text.starts_with("[,")
            || without_label(head).start > head.start && !head.text.contains(": ")
            || delimiter(head) == Some(']');
        return (!is_row_of_lines).then_some((text.from(head.start), None));
    }
    let call = head.before(|it| it == '[');
    let list = text.from(call.end());
    let is_call = call.text.contains("array") && call.text.contains('(')
        || call.text.ends_with(['(', '!']) && !call.text.contains(' ');
    let is_table = list.text.starts_with("[[") && !call.has_digit() && !call.text.contains('#');
    let last_range = call.text.rsplit_once("..").filter(|_| call.text.contains("array2d"));
    let columns = last_range.and_then(|(_, end)| end.trim_end_matches([',', ' ']).parse().ok());
    (call.end() < head.end() && (is_call || is_table))
        .then_some((list, columns.filter(|&it| it > 0)))
}

/// A list of tags or of colours is no data, unless it is long enough to be regions.
fn is_data(table: &Table) -> bool {
    let cells = || table.flattened().cells().take(1_000);
    let is_name = |cell: &Span| is_word(*cell) || cell.text.starts_with('#') && cell.text.len() > 3;
    let is_about_square = || {
        cells().count() > 1
            && cells().all(|it| {
                it.text.chars().count().abs_diff(cells().count()) <= 1
                    && !it.text.starts_with('#')
                    && !it.text.chars().any(char::is_lowercase)
            })
    };
    table.height() > 1
        || 2 * cells().filter(is_name).count() < cells().count()
        || are_flat_regions(cells())
        || is_about_square()
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    tables: Vec<Table<'a>>,
    table: Table<'a>,
}

impl<'a> Reader<'a> {
    /// Returns whether the brackets hold a list.
    fn read(&mut self) -> Result<bool, TextError> {
        let list = self.tokens.rest();
        let mut depth = 0;
        let mut deepest = 0;
        let mut previous = Token { kind: Kind::End, span: list.prefix(0) };
        let mut are_strings_rows = false;
        loop {
            let token = self.tokens.next_in_code();
            match token.kind {
                Kind::Word | Kind::Quote => {
                    // Essence may end a list with the range of its indices.
                    if token.span.text == "int" && self.tokens.take(Kind::Open) {
                        self.tokens.skip_group()?;
                        continue;
                    }
                    if previous.kind == Kind::Open {
                        are_strings_rows =
                            token.kind == Kind::Quote && is_string_of_squares(token.span);
                        if deepest == 1 && is_start_of_a_sentence(token, list) {
                            return Ok(false);
                        }
                    } else if depth == 1
                        && ends_row(list.until(token.span.start).from(previous.span.end()))
                    {
                        self.table.end_row();
                    }
                    if are_strings_rows {
                        self.table.layout = Layout::Lists;
                        self.table.push_row(Tokens::new(token.span).words())?;
                    } else {
                        self.table.push(token.span)?;
                    }
                    // The value in `{0: 1, 1: 3}` ends a pair.
                    if previous.kind == Kind::Is {
                        self.table.end_row();
                    }
                }
                Kind::Open if depth == DEEPEST => {
                    return token.span.fail("the lists are nested too deeply");
                }
                Kind::Open => {
                    if previous.kind != Kind::End {
                        self.table.layout = Layout::Lists;
                    }
                    self.table.end_row();
                    depth += 1;
                    deepest = deepest.max(depth);
                    if depth > 1 {
                        self.read_plain_rows()?;
                    }
                }
                Kind::Close => {
                    self.table.end_row();
                    depth -= 1;
                    if depth == 0 && (deepest > 1 || are_strings_rows || !self.has_another_row()) {
                        return Ok(true);
                    }
                    if previous.kind == Kind::Close || are_strings_rows {
                        self.end_table();
                    }
                }
                Kind::Is if list.text.starts_with('{') && previous.span.number().is_some() => {
                    self.table.layout = Layout::Lists
                }
                Kind::Is if self.table.height() == 0 && self.tables.is_empty() => return Ok(false),
                Kind::Is => return previous.span.unexpected("a row or a closing bracket"),
                Kind::End => return token.span.unexpected("a closing bracket"),
            }
            previous = token;
        }
    }

    /// The quick way through millions of pairs: after the bracket just taken, reads every `1, 2], [`.
    fn read_plain_rows(&mut self) -> Result<(), TextError> {
        let mut rest = self.tokens.rest();
        loop {
            let bytes = rest.text.as_bytes();
            let length =
                bytes.iter().take_while(|it| matches!(it, b'0'..=b'9' | b' ' | b',')).count();
            let between = match bytes[length..] {
                [b']', b',', b'[', b'0'..=b'9', ..] => 3,
                [b']', b',', b' ', b'[', b'0'..=b'9', ..] => 4,
                _ => break,
            };
            if self.table.push_numbers(rest.prefix(length + 1), |it| it != b']', |it| it == b']')
                <= length
            {
                return rest.fail(PuzzleError::TooManySquares);
            }
            rest = rest.from(rest.start + length + between);
        }
        self.tokens = Tokens::new(rest);
        Ok(())
    }

    /// Lists that follow each other are the rows of one table, as in `(1,2) (3,4)`. A blank line ends a
    /// table that is square.
    fn has_another_row(&self) -> bool {
        let mut ahead = self.tokens;
        let (bracket, first) = (ahead.next_in_code(), ahead.next_in_code());
        let gap = self.tokens.rest().until(bracket.span.start.max(self.tokens.rest().start));
        let width = self.table.rows().next().map_or(0, |row| row.len());
        let is_cell = first.kind == Kind::Quote || first.kind == Kind::Word && !is_word(first.span);
        bracket.kind == Kind::Open
            && is_cell
            && ahead.next_in_code().kind != Kind::Is
            && !(width > 2 && self.table.height() >= width && line_ends(gap.text) > 1)
    }

    fn end_table(&mut self) {
        let rest = self.tokens.rest();
        let mut table = std::mem::replace(&mut self.table, Table::new(rest, Layout::Lists));
        table.source = table.source.until(rest.start);
        if table.height() > 0 {
            self.tables.push(table);
        }
    }
}

/// `"..X."` or `"A A B"`, but not `"10"`.
fn is_string_of_squares(string: Span) -> bool {
    let is_short_number =
        string.text.len() < 3 && string.number().is_some() && !string.text.starts_with('0');
    let is_marked_region = string.text.len() <= 3
        && string.text.starts_with(char::is_alphanumeric)
        && string.text.ends_with(['*', '#'])
        && (!is_squares(string) || has_common_letter(string.text));
    let is_one_cell =
        is_short_number || is_marked_region || long_bit(string).is_some() || is_hex_colour(string);
    string.text.chars().nth(1).is_some() && !is_one_cell && is_row(string) && width(string) > 1
}

/// As in `(see below`, whose bracket may never close.
fn is_start_of_a_sentence(first: Token, list: Span) -> bool {
    first.kind == Kind::Word
        && is_word(first.span)
        && first.span.start < list.head().end()
        && !list.head().text.contains([']', ')', '}'])
}

/// `gap` lies between two cells of one flat list. After a comma, a line end only wraps the list.
fn ends_row(gap: Span) -> bool {
    let is_usual = matches!(gap.text, ", " | "," | " ");
    !is_usual
        && (gap.text.contains([';', '|'])
            || gap.text.contains(is_line_end) && !gap.text.contains(','))
}
