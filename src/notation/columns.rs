//! A placement as the column of the piece in each row: from 0 or from 1, perhaps with N in front.
//! Counted from 1, a 0 is an empty row. Every sense that fits the numbers and the options is tried,
//! and so is reading them as pairs.

use super::board::{
    Ambiguity, Boards, Choice, Found, Meaning, Numbers, Origin, Parsed, ReadOptions, are_distinct,
};
use super::definition::{Notation, Reader, Subject, WriteError, Writer};
use super::numbers::{self, Run};
use super::pairs;
use super::record::names::Role;
use super::record::{List, Record, Syntax, squares};
use super::table::Layout;
use super::text::{Span, TextError};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Shape, Square};

pub static NOTATION: Notation = Notation {
    id: "columns",
    name: "Columns",
    reader: Some(Reader::Tables(read)),
    writer: Some(Writer {
        extension: "columns.txt",
        purpose: Some("Only the answer: the column in each row."),
        shows_answer: true,
        check,
        ..Writer::of(write)
    }),
};

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let has_rows = record.lists.iter().any(|list| list.role == Some(Role::Rows));
    let may_be_columns = |list: &List| match list.role {
        Some(Role::Columns) => !has_rows,
        Some(Role::Solution | Role::Squares(Meaning::Pinned)) => list.origin.is_none(),
        None => record.syntax == Syntax::Plain && list.origin.is_none(),
        _ => false,
    };
    let Some(nth) =
        record.lists.iter().position(|it| may_be_columns(it) && numbers::is_numbers(it))
    else {
        return Ok(());
    };
    let list = &record.lists[nth];
    let mut options = boards.options.clone();
    let is_flat = list.table.height() == 1 || list.table.layout == Layout::OneList;
    if options.is_from(NOTATION.id)
        || list.role == Some(Role::Columns)
        || record.syntax != Syntax::Plain && is_flat
    {
        options.numbers = Some(Numbers::Columns);
        options.has_header = options.has_header.or(list.name.map(|_| false));
    }
    let are_pairs = list.table.height() > 1
        && list.table.layout != Layout::OneList
        && list.table.filled_rows().take(2).all(|row| row.len() == 2);
    if are_pairs && options.numbers.is_none() {
        return Ok(());
    }
    let shape = record.shape()?;
    options.size = shape.filter(|it| it.rows != it.columns).or(options.size);
    let stated = shape.filter(|it| it.rows == it.columns).map(|it| it.rows);
    let run = Run::new(record, list)?;
    let Some(length) =
        length_of_a_placement(&run, numbers::has_mixed_gaps(&list.table), stated, &options)
    else {
        return Ok(());
    };
    let mut found = Vec::new();
    for (nth, numbers) in run.numbers.chunks(length).enumerate().take(boards.room()) {
        let as_pairs = (length == run.numbers.len() && run.is_paired()).then_some((&*record, list));
        match read_placement(numbers, run.cell(nth * length), stated, as_pairs, &options)? {
            Some(placement) => found.push(placement),
            None => return Ok(()),
        }
    }
    record.lists.remove(nth);
    for mut placement in found {
        if let Found::Board(board) = &mut placement {
            squares::add(record, board)?;
        }
        boards.add(placement);
    }
    Ok(())
}

/// All the numbers, unless each row is a placement of its own. None if they are no placements.
fn length_of_a_placement(
    run: &Run,
    has_mixed_gaps: bool,
    stated: Option<u32>,
    options: &ReadOptions,
) -> Option<usize> {
    // These flags answer a question about pairs, and columns would need neither.
    let is_sized = options.size.is_some() || options.has_header.is_some() || run.has_count();
    let is_told_pairs = run.is_paired() && options.origin.is_some() && is_sized;
    let are_placements = |width| {
        let senses = || run.numbers.chunks(width).take(1_000).map(|it| senses(it, stated, options));
        senses().all(|it| !it.is_empty())
            && senses().flatten().any(|it| it.likeness == Likeness::Whole)
    };
    match (options.numbers, run.width) {
        (Some(Numbers::Pairs), _) => None,
        (Some(Numbers::Columns), Some(width @ 2..)) => Some(width),
        (Some(Numbers::Columns), _) => Some(run.numbers.len()),
        _ if is_told_pairs || has_mixed_gaps => None,
        (None, Some(width)) if width == 1 || width == run.numbers.len() => Some(run.numbers.len()),
        (None, Some(width @ 3..)) => are_placements(width).then_some(width),
        (None, _) => None,
    }
}

