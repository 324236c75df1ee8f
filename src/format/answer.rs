//! Reads somebody's answer to a known puzzle. The puzzle settles what the text leaves open: each way
//! to read it is tried, and the one with the fewest faults counts.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::found::Found;
use super::reading::open_link;
use super::scan::scan;
use super::text::decode;
use super::{Choice, Fault, Meaning, Numbers, ReadError, ReadOptions, TextError, grid, link};
use crate::puzzle::{Placement, Puzzle, Square};
use crate::verify::Marking;

/// Each is read on its own, and a longer list is no single answer.
const MOST_BOARDS: usize = 4;

/// Marks to put in the place of symbols that no notation has.
const SPARE_MARKS: [char; 3] = ['■', '#', '*'];

pub struct Answer {
    /// How it was read: "Columns, counted from 1".
    pub notation: &'static str,
    pub marking: Marking,
    pub pieces: Placement,
}

/// A question comes back only if the text holds several answers.
pub fn read_answer(
    bytes: &[u8],
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<Answer, ReadError> {
    let text = decode(bytes)?;
    let options = ReadOptions { marks: Some(Meaning::Pinned), ..options.clone() };
    best_reading(&text, puzzle, &options).or_else(|error| {
        let respelled = with_known_symbols(&text, puzzle.piece_count().unwrap_or_else(|| todo!()));
        respelled.and_then(|text| best_reading(&text, puzzle, &options).ok()).ok_or(error)
    })
}

fn best_reading(text: &str, puzzle: &Puzzle, options: &ReadOptions) -> Result<Answer, ReadError> {
    let mut answers = Vec::new();
    let mut error = None;
    match scan(text, options) {
        Ok(Found::Unclear(_)) => {}
        Ok(found) => {
            let (answer, is_whole) = mark(found, puzzle).map_err(|it| Fault::in_text(text, it))?;
            if is_whole {
                return Ok(answer);
            }
            answers.push(answer);
        }
        Err(ReadError::Ambiguous(boards)) => {
            return only_answer(text, puzzle, &boards.choices).ok_or(boards.into());
        }
        Err(fault) => error = Some(fault),
    }
    let sized = ReadOptions { size: Some(puzzle.shape()), ..options.clone() };
    let numbers = options.numbers.or(Some(Numbers::Columns));
    for options in [&sized, &ReadOptions { numbers, ..sized.clone() }, options] {
        gather(text, puzzle, options, &mut answers);
    }
    let no_answer = || Fault::of_whole("this is no answer to the puzzle").into();
    answers
        .into_iter()
        .min_by_key(|it| it.marking.distance())
        .ok_or_else(|| error.unwrap_or_else(no_answer))
}

/// People copy the puzzle above their answer, or give that answer in two notations.
fn only_answer(text: &str, puzzle: &Puzzle, boards: &[Choice]) -> Option<Answer> {
    if boards.len() > MOST_BOARDS {
        return None;
    }
    let read = |board: &Choice| best_reading(text, puzzle, &board.options).ok();
    let mut answers: Vec<Answer> = boards.iter().map(read).collect::<Option<_>>()?;
    answers.retain(|it| !it.pieces.squares().eq(puzzle.pins().iter()));
    answers.dedup_by(|a, b| a.pieces == b.pieces && a.marking == b.marking);
    answers.pop().filter(|_| answers.is_empty())
}

/// Follows every choice of every question.
fn gather(text: &str, puzzle: &Puzzle, options: &ReadOptions, answers: &mut Vec<Answer>) {
    match scan(text, options) {
        Ok(Found::Unclear(ambiguity)) => {
            for choice in &ambiguity.choices {
                gather(text, puzzle, &choice.options, answers);
            }
        }
        Ok(found) => answers.extend(mark(found, puzzle).map(|(answer, _)| answer)),
        Err(_) => {}
    }
}

/// The answer, and whether it fills the board that it was given on.
fn mark(found: Found, puzzle: &Puzzle) -> Result<(Answer, bool), TextError> {
    let (notation, shape, pieces) = match found {
        Found::Draft(draft) => (draft.notation, draft.shape, pieces(draft, puzzle)),
        Found::Link { start, fragment } => {
            let board = open_link(start, &fragment)?;
            let solution = link::parse_solution(&fragment, &board).ok().flatten();
            ("Link", board.shape(), solution.unwrap_or_else(|| board.pins().iter().collect()))
        }
        Found::Unclear(_) => unreachable!("questions are followed first"),
    };
    let is_whole = pieces.len() == shape.rows as usize;
    let marking = Marking::new(puzzle, shape, &pieces);
    Ok((Answer { notation, marking, pieces }, is_whole))
}

/// The pieces by their letter, or else the mark of which there are nearest to N. Marks that only
/// copy the puzzle's blocked squares or fill the board are none.
fn pieces(draft: Draft, puzzle: &Puzzle) -> Placement {
    let area = draft.shape.area();
    let blocked = puzzle.blocked();
    let is_blocked = |&square: &Square| puzzle.shape().contains(square) && blocked.contains(square);
    let is_scenery = |squares: &Vec<Square>| {
        squares.len() == blocked.len() && squares.iter().all(is_blocked)
            || squares.len() as u64 == area && area > 1
    };
    let may_be_pieces =
        draft.pins.is_empty() && draft.marks.meaning.is_none_or(|it| it == Meaning::Pinned);
    let kinds = draft.marks.kinds.into_iter().map(|(_, squares)| squares);
    let marks = kinds
        .filter(|squares| may_be_pieces && !is_scenery(squares))
        .min_by_key(|squares| squares.len().abs_diff(draft.shape.shortest() as usize));
    let mut squares = marks.unwrap_or(draft.pins);
    squares.sort_unstable();
    squares.dedup();
    squares.into_iter().collect()
}

/// The text with marks for its own symbols, such as `O`, `@` or an emoji: pictures, and what
/// stands in no word and comes about as often as the pieces should.
fn with_known_symbols(text: &str, pieces: usize) -> Option<String> {
    let is_unknown = |it: char| !grid::is_known(it) && !it.is_numeric() && !"()+=:/─".contains(it);
    let mut counts = BTreeMap::<char, usize>::new();
    for word in text.split(|it: char| it.is_ascii() && !it.is_ascii_graphic()) {
        let mut letters = word.chars().filter(|&it| it.is_alphabetic() && is_unknown(it));
        let first = letters.next();
        if letters.all(|it| Some(it) == first) {
            word.chars()
                .filter(|&it| is_unknown(it))
                .for_each(|it| *counts.entry(it).or_default() += 1);
        }
    }
    let is_symbol = |&(it, count): &(char, usize)| {
        2 * count >= pieces.max(3) || it > '■' && !it.is_alphabetic()
    };
    let symbols = Vec::from_iter(counts.into_iter().filter(is_symbol));
    let spare = Vec::from_iter(SPARE_MARKS.into_iter().filter(|&it| !text.contains(it)));
    let respell =
        |it: char| symbols.iter().position(|symbol| symbol.0 == it).map_or(it, |nth| spare[nth]);
    (1..=spare.len()).contains(&symbols.len()).then(|| text.chars().map(respell).collect())
}
