//! The command: a piece such as `nqueen`, N or `RxC`, the number of blocked squares, then a `row column`
//! pair for each. `--pin R,C`, `--pieces K` and `--walls` may follow, as on the command line.
//!
//! `nstar` has rows of letters in the place of N, needs no number if nothing is blocked, and takes
//! `--per K`.

mod flags;
mod stars;

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

pub use flags::parse_pin;

use super::board::{Found, Parsed, ReadOptions, numbering};
use super::definition::{Notation, Reader, Writer};
use super::rules::{parse_shape, sides, write_goal, write_shape};
use super::text::{Quoted, Span, TextError, Tokens, whole_number};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE};
use crate::puzzle::{Piece, Puzzle, Regions, Shape, Square};
use crate::words::grouped;
pub(super) use flags::is_keyword;
use flags::{keyword, next_word};

pub static NOTATION: Notation = Notation {
    id: "command",
    name: "Command",
    reader: Some(Reader::Board(read_line)),
    writer: Some(Writer {
        purpose: Some("For npieces, or this page."),
        ..Writer::of(|subject| Ok(write(subject.puzzle) + "\n"))
    }),
};

/// Reads the regions of a command, such as `AAB/CBB/CCB`.
pub fn parse_regions(text: &str) -> Result<Regions, TextError> {
    numbering::read_rows(Span::whole(text))
}

/// Reads a text that is one command, with at most a prompt before it.
pub fn parse(text: &str) -> Result<Puzzle, TextError> {
    parse_with(text, &ReadOptions::default())
}

/// The rules of the options take the place of the command's own.
pub fn parse_with(text: &str, options: &ReadOptions) -> Result<Puzzle, TextError> {
    let mut rest = Span::whole(text);
    let lead = find(rest).filter(|&lead| is_prompt(lead)).unwrap_or_default();
    let board = read(&mut rest, lead)?;
    match Tokens::new(rest).next_word() {
        Some(word) => word.fail(flags::surplus(word, &board)),
        None => board.into_puzzle(options),
    }
}

fn read_line(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    let Some(lead) = find(*text) else { return Ok(None) };
    // A table may have a command at the end of each row, and its name in the first cell.
    let cell = lead.before(|it| matches!(it, '\t' | ',' | ';' | ':'));
    let name = (cell.end() < lead.end() && !cell.is_blank()).then(|| cell.trimmed().text.into());
    Ok(Some(Parsed { name, ..read(text, lead)? }.into()))
}

/// What comes before the command, if one starts on the first line. A title may name the piece, so
/// N must follow it, and after other words the count as well.
fn find(text: Span) -> Option<Span> {
    let word = Tokens::new(text.head()).words().find(|&word| is_keyword(word))?;
    let lead = text.until(word.start);
    let mut after = Tokens::new(text.from(word.end()));
    if keyword(word) == Some(Piece::Star) {
        return stars::has_rows(after).then_some(lead);
    }
    let size = after.next_word().filter(|it| it.has_digit())?;
    let count = after.next_word();
    let has_count = count.is_some_and(|it| it.number().is_some());
    let goes_on = count.is_some_and(|it| it.start < text.head().end());
    let is_command = match sides(size.text) {
        // `nqueen 8x8` may be the title of a matrix.
        Some(shape) => {
            has_count && shape.rows != shape.columns || goes_on && (has_count || is_prompt(lead))
        }
        None => is_prompt(lead) || size.number().is_some() && has_count,
    };
    is_command.then_some(lead)
}

/// Whether a shell could have shown this before a command. A misspelt verb is no prompt.
fn is_prompt(lead: Span) -> bool {
    let last = lead.text.trim_end().chars().next_back();
    last.is_none_or(|it| !it.is_alphanumeric()) && !lead.text.contains('\t')
        || lead.text.contains("npieces")
}

/// Reads the command that follows `lead`, and moves `text` past it.
fn read(text: &mut Span, lead: Span) -> Result<Parsed, TextError> {
    let mut tokens = Tokens::new(text.from(lead.end()));
    let Some(word) = tokens.next_word() else {
        return text.fail("expected a command, such as: nqueen 7 2 1 1 7 7");
    };
    let mut board = match keyword(word) {
        Some(Piece::Star) => {
            Parsed::of_regions("Command", stars::read(word, &mut tokens)?, Some(1), word.start)
        }
        piece @ Some(_) => {
            Parsed { piece, ..Parsed::new("Command", read_shape(&mut tokens)?, word.start) }
        }
        None => return word.unexpected("nqueen, nrook, nstar, nking, nknight or nbishop"),
    };
    if board.regions.is_none() || stars::has_count(tokens) {
        board.blocked = read_blocked(&mut tokens, &board)?;
    }
    flags::read_before(lead, &mut board)?;
    *text = flags::read_after(tokens, &mut board)?;
    Ok(board)
}

