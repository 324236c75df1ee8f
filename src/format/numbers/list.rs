//! Tells pairs from columns, in a run that is no contest's input.

use super::run::Run;
use super::{columns, pairs};
use crate::format::draft::read_size;
use crate::format::found::Found;
use crate::format::text::TextError;
use crate::format::{Ambiguity, Choice, Meaning, Numbers, ReadOptions};
use crate::puzzle::Shape;

/// How many numbers make one board: all of them, unless each line is a placement of its own.
pub fn list_width(run: &Run, options: &ReadOptions) -> usize {
    let stated = run.size.and_then(|it| it.number());
    let are_placements = |width| {
        let senses = || run.numbers.chunks(width).map(|it| columns::senses(it, stated, options));
        senses().all(|it| !it.is_empty()) && senses().flatten().any(|it| it.is_whole())
    };
    match run.width {
        Some(width @ 2..) if options.numbers == Some(Numbers::Columns) => width,
        Some(width @ 3..) if may_be_columns(run, options) && are_placements(width) => width,
        _ => run.numbers.len(),
    }
}

fn may_be_columns(run: &Run, options: &ReadOptions) -> bool {
    // These flags answer a question about pairs, and columns would need neither.
    let is_sized = options.size.is_some() || options.has_header.is_some() || pairs::has_count(run);
    let is_told_pairs = run.unpaired.is_none() && options.origin.is_some() && is_sized;
    match options.numbers {
        Some(numbers) => numbers == Numbers::Columns,
        None => {
            !is_told_pairs
                && !run.has_mixed_gaps
                && run.meaning.is_none_or(|it| it == Meaning::Pinned)
        }
    }
}

/// Reads `width` numbers as columns, or the whole run as pairs, or asks which.
pub fn read_list(
    run: &Run,
    start: usize,
    width: usize,
    options: &ReadOptions,
) -> Result<Found, TextError> {
    let numbers = &run.numbers[start..start + width];
    let stated = run.size.map(read_size).transpose()?;
    let is_one_list = run.width == Some(width) || run.width == Some(1);
    let is_told = options.numbers == Some(Numbers::Columns);
    let mut senses = if is_told || is_one_list && may_be_columns(run, options) {
        columns::senses(numbers, stated, options)
    } else {
        Vec::new()
    };
    // Two numbers are a pair sooner than a 2×2 board.
    senses.retain(|it| is_told || width > 2 || it.is_whole());
    let only = senses.first().copied().filter(|_| is_told && senses.len() == 1);
    if let Some(sense) = only.or(columns::evident(&senses, stated.is_some())) {
        return sense.read(run, start..start + width).map(Found::Draft);
    }
    let may_be_pairs = !is_told && run.unpaired.is_none() && width == run.numbers.len();
    if senses.is_empty() && may_be_pairs {
        return pairs::read(run, options);
    }
    if senses.is_empty() {
        let rectangle = options.size.filter(|it| stated.is_none() && it.rows != it.columns);
        let shape = rectangle.unwrap_or(Shape::square(stated.unwrap_or(width as u32)));
        return Err(neither(run, shape, is_one_list || is_told));
    }
    let mut choices = Vec::from_iter(senses.iter().map(|it| it.choice(numbers, options)));
    if may_be_pairs {
        let options = ReadOptions { numbers: Some(Numbers::Pairs), ..options.clone() };
        choices.extend(pair_choices(run, options));
    }
    Ok(Found::Unclear(Ambiguity { question: "What do these numbers stand for?".into(), choices }))
}

fn pair_choices(run: &Run, options: ReadOptions) -> Vec<Choice> {
    let as_pairs = |Choice { label, options, flags }| Choice {
        label: format!("Pairs. {label}"),
        options,
        flags: format!("--numbers pairs {flags}"),
    };
    match pairs::read(run, &options) {
        Ok(Found::Unclear(ambiguity)) => ambiguity.choices.into_iter().map(as_pairs).collect(),
        Ok(_) => vec![Choice::new("Pairs of a row and a column", "--numbers pairs", options)],
        Err(_) => Vec::new(),
    }
}

/// Why the numbers are neither pairs nor the columns of a board of this size.
fn neither(run: &Run, shape: Shape, is_one_list: bool) -> TextError {
    let count = run.numbers.len();
    let too_large = run.numbers.iter().position(|&it| it > shape.columns);
    match (too_large, &run.unpaired) {
        (_, Some(error)) if !is_one_list => error.clone(),
        (Some(nth), _) => {
            let number = run.token(nth).span;
            let cause = format!(
                "{} is no column of the {shape} board, and these {count} numbers are not pairs",
                number.text
            );
            TextError::new(number.start, cause)
        }
        _ => {
            let cause =
                format!("these {count} numbers are neither pairs nor {} columns", shape.rows);
            TextError::new(run.token(0).span.start, cause)
        }
    }
}
