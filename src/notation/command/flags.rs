//! What may stand round a command that was copied from a terminal. Of its flags only `--pin`,
//! `--pieces`, `--walls` and `--per` are part of the puzzle.

use crate::notation::board::Parsed;
use crate::notation::record::names::piece_named;
use crate::notation::rules::{parse_goal, parse_per};
use crate::notation::text::{Quoted, Span, TextError, Tokens, is_line_end, is_space};
use crate::puzzle::{Piece, Shape, Square};
use crate::words::grouped;

/// The piece of a word such as `nqueen`.
pub fn keyword(word: Span) -> Option<Piece> {
    piece_named(word).filter(|_| word.text.starts_with(['n', 'N']))
}

pub fn is_keyword(word: Span) -> bool {
    keyword(word).is_some()
}

/// Passes over the `>` with which a shell asks for the next line.
#[inline]
pub fn next_word<'a>(tokens: &mut Tokens<'a>) -> Option<Span<'a>> {
    loop {
        match tokens.next_word()? {
            word if word.text == ">" => {}
            word => return Some(word),
        }
    }
}

/// Reads the `R,C` of a `--pin`.
pub fn parse_pin(text: &str, shape: Shape) -> Result<Square, String> {
    let mut words = Tokens::new(Span::whole(text));
    next_pin(&mut words, shape)
        .filter(|_| words.next_word().is_none())
        .ok_or_else(|| bad_pin(text, shape))
}

fn next_pin(words: &mut Tokens, shape: Shape) -> Option<Square> {
    let mut index = || words.next_word()?.number()?.checked_sub(1);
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
fn read_flag(word: Span, words: &mut Tokens, board: &mut Parsed) -> Result<bool, TextError> {
    let is =
        |name| flag(word).is_some_and(|it| it.trim_end_matches('.').eq_ignore_ascii_case(name));
    let value = || words.rest().skip(|it| is_space(it) || it == '=');
    if is("pin") {
        let value = value();
        match next_pin(words, board.shape) {
            Some(pin) => {
                board.pins.push(pin);
                board.offset = value.start;
            }
            None => return value.fail(bad_pin(value.before(is_space).text, board.shape)),
        }
    } else if is("pieces") {
        let value = value();
        let goal = parse_goal(words.next_word().unwrap_or_default().text.trim_end_matches('.'));
        board.goal = goal.or_else(|cause| value.fail(format!("--pieces: {cause}")))?;
        board.rules_offset = Some(value.start);
    } else if is("per") {
        let value = value();
        let per = parse_per(words.next_word().unwrap_or_default().text.trim_end_matches('.'));
        board.per = Some(per.or_else(|cause| value.fail(format!("--per: {cause}")))?);
        board.rules_offset = Some(value.start);
    } else if is("walls") {
        if words.rest().text.starts_with('=') {
            return word.fail("--walls takes no value");
        }
        board.has_walls = true;
        board.rules_offset.get_or_insert(word.start);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Takes the pins and the rules from the words before the command.
pub fn read_before(lead: Span, board: &mut Parsed) -> Result<(), TextError> {
    let mut words = Tokens::new(lead);
    while let Some(word) = words.next_word() {
        read_flag(word, &mut words, board)?;
    }
    Ok(())
}

/// Reads on to the end of the command, and returns the text after it. A number there is a fault,
/// even on a later line: the count before the squares must have been wrong.
pub fn read_after<'a>(mut words: Tokens<'a>, board: &mut Parsed) -> Result<Span<'a>, TextError> {
    let mut is_after_flag = false;
    loop {
        let rest = words.rest();
        let Some(word) = next_word(&mut words) else { return Ok(rest.from(rest.end())) };
        let gap = rest.until(word.start);
        let is_on_new_line = gap.text.contains(is_line_end);
        let is_piped = gap.line().text.contains(['|', '>', '&']);
        if is_piped
            || !is_on_new_line && (word.text.starts_with(['>', '#']) || word.text.starts_with("2>"))
        {
            return Ok(rest.after_line());
        }
        let is_of_puzzle = read_flag(word, &mut words, board)?;
        if flag(word).is_some() || word.text == "." {
            // Any other flag says how to solve the board, and not what it is.
        } else if is_keyword(word) || is_on_new_line && word.number().is_none() {
            return Ok(rest.from(gap.line().end()));
        } else if is_on_new_line || !is_after_flag {
            return word.fail(surplus(word, board));
        }
        is_after_flag = flag(word).is_some() && !is_of_puzzle;
    }
}

pub fn surplus(word: Span, board: &Parsed) -> String {
    let count = board.blocked.len();
    let word = Quoted(word.text);
    format!("the number of blocked squares is {count}, but {word} follows them")
}
