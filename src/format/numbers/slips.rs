//! Signs that a run is not all that was meant. With no count to miss it, a spoilt first or last line
//! would pass for a title or a footer.

use super::run::Run;
use crate::format::heading::{Heading, is_fence};
use crate::format::naming::{meaning_of, split_name};
use crate::format::text::{Quoted, Span, TextError, is_space};
use crate::format::{grid, prose, stray};

/// `below` is the line after the run.
pub fn check(run: &Run, heading: &Heading, below: Span) -> Result<(), TextError> {
    // Some contests put the number of pieces beside N.
    let is_above_grid = || grid::first_row(below).is_some_and(|row| row.is_drawn);
    if run.numbers.len() == 2 && !run.is_bracketed && is_above_grid() {
        return run.token(1).unexpected("N alone above a grid, or its rows and columns");
    }
    let (wanted, is_spoilt): (_, fn(Span) -> bool) = match run.width {
        Some(1) => ("a whole number", is_spoilt_number),
        _ => ("a pair of whole numbers", is_spoilt_pair),
    };
    if let Some(line) = heading.above.into_iter().chain([below]).find(|&it| is_spoilt(it)) {
        return line.fail(format!("expected {wanted}, not {}", Quoted(line.text)));
    }
    if prose::has_pairs_among_words(below) && split_name(below).0.is_none() {
        return Err(stray::unused(below));
    }
    if let (Some(meaning), Some(name)) = (run.meaning, split_name(below).0)
        && meaning_of(name).is_some_and(|other| other != meaning)
    {
        return below.fail(prose::TWO_MEANINGS);
    }
    check_matrix(run)
}

/// Refuses a flat matrix, and N rows of N numbers that would be a matrix but for a slip.
fn check_matrix(run: &Run) -> Result<(), TextError> {
    // Bits make only four pairs, and as columns they could hold but one piece.
    let ones = run.numbers.iter().try_fold(0, |sum, &it| (it <= 1).then_some(sum + it));
    if run.numbers.len() > 8 && ones > Some(1) {
        return run.token(0).span.fail("a matrix needs each row in a line or a bracket of its own");
    }
    let Some(width @ 3..) = run.width.filter(|&it| it == run.numbers.len() / it) else {
        return Ok(());
    };
    let mut others = (0..run.numbers.len()).filter(|&nth| run.numbers[nth] > 1);
    match others.next() {
        Some(nth) if others.count() + 1 < width => run.token(nth).unexpected("0 or 1 in a matrix"),
        _ => Ok(()),
    }
}

/// A line too short for a title, as in `?` or `l`, or a number that is not whole.
fn is_spoilt_number(line: Span) -> bool {
    let text = line.text.trim();
    let is_short = (1..=3).contains(&text.len())
        && !text.ends_with(['=', ':'])
        && !is_fence(line)
        && !grid::is_decoration(line);
    is_short || line.has_digit() && text.chars().all(|it| it.is_ascii_digit() || it == '.')
}

/// Two short cells of which one is a number, as in `n/a,3` or `l 3`, but not `Board 3` or `# 3`.
fn is_spoilt_pair(line: Span) -> bool {
    let text = line.text.trim_matches(|it| is_space(it) || ",;()[]".contains(it));
    let is_pair = |cells: Option<(&str, &str)>, longest: usize| {
        let cells = <[&str; 2]>::from(cells.unwrap_or_default()).map(str::trim);
        let is_cell = |cell: &&str| cell.contains(|it: char| it.is_alphanumeric() || it == '?');
        cells.iter().all(|cell| cell.len() <= longest && is_cell(cell))
            && cells.iter().any(|cell| cell.chars().all(char::is_numeric))
    };
    let longest = if text.contains(char::is_alphabetic) { 3 } else { 12 };
    is_pair(text.split_once([',', ';', '\t']), 8) || is_pair(text.split_once(' '), longest)
}
