//! Names with their values, as MiniZinc's data has them, and so do JavaScript, Python and people.
//!
//! ```text
//! n = 8; row = [2, 4]; col = [3, 6];
//! blocks = [| 2, 3 | 4, 6 |];
//! const level = { size: 4, regions: ["AABB", "AACB", "DCCB", "DDCC"] };
//! Solution 1: 2 4 1 3
//! ```

use super::board::{Origin, ReadOptions};
use super::definition::{Named, Notation, Reader};
use super::json;
use super::record::Field;
use super::record::names::{Role, Setting};
use super::table::likeness::{is_comment, is_flat_regions, is_row, starts_with_names};
use super::table::symbols::is_word;
use super::table::{brackets, lines};
use super::text::{Kind, Span, TextError, Tokens, is_quote, is_space};

pub static NOTATION: Notation =
    Notation { id: "minizinc", name: "MiniZinc", reader: Some(Reader::Syntax(read)), writer: None };

/// Reads the assignments that start on the first line.
fn read<'a>(text: &mut Span<'a>, _: &ReadOptions) -> Result<Option<Named<'a>>, TextError> {
    if is_comment(*text) {
        return Ok(None);
    }
    let mut fields = Vec::new();
    while let Some((lead, value)) = split_name(*text) {
        if lead.text.contains('}') {
            fields.push(Field::EndOfObject);
        }
        // An object's first name may follow its brace.
        let name = lead.locate(lead.text.rsplit(['{', '}']).next().unwrap_or_default());
        let is_quoted = name.text.trim_end().ends_with(is_quote);
        let name =
            name.skip(|it| !it.is_alphanumeric()).skip_at_end(|it| is_space(it) || is_quote(it));
        let is_label = fields.is_empty()
            && Role::of(name).is_none_or(|it| it == Role::Rows && name.has_digit())
            && !text.from(lead.end()).text.starts_with('=');
        if is_label && starts_with_names(*text) {
            return Ok(None);
        }
        *text = value;
        read_value(name, is_quoted, text, &mut fields)?;
    }
    Ok((!fields.is_empty()).then_some(Named::Fields(fields)))
}

/// What stands before the line's next `=` or `:`, and the text from the value on. A time and an address
/// have no name.
fn split_name(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let head = text.prefix(200).line();
    let lead = head.before(|it| matches!(it, '=' | ':'));
    let value =
        text.from(head.text[lead.text.len()..].get(1..).map(|rest| head.locate(rest).start)?);
    let is_time = head.from(lead.end()).text.starts_with(':')
        && lead.text.ends_with(|it: char| it.is_ascii_digit())
        && value.text.starts_with(|it: char| it.is_ascii_digit());
    // A sentence may have a colon too, and squares before it.
    let words = || Tokens::new(lead).words();
    let is_square = |word: Span| {
        word.text.len() <= 3 && word.has_digit() && word.text.starts_with(char::is_alphabetic)
    };
    let is_sentence = head.from(lead.end()).text.starts_with(':')
        && !lead.text.contains('{')
        && (words().count() > 4 || words().count() > 1 && words().any(is_square));
    let is_name = lead.text.contains(char::is_alphabetic)
        && !is_time
        && !is_sentence
        && !lead.text.contains("([")
        && !lead.text.contains("[[")
        && !value.text.starts_with(['/', '=']);
    is_name.then(|| (lead, value.skip(|it| is_space(it) && !matches!(it, '\n' | '\r'))))
}