/// None if the numbers can only be pairs. `as_pairs` is their list, if they may be.
fn read_placement(
    numbers: &[u32],
    first: Span,
    stated: Option<u32>,
    as_pairs: Option<(&Record, &List)>,
    options: &ReadOptions,
) -> Result<Option<Found>, TextError> {
    let is_told = options.numbers == Some(Numbers::Columns);
    let as_pairs = as_pairs.filter(|_| !is_told);
    let mut senses = senses(numbers, stated, options);
    // Two numbers are a pair sooner than a 2×2 board.
    senses.retain(|it| {
        is_told || numbers.len() > 2 || it.likeness == Likeness::Whole && numbers.len() == 2
    });
    let only = senses.first().copied().filter(|_| is_told && senses.len() == 1);
    if let Some(sense) = only.or(evident(&senses, stated.is_some())) {
        return Ok(Some(sense.read(numbers, first).into()));
    }
    if senses.is_empty() && (as_pairs.is_some() || numbers.len() == 1 && !is_told) {
        return Ok(None);
    }
    if senses.is_empty() {
        let rectangle = options.size.filter(|it| stated.is_none() && it.rows != it.columns);
        let shape = rectangle.unwrap_or(Shape::square(stated.unwrap_or(numbers.len() as u32)));
        let count = numbers.len();
        return first.fail(match numbers.iter().find(|&&it| it > shape.columns) {
            Some(number) => format!("{number} is no column of the {shape} board, and these {count} numbers are not pairs"),
            None => format!("these {count} numbers are neither pairs nor {} columns", shape.rows),
        });
    }
    let mut choices = Vec::from_iter(senses.iter().map(|it| it.choice(numbers, options)));
    choices.extend(
        as_pairs.into_iter().flat_map(|(record, list)| pair_choices(record, list, options)),
    );
    Ok(Some(Found::Unclear(Ambiguity {
        question: "What do these numbers stand for?".into(),
        choices,
    })))
}

fn pair_choices(record: &Record, list: &List, options: &ReadOptions) -> Vec<Choice> {
    let options = ReadOptions { numbers: Some(Numbers::Pairs), ..options.clone() };
    let as_pairs = |Choice { label, options, flags }| Choice {
        label: format!("Pairs. {label}"),
        options,
        flags: format!("--numbers pairs {flags}"),
    };
    match pairs::read_lists(record, std::slice::from_ref(list), &options) {
        Ok(Found::Unclear(ambiguity)) => ambiguity.choices.into_iter().map(as_pairs).collect(),
        Ok(_) => vec![Choice::new("Pairs of a row and a column", "--numbers pairs", options)],
        Err(_) => Vec::new(),
    }
}

/// How much the numbers look like a placement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    /// Each column once.
    Whole,
    /// No column twice.
    Partial,
    Faint,
}

#[derive(Clone, Copy)]
struct Sense {
    has_header: bool,
    origin: Origin,
    shape: Shape,
    likeness: Likeness,
}

