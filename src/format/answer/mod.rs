//! Reads somebody's answer to a known puzzle. The puzzle settles what the text leaves open: each way
//! to read it is tried, and the one with the fewest faults counts.

mod general;
mod symbols;

use symbols::with_known_symbols;

use super::draft::Draft;
use super::found::Found;
use super::reading::open_link;
use super::scan::scan;
use super::text::{decode, whole_number};
use super::{Choice, Fault, Meaning, Numbers, Origin, ReadError, ReadOptions, TextError, link};
use crate::puzzle::{Placement, Puzzle, Shape, Square};
use crate::verify::Marking;

/// Each is read on its own, and a longer list is no single answer.
const MOST_BOARDS: usize = 4;

pub struct Answer {
    /// How it was read: "Columns, counted from 1".
    pub notation: &'static str,
    pub marking: Marking,
    pub pieces: Placement,
}

impl Answer {
    fn new(notation: &'static str, puzzle: &Puzzle, shape: Shape, pieces: Placement) -> Self {
        Self { notation, marking: Marking::new(puzzle, shape, &pieces), pieces }
    }
}

/// A question comes back only if the text holds several answers. Where the goal is the most pieces,
/// any number of them passes.
pub fn read_answer(
    bytes: &[u8],
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<Answer, ReadError> {
    let text = decode(bytes)?;
    let options = ReadOptions { marks: Some(Meaning::Pinned), ..options.clone() };
    best_reading(&text, puzzle, &options).or_else(|error| {
        let respelled = with_known_symbols(&text, expected_count(puzzle));
        respelled.and_then(|text| best_reading(&text, puzzle, &options).ok()).ok_or(error)
    })
}

fn expected_count(puzzle: &Puzzle) -> usize {
    puzzle.piece_count().unwrap_or(puzzle.shape().shortest() as usize)
}

fn best_reading(text: &str, puzzle: &Puzzle, options: &ReadOptions) -> Result<Answer, ReadError> {
    if !puzzle.is_classic() {
        return general::best_reading(text, puzzle, options);
    }
    let mut answers = Vec::new();
    let mut error = None;
    match scan(text, options) {
        Ok(Found::Unclear(_)) => {}
        Ok(found) => {
            let (answer, shape) = mark(found, puzzle).map_err(|it| Fault::in_text(text, it))?;
            if answer.pieces.len() == shape.rows as usize {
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
    best_of(answers, error)
}

fn best_of(answers: Vec<Answer>, error: Option<ReadError>) -> Result<Answer, ReadError> {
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
                if choice.options.origin == Some(Origin::Zero)
                    && !may_count_from_zero(text, puzzle, options)
                {
                    continue;
                }
                gather(text, puzzle, &choice.options, answers);
            }
        }
        Ok(found) => answers.extend(mark(found, puzzle).map(|(answer, _)| answer)),
        Err(_) => {}
    }
}

/// Off classic boards a wrong answer may be right once it is moved by a square, so a 0 must show.
fn may_count_from_zero(text: &str, puzzle: &Puzzle, options: &ReadOptions) -> bool {
    puzzle.is_classic()
        || options.origin == Some(Origin::Zero)
        || text
            .split(|it: char| !it.is_ascii_digit() && it != '.')
            .any(|it| whole_number(it) == Some(0))
}

/// The answer, and the board that it was given on.
fn mark(found: Found, puzzle: &Puzzle) -> Result<(Answer, Shape), TextError> {
    let (notation, shape, pieces) = match found {
        Found::Draft(draft) => (draft.notation, draft.shape, pieces(draft, puzzle)),
        Found::Link { start, fragment } => {
            let board = open_link(start, &fragment)?;
            let solution = link::parse_solution(&fragment, &board).ok().flatten();
            ("Link", board.shape(), solution.unwrap_or_else(|| board.pins().iter().collect()))
        }
        Found::Unclear(_) => unreachable!("questions are followed first"),
    };
    Ok((Answer::new(notation, puzzle, shape, pieces), shape))
}

/// The pieces by their letter, or else the mark of which there are nearest to enough. Marks that only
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
    let expected =
        if puzzle.is_classic() { draft.shape.shortest() as usize } else { expected_count(puzzle) };
    let kinds = draft.marks.kinds.into_iter().map(|(_, squares)| squares);
    let marks = kinds
        .filter(|squares| may_be_pieces && !is_scenery(squares))
        .min_by_key(|squares| squares.len().abs_diff(expected));
    let mut squares = marks.unwrap_or(draft.pins);
    squares.sort_unstable();
    squares.dedup();
    squares.into_iter().collect()
}