/// Moves `text` past the value.
fn read_value<'a>(
    name: Span<'a>,
    is_quoted: bool,
    text: &mut Span<'a>,
    fields: &mut Vec<Field<'a>>,
) -> Result<(), TextError> {
    let value = *text;
    let line = value.head();
    let origin = json::origin(name).filter(|_| is_quoted);
    // A type may come between the name and the value.
    let is_typed = line.before(|it| it == '=').text.trim_end().ends_with("[]")
        && line.text.contains('=')
        && line.text.starts_with(char::is_alphabetic);
    if is_typed {
        *text = text.from(line.before(|it| it == '=').end() + 1).skip(|it| it == ' ');
        return read_value(name, is_quoted, text, fields);
    }
    let may_be_list = line.text.starts_with(['[', '(', '{'])
        || !line.before(|it| it == '[').text.contains([':', '=', '"', '\'']);
    if may_be_list && let Some(tables) = brackets::find(text)? {
        let is_table_of_minizinc = line.text.starts_with("[|") || line.text.starts_with("array2d");
        fields.extend(Field::lists(
            Some(name),
            value.until(text.start),
            tables,
            origin.or(is_table_of_minizinc.then_some(Origin::One)),
        ));
        return Ok(());
    }
    let mut tokens = Tokens::new(line);
    let first = tokens.next();
    if first.kind == Kind::Open {
        // An object, whose own fields follow.
        *text = text.from(first.span.end());
        fields.push(Field::Value { name, value: first.span, setting: None });
    } else if first.kind == Kind::Quote && !line.text.starts_with("\"\"\"") {
        let mut tokens = Tokens::new(value);
        fields.push(Field::scalar(name, tokens.next_in_code().span, origin)?);
        *text = tokens.rest();
    } else if let Some(row) = row_after(name, value, fields) {
        let table = lines::find_after_name(row)?;
        *text = text.from(table.source.end());
        fields.push(Field::list(Some(name), table, None));
    } else {
        // The value runs up to the next name, or else to the end of the line.
        let next_name = Tokens::new(tokens.rest())
            .words()
            .next()
            .filter(|_| split_name(tokens.rest()).is_some());
        let whole = line
            .until(next_name.map_or(line.end(), |it| it.start))
            .skip_at_end(|it| is_space(it) || is_quote(it) || ",;.{}[]".contains(it));
        let is_number_alone = first.span.number().is_some()
            && Setting::of(name, first.span).is_some()
            && !whole.from(first.span.end().min(whole.end())).has_digit();
        let is_sides = whole.has_digit() && whole.text.contains(['x', '×']);
        let scalar = if is_number_alone && !is_sides { first.span } else { whole.skip(is_quote) };
        fields.push(Field::value(name, scalar));
        if is_number_alone && whole.end() > scalar.end() {
            fields.push(Field::Title(whole));
        }
        *text = text.from(if next_name.is_some() {
            whole.end().max(first.span.end())
        } else {
            value.line().end().min(line.end())
        });
        if next_name.is_none() && line.text.contains('}') {
            fields.push(Field::EndOfObject);
        }
    }
    Ok(())
}

/// The text from the value on, if that is a row. Another name on the line ends it.
fn row_after<'a>(name: Span, value: Span<'a>, before: &[Field]) -> Option<Span<'a>> {
    let line = value.head();
    let next_name =
        line.text.find([':', '=']).map(|at| line.text[..at].rfind([';', '.']).unwrap_or(0));
    let follows_list = matches!(before.last(), Some(Field::List(_)));
    let is_found = is_table(name, next_name.map_or(line, |end| line.prefix(end)), follows_list);
    is_found.then(|| next_name.map_or(value, |end| value.prefix(end)))
}

/// Whether the rest of the line is a row. A title may end in a date, so a name that says nothing needs
/// four cells.
fn is_table(name: Span, line: Span, follows_list: bool) -> bool {
    let cells = || Tokens::new(line).words().take(50);
    let fewest = if Role::of(name).is_some() || follows_list { 2 } else { 4 };
    let is_one_square = fewest == 2
        && cells().count() == 1
        && line.has_digit()
        && line.text.starts_with(char::is_alphabetic);
    let is_mostly_cells =
        fewest == 2 && 3 * cells().filter(|&it| is_word(it)).count() < cells().count();
    let is_setting = cells().next().is_some_and(|first| {
        Setting::of(name, first).is_some_and(|it| it != Setting::Coordinate)
            && Role::of(name).is_none()
    });
    !is_setting
        && (cells().count() >= fewest && (is_row(line) || is_mostly_cells)
            || is_one_square && !cells().any(is_word)
            || is_flat_regions(line))
}
