//! The command: `nqueen` or `nrook`, N or `RxC`, the number of blocked squares, then a `row column`
//! pair for each. `--pin R,C`, `--pieces K` and `--walls` may follow, as on the command line.
//!
//! `nstar` has rows of letters in the place of N, needs no number if nothing is blocked, and takes
//! `--per K`.

mod flags;
mod stars;
mod words;

use std::fmt::Write;

pub use flags::parse_pin;
use words::Words;

use super::draft::{Draft, is_star, piece_named};
use super::rules::{parse_shape, sides, write_goal, write_shape};
use super::text::{Quoted, Span, TextError, after, whole_number};
use super::{ReadOptions, regions};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE};
use crate::puzzle::{Puzzle, Regions, Shape, Square};

/// Reads a text that is one command, with at most a prompt before it.
pub fn parse(text: &str) -> Result<Puzzle, TextError> {
    parse_with(text, &ReadOptions::default())
}

/// The rules of the options take the place of the command's own.
pub fn parse_with(text: &str, options: &ReadOptions) -> Result<Puzzle, TextError> {
    let mut rest = Span::whole(text);
    let lead = find(rest).filter(|&lead| is_prompt(lead)).unwrap_or_default();
    let draft = read(&mut rest, lead)?;
    match Words::new(rest).next() {
        Some(word) => word.fail(flags::surplus(word, &draft)),
        None => super::reading::finish(draft, options),
    }
}

pub(super) fn is_keyword(word: Span) -> bool {
    after("n", word.text).is_some() && (piece_named(word).is_some() || is_star(word))
}

/// What comes before the command, if one starts on the first line. A title may name the piece, so
/// N must follow it, and after other words the count as well.
pub(super) fn find(text: Span) -> Option<Span> {
    let mut words = Words::new(text.head());
    let keyword = words.find(|&word| is_keyword(word))?;
    let lead = text.until(keyword.start);
    let mut after = Words::new(text.from(keyword.end()));
    if is_star(keyword) {
        return stars::has_rows(after).then_some(lead);
    }
    let size = after.next()?;
    if let Some(shape) = sides(size.text) {
        // `nqueen 8x8` may be the title of a matrix.
        let count = after.next().filter(|it| whole_number(it.text).is_some())?;
        return (shape.rows != shape.columns || count.start < text.head().end()).then_some(lead);
    }
    let needed = if is_prompt(lead) { 1 } else { 2 };
    let numbers = Words::new(text.from(keyword.end())).take(needed);
    (numbers.filter_map(|word| whole_number(word.text)).count() == needed).then_some(lead)
}

/// Whether a shell could have shown this before a command. A misspelt verb is no prompt.
fn is_prompt(lead: Span) -> bool {
    let is_program = |word: Span| word.text.contains("npieces");
    let last = lead.text.trim_end().chars().next_back();
    last.is_none_or(|it| !it.is_alphanumeric()) && !lead.text.contains('\t')
        || Words::new(lead).any(is_program)
}

/// The first cell of a table's row that ends in a command.
pub(super) fn name_in(lead: Span) -> Option<Span> {
    let cell = lead.before(|it| matches!(it, '\t' | ',' | ';' | ':'));
    (cell.end() < lead.end() && !cell.is_blank()).then_some(cell)
}

/// Reads the command that follows `lead`, and moves `text` past it.
pub(super) fn read(text: &mut Span, lead: Span) -> Result<Draft, TextError> {
    let mut words = Words::new(text.from(lead.end()));
    let mut draft = Draft::new("Command");
    draft.piece = match words.next() {
        Some(word) if is_keyword(word) => piece_named(word),
        Some(word) => {
            return word
                .fail(format!("expected nqueen, nrook or nstar, not {}", Quoted(word.text)));
        }
        None => return text.fail("expected a command, such as: nqueen 7 2 1 1 7 7"),
    };
    if is_star(words.latest()) {
        draft.set_regions(stars::read(&mut words)?);
    } else {
        draft.shape = read_shape(&mut words)?;
    }
    if draft.regions.is_none() || stars::has_count(words) {
        draft.blocked = read_blocked(&mut words, &draft)?;
    }
    flags::read_before(lead, &mut draft)?;
    *text = flags::read_after(words, &mut draft)?;
    Ok(draft)
}

fn read_blocked(words: &mut Words, draft: &Draft) -> Result<Vec<Square>, TextError> {
    let Shape { rows, columns } = draft.shape;
    let count = words.number(0..=MAX_LISTED, format_args!("the number of blocked squares"))?;
    if words.latest().text == "000" {
        return words.latest().fail("write N without separators, such as 1000");
    }
    if let Some(column) = lone_number(*words).filter(|it| (1..=columns).contains(it))
        && (1..=rows).contains(&count)
    {
        let piece = draft.piece.unwrap_or_default().name();
        let size = write_board(draft.shape, draft.regions.as_ref());
        return words.latest().fail(format!(
            "the number of blocked squares goes before them; to block row {count}, column \
             {column}, write: n{piece} {size} 1 {count} {column}"
        ));
    }

    // A pair takes four bytes at least, so a short text cannot reserve much.
    let mut blocked = Vec::with_capacity((count as usize).min(words.rest().text.len() / 4));
    for nth in 1..=count {
        let row =
            words.number(1..=rows, format_args!("the row of blocked square {nth} of {count}"))?;
        let column = words
            .number(1..=columns, format_args!("the column of blocked square {nth} of {count}"))?;
        blocked.push(Square::new(row - 1, column - 1));
    }
    Ok(blocked)
}

fn read_shape(words: &mut Words) -> Result<Shape, TextError> {
    let mut ahead = *words;
    let has_sides = |word: &Span| word.has_digit() && word.text.contains(['x', 'X', '×']);
    match ahead.find(|word| word.text != ">").filter(has_sides) {
        Some(word) => {
            *words = ahead;
            parse_shape(word.text).or_else(|cause| word.fail(cause))
        }
        None => words.number(1..=MAX_SIZE, format_args!("N")).map(Shape::square),
    }
}

/// The last number of `nqueen 8 1 2`, which some courses write for one blocked square.
fn lone_number(mut words: Words) -> Option<u32> {
    let line_end = words.rest().head().end();
    let number = whole_number(words.next().filter(|word| word.start < line_end)?.text)?;
    words.find(|word| word.text != ">").is_none_or(|word| !word.has_digit()).then_some(number)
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
    regions.map_or_else(|| write_shape(shape), |it| regions::write_rows(it, "/"))
}

#[cfg(test)]
mod tests;
