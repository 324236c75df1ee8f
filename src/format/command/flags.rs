//! What may stand round a command that was copied from a terminal. Of its flags only `--pin`,
//! `--pieces`, `--walls` and `--per` are part of the puzzle.

use super::words::{Words, is_separator};
use crate::format::draft::{Draft, Role};
use crate::format::rules::{parse_goal, parse_per};
use crate::format::text::{Quoted, Span, TextError, is_line_end, is_space, whole_number};
use crate::puzzle::{Shape, Square};
use crate::words::grouped;

/// Reads the `R,C` of a `--pin`.
pub fn parse_pin(text: &str, shape: Shape) -> Result<Square, String> {
    let mut words = Words::new(Span::whole(text));
    next_pin(&mut words, shape)
        .filter(|_| words.next().is_none())
        .ok_or_else(|| bad_pin(text, shape))
}

fn next_pin(words: &mut Words, shape: Shape) -> Option<Square> {
    let mut index = || whole_number(words.next()?.text)?.checked_sub(1);
    Some(Square::new(index()?, index()?)).filter(|&it| shape.contains(it))
}

fn bad_pin(text: &str, Shape { rows, columns }: Shape) -> String {
    let ranges = if rows == columns {
        format!("each from 1 to {}", grouped(rows))
    } else {
        format!("with R from 1 to {rows} and C from 1 to {columns}")
    };
    format!("--pin needs R,C, {ranges}, not {}", Quoted(text))
}

/// The name of a flag. A word processor turns its two hyphens into a dash.
fn flag(word: Span<'_>) -> Option<&str> {
    let name = word.text.strip_prefix("--").or(word.text.strip_prefix(['–', '—']))?;
    name.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(name)
}

/// Reads a flag that is part of the puzzle, with its value. Returns whether `word` is one.
fn read_flag(word: Span, words: &mut Words, draft: &mut Draft) -> Result<bool, TextError> {
    let is =
        |name| flag(word).is_some_and(|it| it.trim_end_matches('.').eq_ignore_ascii_case(name));
    let value = || words.rest().skip(|it| is_space(it) || it == '=');
    if is("pin") {
        let value = value();
        match next_pin(words, draft.shape) {
            Some(pin) => draft.add(Role::Pinned, pin, value.start)?,
            None => return value.fail(bad_pin(value.before(is_space).text, draft.shape)),
        }
    } else if is("pieces") {
        let value = value();
        let goal = parse_goal(words.next().unwrap_or_default().text.trim_end_matches('.'));
        draft.goal = goal.or_else(|cause| value.fail(format!("--pieces: {cause}")))?;
        draft.rules_offset = Some(value.start);
    } else if is("per") {
        let value = value();
        let per = parse_per(words.next().unwrap_or_default().text.trim_end_matches('.'));
        draft.per = Some(per.or_else(|cause| value.fail(format!("--per: {cause}")))?);
        draft.rules_offset = Some(value.start);
    } else if is("walls") {
        if words.rest().text.starts_with('=') {
            return word.fail("--walls takes no value");
        }
        draft.has_walls = true;
        draft.rules_offset.get_or_insert(word.start);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Takes the pins and the rules from the words before the command.
pub fn read_before(lead: Span, draft: &mut Draft) -> Result<(), TextError> {
    let mut words = Words::new(lead);
    while let Some(word) = words.next() {
        read_flag(word, &mut words, draft)?;
    }
    Ok(())
}

/// Reads on to the end of the command, and returns the text after it. A number there is a fault,
/// even on a later line: the count before the squares must have been wrong.
pub fn read_after<'a>(mut words: Words<'a>, draft: &mut Draft) -> Result<Span<'a>, TextError> {
    let mut is_after_flag = false;
    loop {
        let rest = words.rest();
        let gap = rest.until(rest.skip(|it| is_separator(it) || it == '>').start);
        let is_on_new_line = gap.text.contains(is_line_end);
        if is_on_new_line {
            words = Words::new(rest.from(gap.end()));
        }
        let Some(word) = words.next() else { return Ok(rest.from(rest.end())) };
        let is_of_puzzle = read_flag(word, &mut words, draft)?;
        if flag(word).is_some() || word.text == "." {
            // Any other flag says how to solve the board, and not what it is.
        } else if super::is_keyword(word) || is_on_new_line && whole_number(word.text).is_none() {
            return Ok(rest.from(gap.line().end()));
        } else if word.text.starts_with(['|', '>', '#', '&']) || word.text.starts_with("2>") {
            return Ok(rest.from(rest.from(word.start).line().end()));
        } else if is_on_new_line || !is_after_flag {
            return word.fail(surplus(word, draft));
        }
        is_after_flag = flag(word).is_some() && !is_of_puzzle;
    }
}

pub fn surplus(word: Span, draft: &Draft) -> String {
    let count = draft.blocked.len();
    let word = Quoted(word.text);
    format!("the number of blocked squares is {count}, but {word} follows them")
}
