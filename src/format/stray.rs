//! Lines that belong to no board, and yet look like part of one. To pass over such a line would
//! open another board than the one that was meant.

use super::heading::is_prose;
use super::text::{Kind, Quoted, Span, TextError, Tokens, is_quote, is_space, whole_number};
use super::{chess, grid};

/// Fails unless the line is a title, a comment or a decoration.
pub fn check(line: Span) -> Result<(), TextError> {
    if Tokens::new(line).take(Kind::End) {
        return Ok(());
    }
    if let Some(cell) = misfit_cell(line) {
        return cell.fail(grid::bad_square(cell.text));
    }
    if is_mostly_numbers(line) || chess::squares::is_list(line) {
        return Err(unused(line));
    }
    Ok(())
}

pub fn unused(line: Span) -> TextError {
    let found = Quoted(line.text.trim());
    TextError::new(line.start, format!("{found} looks like data, but is part of no board"))
}

/// The cell that keeps a row of numbers and symbols from being a row of a sheet.
fn misfit_cell<'a>(line: Span<'a>) -> Option<Span<'a>> {
    let is_padding = |it| is_space(it) || is_quote(it);
    let trimmed = move |cell: Span<'a>| {
        let cell = cell.skip(is_padding);
        Span { text: cell.text.trim_end_matches(is_padding), ..cell }
    };
    let cells = || line.split(|it| ",;|\t│".contains(it)).map(trimmed).filter(|it| !it.is_blank());
    let is_phrase = |cell: Span| cell.text.contains([' ', '=', ':']) || is_prose(cell);
    if line.text.matches([',', ';', '|', '\t', '│']).count() < 2 || cells().any(is_phrase) {
        return None;
    }
    let is_number = |cell: &Span| whole_number(cell.text).is_some();
    // Letters are left out, since `N`, `Q`, `R` and `X` may name columns.
    let is_data = |cell: Span| is_number(&cell) || matches!(cell.text, "x" | "." | "_" | "*");
    let is_misfit = |cell: &Span| grid::first_row(*cell).is_none();
    let misfit = cells().filter(is_misfit).min_by_key(is_number);
    misfit.filter(|_| cells().any(is_data))
}

/// `0 ? 1 0`, or a named list that no reader took, but not `Board 3 of 10` or `12:30`.
fn is_mostly_numbers(line: Span) -> bool {
    let value = line.text.split_once('=').map_or(line.text, |(_, value)| value);
    let mut tokens = Tokens::new(Span::whole(value));
    let is_list = tokens.peek().kind == Kind::Open && value.len() < line.text.len();
    let tokens = std::iter::repeat_with(|| tokens.next()).take_while(|it| it.kind != Kind::End);
    let numbers = tokens.filter(|token| token.number().is_some()).count();
    let is_time = line.text.contains(':');
    numbers >= 2 && is_list || numbers >= 3 && !is_prose(line) && !is_time
}