#[inline]
fn read_number(
    tokens: &mut Tokens,
    range: RangeInclusive<u32>,
    name: fmt::Arguments,
) -> Result<u32, TextError> {
    let before = *tokens;
    if let Some(number) = tokens.take_plain_number().filter(|it| range.contains(it)) {
        return Ok(number);
    }
    *tokens = before;
    let Some(word) = next_word(tokens) else {
        return before.rest().fail(format!("{name} is missing"));
    };
    let number =
        word.number().or_else(|| whole_number(word.text.strip_prefix('+')?.trim_end_matches('.')));
    match number.filter(|number| range.contains(number)) {
        Some(number) => Ok(number),
        None => word.fail(format!(
            "{name} must be a whole number from {} to {}, not {}",
            range.start(),
            grouped(range.end()),
            Quoted(word.text)
        )),
    }
}

fn read_blocked(tokens: &mut Tokens, board: &Parsed) -> Result<Vec<Square>, TextError> {
    let Shape { rows, columns } = board.shape;
    let word = next_word(&mut tokens.clone()).unwrap_or_default();
    let count = read_number(tokens, 0..=MAX_LISTED, format_args!("the number of blocked squares"))?;
    if word.text == "000" {
        return word.fail("write N without separators, such as 1000");
    }
    if let Some(column) = lone_number(*tokens).filter(|it| (1..=columns).contains(it))
        && (1..=rows).contains(&count)
    {
        let piece = board.piece.unwrap_or_default().name();
        let size = write_board(board.shape, board.regions.as_ref());
        return word.fail(format!(
            "the number of blocked squares goes before them; to block row {count}, column \
             {column}, write: n{piece} {size} 1 {count} {column}"
        ));
    }

    // A pair takes four bytes at least, so a short text cannot reserve much.
    let mut blocked = Vec::with_capacity((count as usize).min(tokens.rest().text.len() / 4));
    for nth in 1..=count {
        let row = read_number(
            tokens,
            1..=rows,
            format_args!("the row of blocked square {nth} of {count}"),
        )?;
        let column = read_number(
            tokens,
            1..=columns,
            format_args!("the column of blocked square {nth} of {count}"),
        )?;
        blocked.push(Square::new(row - 1, column - 1));
    }
    Ok(blocked)
}

fn read_shape(tokens: &mut Tokens) -> Result<Shape, TextError> {
    let mut ahead = *tokens;
    let has_sides = |word: &Span| word.has_digit() && word.text.contains(['x', 'X', '×']);
    match next_word(&mut ahead).filter(has_sides) {
        Some(word) => {
            *tokens = ahead;
            parse_shape(word.text).or_else(|cause| word.fail(cause))
        }
        None => read_number(tokens, 1..=MAX_SIZE, format_args!("N")).map(Shape::square),
    }
}

/// The last number of `nqueen 8 1 2`, which some courses write for one blocked square.
fn lone_number(mut tokens: Tokens) -> Option<u32> {
    let line_end = tokens.rest().head().end();
    let number = tokens.next_word().filter(|word| word.start < line_end)?.number()?;
    next_word(&mut tokens).is_none_or(|word| !word.has_digit()).then_some(number)
}

/// Writes the command with its squares in row, then column order.
pub fn write(puzzle: &Puzzle) -> String {
    let size = write_board(puzzle.shape(), puzzle.regions());
    let blocked = puzzle.blocked();
    let mut text = format!("n{} {size}", puzzle.piece().name());
    if puzzle.regions().is_none() || !blocked.is_empty() {
        _ = write!(text, " {}", blocked.len());
    }
    for square in blocked.iter() {
        _ = write!(text, " {} {}", square.row + 1, square.column + 1);
    }
    if let Some(goal) = write_goal(puzzle.goal()) {
        _ = write!(text, " --pieces {goal}");
    }
    if puzzle.has_walls() {
        text += " --walls";
    }
    if puzzle.per_line() > 1 {
        _ = write!(text, " --per {}", puzzle.per_line());
    }
    for pin in puzzle.pins().iter() {
        _ = write!(text, " --pin {},{}", pin.row + 1, pin.column + 1);
    }
    text
}

fn write_board(shape: Shape, regions: Option<&Regions>) -> String {
    regions.map_or_else(|| write_shape(shape), |it| numbering::write_rows(it, "/"))
}

#[cfg(test)]
mod tests;
