//! Boards within sentences. A title may mention squares too, so these count only in a text that
//! holds no other board.

use super::chess::{fen, squares};
use super::found::{Found, FoundBoards};
use super::heading::{Heading, is_prose};
use super::naming::meaning_of;
use super::numbers::{self, Run};
use super::text::{Kind, Quoted, Span, TextError, Tokens, is_line_end, is_space, whole_number};
use super::{Numbers, ReadOptions};

pub const TWO_MEANINGS: &str =
    "these squares mean something other than those before; a grid or a command can hold both";

/// Adds the boards of the first kind that the text holds: FEN, pairs, chess squares or columns.
pub fn read(text: Span, heading: &Heading, found: &mut FoundBoards) -> Result<(), TextError> {
    let options = found.options;
    let heading = &Heading { title: None, ..*heading };
    let mut positions = text.lines().filter_map(|line| fen::find(line.head())).peekable();
    if positions.peek().is_some() {
        return found.add_all(heading, positions.map(|it| fen::read(it).map(Found::Draft)));
    }
    let pairs = pairs_in(text)?;
    if !pairs.is_empty() {
        check_one_meaning(text, |clause| pairs_in(clause).is_ok_and(|it| !it.is_empty()))?;
        let run = Run::of_pairs(pairs, heading);
        let numbers = Some(Numbers::Pairs);
        let options = ReadOptions { numbers, has_header: Some(false), ..options.clone() };
        found.add(heading, numbers::read_list(&run, 0, run.numbers.len(), &options)?);
        return Ok(());
    }
    check_one_meaning(text, squares::has_square)?;
    let read_squares = |text| squares::read(text, heading, options).transpose();
    let lines = || text.lines().filter(|&line| squares::has_square(line));
    if lines().count() > 1 && lines().all(|line| squares::whole_size(line).is_some()) {
        return found.add_all(heading, lines().filter_map(read_squares));
    }
    if let Some(board) = read_squares(text) {
        found.add(heading, board?);
        return Ok(());
    }
    // A sentence may end in numbers that are no list at all, such as a date.
    let lists = text.lines().filter_map(closing_numbers).filter_map(|mut list| {
        let run = Run::read(&mut list, heading).ok()?;
        numbers::read_list(&run, 0, run.numbers.len(), options).ok()
    });
    found.add_all(heading, lists.map(Ok))
}

/// All the squares become marks of one kind, so no clause may say that its own are another.
fn check_one_meaning(text: Span, has_squares: fn(Span) -> bool) -> Result<(), TextError> {
    let clauses = text.split(|it| is_line_end(it) || matches!(it, ';' | '.'));
    let mut first = None;
    for clause in clauses.filter(|&it| has_squares(it)) {
        if meaning_of(clause).is_some_and(|it| *first.get_or_insert(it) != it) {
            return clause.fail(TWO_MEANINGS);
        }
    }
    Ok(())
}

/// Whether the line is no comment, and holds both.
pub fn has_pairs_among_words(line: Span) -> bool {
    line.text.contains(char::is_alphabetic)
        && !Tokens::new(line).take(Kind::End)
        && pairs_in(line).is_ok_and(|pairs| !pairs.is_empty())
}

/// The numbers of each `(1, 2)`, `(P1, J2)` and `row 1, column 2`.
fn pairs_in(text: Span) -> Result<Vec<(u32, Span)>, TextError> {
    let mut numbers = Vec::new();
    let mut spoilt = None;
    for part in text.split(|it| "()[]".contains(it)) {
        let is_enclosed = text.until(part.start).text.ends_with(['(', '['])
            && text.from(part.end()).text.starts_with([')', ']']);
        let words = Vec::from_iter(part.split(|it| is_space(it) || ",;:=.".contains(it)));
        let pair = <[Span; 2]>::try_from(&words[..]).ok().filter(|_| !part.text.contains('.'));
        match pair.map(|words| words.map(labelled_number)) {
            Some([Some(row), Some(column)]) if is_enclosed => numbers.extend([row, column]),
            _ if is_like_a_pair(part, is_enclosed) => spoilt = spoilt.or(Some(part)),
            _ => add_spelled_pairs(&words, &mut numbers),
        }
    }
    match spoilt.filter(|_| !numbers.is_empty()) {
        Some(part) => {
            part.fail(format!("expected a pair such as (1, 2), not {}", Quoted(part.text)))
        }
        None => Ok(numbers),
    }
}

/// `2` or `J2`.
fn labelled_number(word: Span) -> Option<(u32, Span)> {
    let digits = word.skip(char::is_alphabetic);
    Some((whole_number(digits.text)?, digits))
}

/// `row 1, column 2`, or the other way round.
fn add_spelled_pairs<'a>(mut words: &[Span<'a>], numbers: &mut Vec<(u32, Span<'a>)>) {
    let is_row = |word: Span| word.text.eq_ignore_ascii_case("row");
    let is_column =
        |word: Span| ["col", "column"].iter().any(|it| word.text.eq_ignore_ascii_case(it));
    while let &[first, one, second, other, ..] = words {
        let pair = match (labelled_number(one), labelled_number(other)) {
            (Some(row), Some(column)) if is_row(first) && is_column(second) => Some([row, column]),
            (Some(column), Some(row)) if is_column(first) && is_row(second) => Some([row, column]),
            _ => None,
        };
        numbers.extend(pair.into_iter().flatten());
        words = &words[if pair.is_some() { 4 } else { 1 }..];
    }
}

/// `(1, ?)`, or `1,2` that has lost a bracket, but not `(week 2)` or `(2024)`.
fn is_like_a_pair(part: Span, is_enclosed: bool) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let cells = Vec::from_iter(part.text.split(',').map(str::trim));
    if is_enclosed {
        part.has_digit() && cells.len() > 1 && cells.iter().all(|cell| !cell.contains(' '))
    } else {
        let has_number =
            |cell: &str| cell.trim_start_matches(char::is_uppercase).starts_with(is_digit);
        cells.windows(2).any(|two| two[0].ends_with(is_digit) && has_number(two[1]))
    }
}

/// The three numbers or more with which a line ends, as in `One solution is 2 4 1 3.`
fn closing_numbers(line: Span) -> Option<Span> {
    let is_of_list = |it: char| it.is_ascii_digit() || is_space(it) || ",.[]()".contains(it);
    let list = line.from(line.start + line.text.trim_end_matches(is_of_list).len());
    let mut tokens = Tokens::new(list);
    tokens.take(Kind::Open);
    let follows_words = list.text.starts_with([' ', '[', '(']) && is_prose(line);
    (follows_words && (0..3).all(|_| tokens.next().number().is_some())).then_some(list)
}
