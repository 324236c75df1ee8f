//! Runs of numbers: a contest's input, `row column` pairs, or the columns of a placement.

mod columns;
mod contest;
mod pairs;
mod run;

pub use run::Run;

use super::draft::read_size;
use super::found::{Found, FoundBoards};
use super::heading::{Heading, is_fence};
use super::naming::{meaning_of, split_name};
use super::text::{Kind, Quoted, Span, TextError, Tokens, is_space};
use super::{Ambiguity, Choice, Meaning, Numbers, ReadOptions, grid, prose, stray};

/// Whether the text starts with numbers, and not with a title such as `8 queens`.
pub fn starts(text: Span) -> bool {
    let mut tokens = Tokens::new(text.head());
    let is_bracketed = tokens.peek().kind == Kind::Open;
    if is_bracketed {
        // A list may put each bracket on a line of its own.
        tokens = Tokens::new(text);
        (0..4).for_each(|_| _ = tokens.take(Kind::Open));
    }
    let is_number = tokens.next().number().is_some();
    match tokens.next().kind {
        Kind::Word => false,
        Kind::Is => is_number && is_bracketed && text.head().text.matches(':').count() > 2,
        _ => is_number,
    }
}

/// Adds the boards of one run. `below` is the line after it.
pub fn read(
    run: &Run,
    heading: &Heading,
    below: Span,
    found: &mut FoundBoards,
) -> Result<(), TextError> {
    let options = found.options;
    let may_be_contest =
        options.has_header != Some(false) && options.numbers != Some(Numbers::Columns);
    if may_be_contest && contest::fits(run) {
        return contest::read(run, heading, found);
    }
    // With no count to miss it, a spoilt first or last line would pass for a title or a footer.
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
    check_matrix(run)?;
    let width = list_width(run, options);
    let starts = (0..run.numbers.len()).step_by(width);
    found.add_all(heading, starts.map(|start| read_list(run, start, width, options)))
}

/// How many numbers make one board: all of them, unless each line is a placement of its own.
fn list_width(run: &Run, options: &ReadOptions) -> usize {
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
        return Err(neither(run, stated.unwrap_or(width as u32), is_one_list || is_told));
    }
    let may_have_header = columns::may_have_header(numbers);
    let mut choices = Vec::from_iter(senses.iter().map(|it| it.choice(may_have_header, options)));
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
fn neither(run: &Run, size: u32, is_one_list: bool) -> TextError {
    let count = run.numbers.len();
    let too_large = run.numbers.iter().position(|&it| it > size);
    match (too_large, &run.unpaired) {
        (_, Some(error)) if !is_one_list => error.clone(),
        (Some(nth), _) => {
            let number = run.token(nth).span;
            let cause = format!(
                "{} is no column of a {size}×{size} board, and these {count} numbers are not pairs",
                number.text
            );
            TextError::new(number.start, cause)
        }
        _ => {
            let cause = format!("these {count} numbers are neither pairs nor {size} columns");
            TextError::new(run.token(0).span.start, cause)
        }
    }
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
    let is_short = (1..=3).contains(&text.len()) && !is_fence(line) && !grid::is_decoration(line);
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
