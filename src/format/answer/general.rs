//! Answers to a puzzle that is not classic. With fewer pieces, far more lists are solutions by
//! chance, so a text is not tried in every way: the likely readings come first, and the others only
//! if those all fail.

use super::{Answer, best_of, gather, only_answer};
use crate::format::heading::bare_size;
use crate::format::scan::scan;
use crate::format::text::{Span, is_space, whole_number};
use crate::format::{Meaning, NO_SQUARES, Numbers, ReadError, ReadOptions};
use crate::puzzle::{Placement, Puzzle};

pub fn best_reading(
    text: &str,
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<Answer, ReadError> {
    let shape = puzzle.shape();
    if [NO_SQUARES, "[]"].contains(&text.trim()) {
        return Ok(Answer::new("No pieces", puzzle, shape, Placement::default()));
    }
    let has_header = options.has_header.or(Some(false));
    let sized = ReadOptions { size: Some(shape), has_header, ..options.clone() };
    let error = match scan(text, &sized) {
        Err(ReadError::Ambiguous(boards)) => {
            return only_answer(text, puzzle, &boards.choices).ok_or(boards.into());
        }
        scanned => scanned.err(),
    };
    let mut answers = Vec::new();
    gather(text, puzzle, &sized, &mut answers);
    answers.extend(after_count(text, puzzle, &sized));
    if shape.rows <= 2 && options.numbers != Some(Numbers::Pairs) {
        answers.extend(short_columns(text, puzzle));
    }
    // A matrix this narrow passes for pairs or for columns.
    if shape.columns <= 2 || shape.rows == 1 {
        let ones = options.ones.or(Some(Meaning::Pinned));
        gather(text, puzzle, &ReadOptions { ones, ..sized.clone() }, &mut answers);
    }
    let numbers = options.numbers.or(Some(Numbers::Columns));
    for options in [options, &ReadOptions { numbers, ..sized }] {
        if answers.is_empty() {
            gather(text, puzzle, options, &mut answers);
        }
    }
    best_of(answers, error)
}

/// The readings in which the first line is the number of pieces, and not N.
fn after_count(text: &str, puzzle: &Puzzle, options: &ReadOptions) -> Vec<Answer> {
    let text = Span::whole(text).skip(is_space);
    let mut answers = Vec::new();
    if let Some(count) = bare_size(text.head()).filter(|it| it.span.text == text.head().text.trim())
    {
        gather(text.after_line().text, puzzle, options, &mut answers);
        answers.retain(|it| count.number() == Some(it.pieces.len() as u32));
    }
    answers
}

/// The columns of one or two rows, which would pass for a size or a pair.
fn short_columns(text: &str, puzzle: &Puzzle) -> Option<Answer> {
    let words = text.split(|it| is_space(it) || ",[]".contains(it)).filter(|it| !it.is_empty());
    let columns =
        words.take(3).map(|it| whole_number(it)?.checked_sub(1)).collect::<Option<Vec<_>>>()?;
    let is_list = columns.len() == puzzle.shape().rows as usize && !text.contains("[[");
    let pieces = Placement::one_to_a_row(columns);
    is_list.then(|| Answer::new("Columns, counted from 1", puzzle, puzzle.shape(), pieces))
}