/// The senses in which the numbers fit a board. `stated` is the N that the text gives.
fn senses(numbers: &[u32], stated: Option<u32>, options: &ReadOptions) -> Vec<Sense> {
    let rectangle = options.size.filter(|it| stated.is_none() && it.rows != it.columns);
    let given = stated.or(options.size.map(|it| it.rows));
    let mut senses = Vec::new();
    for has_header in [false, true] {
        let columns = &numbers[usize::from(has_header)..];
        let length = columns.len() as u32;
        let is_allowed = options.has_header.is_none_or(|it| it == has_header);
        if !is_allowed || has_header && (numbers[0] != length || length == 0) {
            continue;
        }
        let largest = columns.iter().copied().max().unwrap_or(0);
        for origin in [Origin::One, Origin::Zero] {
            let width = largest.saturating_add(1 - origin as u32);
            let needed = length.max(width);
            // Only a list that is known to be columns may stop short of the last row.
            let size = match (options.numbers, stated) {
                (Some(Numbers::Columns), None) => needed.max(given.unwrap_or(0)),
                (Some(Numbers::Columns), Some(size)) => size,
                _ if given.is_some_and(|it| it != length) => continue,
                _ => length,
            };
            if options.origin.is_some_and(|it| it != origin) {
                continue;
            }
            if let Some(shape) = rectangle {
                if length <= shape.rows && width <= shape.columns {
                    senses.push(Sense { has_header, origin, shape, likeness: Likeness::Faint });
                }
            } else if (needed..=MAX_SIZE).contains(&size) {
                let likeness = likeness(columns, origin, size);
                senses.push(Sense { has_header, origin, shape: Shape::square(size), likeness });
            }
        }
    }
    senses
}

fn likeness(columns: &[u32], origin: Origin, size: u32) -> Likeness {
    let indices = || columns.iter().filter_map(|column| column.checked_sub(origin as u32));
    let pieces = indices().count();
    // A short list is not looked into, so that no memory is taken on the word of a size.
    if columns.len() < size as usize || !are_distinct(&mut indices(), size) {
        Likeness::Faint
    } else if pieces == size as usize {
        Likeness::Whole
    } else {
        Likeness::Partial
    }
}

/// The one sense that needs no question: a whole placement, or part of one on a board of known size.
fn evident(senses: &[Sense], is_size_stated: bool) -> Option<Sense> {
    let alike = |likeness| senses.iter().copied().filter(move |it| it.likeness == likeness);
    let is_whole = alike(Likeness::Whole).next().is_some();
    let mut best = alike(if is_whole { Likeness::Whole } else { Likeness::Partial });
    best.next()
        .filter(|it| best.next().is_none() && it.shape.rows > 2 && (is_whole || is_size_stated))
}

impl Sense {
    /// Reads the numbers as pins.
    fn read(self, numbers: &[u32], first: Span) -> Parsed {
        let notation = ["Columns, counted from 0", "Columns, counted from 1"][self.origin as usize];
        let rows = (0..).zip(&numbers[usize::from(self.has_header)..]);
        let pins = rows.filter_map(|(row, number)| {
            Some(Square::new(row, number.checked_sub(self.origin as u32)?))
        });
        Parsed { pins: pins.collect(), ..Parsed::new(notation, self.shape, first.start) }
    }

    fn choice(self, numbers: &[u32], options: &ReadOptions) -> Choice {
        let Self { has_header, origin, shape, .. } = self;
        let from = origin as u32;
        let mut label = format!("The column of each row's piece, from {from}, on {shape}");
        let mut flags = format!("--numbers columns --origin {from}");
        let mut options = ReadOptions {
            numbers: Some(Numbers::Columns),
            origin: Some(origin),
            ..options.clone()
        };
        if origin == Origin::One && numbers.contains(&0) {
            label += "; 0 is an empty row";
        }
        if may_have_header(numbers) {
            label += if has_header { "; the first number is N" } else { "" };
            flags += if has_header { " --header yes" } else { " --header no" };
            options.has_header = Some(has_header);
        }
        Choice { label, options, flags }
    }
}

/// Whether the first number could be N, because that many follow it.
fn may_have_header(numbers: &[u32]) -> bool {
    numbers[0] as usize == numbers.len() - 1
}

fn check(Subject { puzzle, answer, .. }: Subject) -> Result<Option<&'static str>, WriteError> {
    let fills_the_rows = answer.is_some_and(|it| {
        puzzle.is_classic() || it.squares().map(|square| square.row).eq(0..puzzle.shape().rows)
    });
    if fills_the_rows { Ok(None) } else { Err(WriteError::NeedsColumns(NOTATION.name)) }
}

fn write(subject: Subject) -> Result<String, WriteError> {
    let columns = subject.answer.iter().flat_map(|answer| answer.columns());
    Ok(Vec::from_iter(columns.map(|column| (column + 1).to_string())).join(" ") + "\n")
}
