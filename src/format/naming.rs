//! What a program or a person puts before a list, and what that says of its squares.

use super::Meaning;
use super::draft::piece_named;
use super::text::{Kind, Span, Tokens, after, is_space, whole_number};
use crate::puzzle::Piece;

/// The name of a list and the list, in `board = […]`, `Solution 1: 2 4 1 3`, `1. 2 4 1 3` or
/// `array([…])`. With no name, the whole text.
pub fn split_name(text: Span) -> (Option<Span>, Span) {
    let head = text.head();
    if Tokens::new(head).take(Kind::End) {
        return (None, text);
    }
    let name = head.before(|it| matches!(it, '=' | ':'));
    let has_name = name.end() < head.end() && !name.text.contains(['[', '{']);
    let value = if has_name { head.from(name.end() + 1) } else { head }.skip(is_space);
    let list = if let Some(list) = argument(value) {
        Some(list)
    } else if has_name {
        let is_assigned = head.from(name.end()).text.starts_with('=');
        let is_bracketed = value.text.starts_with(['[', '(', '{']);
        // A title may end in a date, which is three numbers.
        let fewest = if is_bracketed && meaning_of(name).is_some() { 2 } else { 4 };
        (is_assigned && is_bracketed || numbers_in(value) >= fewest).then_some(value)
    } else {
        after_numeral(value)
    };
    list.map_or((None, text), |list| (has_name.then_some(name), text.from(list.start)))
}

/// The list in `np.array([`, or in MiniZinc's `array1d(1..8, [`.
fn argument(value: Span) -> Option<Span> {
    let call = value.before(|it| it == '[');
    let (function, others) = call.text.split_once('(')?;
    let is_one_word = !function.is_empty() && !function.contains(' ');
    let is_call = function.contains("array") || is_one_word && others.is_empty();
    (is_call && call.end() < value.end()).then(|| value.from(call.end()))
}

/// The list in `1. 2 4 1 3` or `1) 2 4 1 3`, but not in NumPy's `1. 3. 0. 2.`
fn after_numeral(line: Span) -> Option<Span> {
    let numeral = line.before(|it| matches!(it, '.' | ')'));
    let list = line.from(numeral.end()).skip(|it| matches!(it, '.' | ')'));
    let is_list = list.text.starts_with(' ') && !list.text.contains('.') && numbers_in(list) >= 3;
    (whole_number(numeral.text).is_some() && is_list).then_some(list)
}

/// How many numbers the line holds, or 0 if it holds anything else but brackets.
fn numbers_in(line: Span) -> usize {
    let mut tokens = Tokens::new(line);
    let mut numbers = 0;
    loop {
        match tokens.next().kind {
            Kind::Number(_) => numbers += 1,
            Kind::Open | Kind::Close => {}
            Kind::End => return numbers,
            _ => return 0,
        }
    }
}

fn words(name: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    name.split(|it| !it.is_alphabetic())
}

/// What the squares stand for, if the words say so. "Blocked for queens" is blocked.
pub fn meaning_of(name: Span) -> Option<Meaning> {
    let has = |stems: &[&str]| {
        words(name).any(|word| stems.iter().any(|it| after(it, word.text).is_some()))
    };
    let is_denied = words(name).any(|word| word.text.eq_ignore_ascii_case("not"));
    if is_denied || has(&["block", "forbid", "hole", "obstacle", "exclu"]) {
        Some(Meaning::Blocked)
    } else if has(&["open", "allow", "availab"]) {
        Some(Meaning::Open)
    } else {
        has(&["queen", "rook", "pin", "solution", "answer"]).then_some(Meaning::Pinned)
    }
}

pub fn piece_of(name: Span) -> Option<Piece> {
    words(name).find_map(piece_named)
}

/// Whether the words end in `column, row`.
pub fn is_column_first(name: Span) -> bool {
    let words = Vec::from_iter(words(name));
    matches!(words[..], [.., first, second] if after("col", first.text).is_some() && second.text.eq_ignore_ascii_case("row"))
}
