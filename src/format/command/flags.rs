//! What may stand round a command that was copied from a terminal. Of its flags only `--pin` is
//! part of the board.

use super::words::{Words, is_separator};
use crate::format::draft::{Draft, Role};
use crate::format::text::{Quoted, Span, TextError, is_line_end, is_space, whole_number};
use crate::puzzle::Square;
use crate::words::grouped;

/// Reads the `R,C` of a `--pin`.
pub fn parse_pin(text: &str, size: u32) -> Result<Square, String> {
    let mut words = Words::new(Span::whole(text));
    next_pin(&mut words, size).filter(|_| words.next().is_none()).ok_or_else(|| bad_pin(text, size))
}

fn next_pin(words: &mut Words, size: u32) -> Option<Square> {
    let mut index = || whole_number(words.next()?.text)?.checked_sub(1).filter(|&it| it < size);
    Some(Square::new(index()?, index()?))
}

fn bad_pin(text: &str, size: u32) -> String {
    format!("--pin needs R,C, each from 1 to {}, not {}", grouped(size), Quoted(text))
}

/// The name of a flag. A word processor turns its two hyphens into a dash.
fn flag(word: Span<'_>) -> Option<&str> {
    let name = word.text.strip_prefix("--").or(word.text.strip_prefix(['–', '—']))?;
    name.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(name)
}

fn is_pin(word: Span) -> bool {
    flag(word).is_some_and(|name| name.eq_ignore_ascii_case("pin"))
}

fn add_pin(words: &mut Words, draft: &mut Draft) -> Result<(), TextError> {
    let value = words.rest().skip(|it| is_space(it) || it == '=');
    match next_pin(words, draft.size) {
        Some(pin) => draft.add(Role::Pinned, pin, value.start),
        None => value.fail(bad_pin(value.before(is_space).text, draft.size)),
    }
}

/// Takes the pins from the words before the command.
pub fn read_before(lead: Span, draft: &mut Draft) -> Result<(), TextError> {
    let mut words = Words::new(lead);
    while words.any(is_pin) {
        add_pin(&mut words, draft)?;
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
        if is_pin(word) {
            add_pin(&mut words, draft)?;
        } else if flag(word).is_some() || word.text == "." {
            // Any other flag says how to solve the board, and not what it is.
        } else if super::is_keyword(word) || is_on_new_line && whole_number(word.text).is_none() {
            return Ok(rest.from(gap.line().end()));
        } else if word.text.starts_with(['|', '>', '#', '&']) || word.text.starts_with("2>") {
            return Ok(rest.from(rest.from(word.start).line().end()));
        } else if is_on_new_line || !is_after_flag {
            return word.fail(surplus(word, draft));
        }
        is_after_flag = flag(word).is_some() && !is_pin(word);
    }
}

pub fn surplus(word: Span, draft: &Draft) -> String {
    let count = draft.blocked.len();
    let word = Quoted(word.text);
    format!("the number of blocked squares is {count}, but {word} follows them")
}
