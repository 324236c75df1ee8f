//! Lists of pairs that do not say where they count from, or how large their board is, or whether the
//! first pair is `N M`. Every sense that fits the numbers and the options is tried. Unless just one is
//! left, with a size that somebody gave, they become the choices of a question.

use std::slice::from_ref;

use super::board::{Ambiguity, Boards, Choice, Form, Found, Numbers, Origin, Parsed, ReadOptions};
use super::definition::{Notation, Reader};
use super::numbers::{self, Run};
use super::record::names::{Role, is_column_first};
use super::record::{List, Record, Syntax, squares};
use super::rules::write_shape;
use super::text::{Quoted, Span, TextError, Tokens};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Placement, Shape, Square};
use crate::words::grouped;

pub static NOTATION: Notation =
    Notation { id: "pairs", name: "Pairs", reader: Some(Reader::Tables(read)), writer: None };

/// Offered beside the smallest board that holds the squares.
const CHESSBOARD: u32 = 8;

/// In the place of an empty line, which nobody would see.
pub const NO_SQUARES: &str = "none";

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    let is_told = options.numbers == Some(Numbers::Pairs) || options.is_from(NOTATION.id);
    let is_pairs = |list: &List| {
        let is_named = list.role.is_some_and(|it| it.meaning().is_some());
        let is_laid_out = is_told || numbers::is_laid_out_as_pairs(&list.table, record);
        is_named && list.table.height() == 0
            || (is_named || list.role.is_none() && (record.syntax == Syntax::Plain || is_told))
                && numbers::is_numbers(list)
                && is_laid_out
    };
    let places =
        Vec::from_iter(record.lists.iter().filter(|&it| is_pairs(it)).map(|it| it.place().start));
    let mut lists = record.take(|list| places.contains(&list.place().start));
    // Squares with no name are a board of their own.
    let unnamed = Vec::from_iter(lists.extract_if(.., |list| list.role.is_none()));
    for board in unnamed.iter().map(from_ref).chain([&lists[..]]).filter(|it| !it.is_empty()) {
        boards.add(read_lists(record, board, options)?);
    }
    Ok(())
}

/// Reads lists that are all of one board.
pub(super) fn read_lists(
    record: &Record,
    lists: &[List],
    options: &ReadOptions,
) -> Result<Found, TextError> {
    if let Some(title) = record.titles().find(|&it| has_a_pair(it)) {
        return title.fail(format!(
            "{} holds squares that are not in the list of pairs",
            Quoted(title.text)
        ));
    }
    let runs = lists.iter().map(|list| Run::new(record, list)).collect::<Result<Vec<_>, _>>()?;
    runs.iter().try_for_each(Run::check_pairs)?;
    let mut names = lists.iter().filter_map(|list| list.name).chain(record.titles().rev().take(2));
    let order = names.find_map(is_column_first);
    let pairs = Pairs { lists, runs, is_column_first: order.or(options.is_column_first) };
    let stated = record.shape()?;
    let given = record.shape_of_list(options)?;
    let may_have_header = stated.is_none() && lists.len() == 1 && lists[0].role.is_none();
    let header = if may_have_header { header_size(&pairs.runs[0], options)? } else { None };
    let senses = senses(pairs.largest(), header, given, options);
    let fitting = Vec::from_iter(senses.iter().copied().filter(|&it| pairs.fit(it)));
    let sense = match fitting[..] {
        // Reading it the likeliest way finds the number that does not fit.
        [] => senses[0],
        [only] if only.has_header || given.is_some() => only,
        [first, ..] if given.is_some() && pairs.largest().is_none() => first,
        _ => {
            let question = match stated {
                Some(_) => "These pairs may be counted from 0 or from 1. Which is it?",
                None => {
                    "These pairs do not say how they are counted, or on what board. Which fits?"
                }
            };
            let choice = |it: Sense| it.choice(header.is_some(), stated.is_some(), options);
            let choices = fitting.into_iter().map(choice).collect();
            return Ok(Found::Unclear(Ambiguity { question: question.into(), choices }));
        }
    };
    let form = if order.is_none() { Form::BarePairs } else { Form::Complete };
    Ok(Parsed { form, ..pairs.read(sense)? }.into())
}

/// Whether the words mention a square as `(1, 2)`.
fn has_a_pair(title: Span) -> bool {
    let is_pair = |inside: Span| {
        let words = Vec::from_iter(Tokens::new(inside).words().take(3));
        title.until(inside.start).text.ends_with('(')
            && words.len() == 2
            && words.iter().all(|it| it.number().is_some())
    };
    !title.text.starts_with(['#', '%', '/'])
        && title.head().split(|it| matches!(it, '(' | ')')).any(is_pair)
}

struct Pairs<'r> {
    lists: &'r [List<'r>],
    runs: Vec<Run<'r>>,
    is_column_first: Option<bool>,
}

impl Pairs<'_> {
    fn largest(&self) -> Option<u32> {
        self.runs.iter().flat_map(|run| &run.numbers).copied().max()
    }

    fn fit(&self, Sense { has_header, origin, shape }: Sense) -> bool {
        let shape = if self.is_column_first == Some(true) { shape.transposed() } else { shape };
        let index = |number: u32| number.wrapping_sub(origin as u32);
        let is_on_board =
            |&[row, column]: &[u32; 2]| shape.contains(Square::new(index(row), index(column)));
        shape.longest() <= MAX_SIZE
            && self
                .runs
                .iter()
                .all(|run| run.pairs()[usize::from(has_header)..].iter().all(is_on_board))
    }

    fn read(&self, Sense { has_header, origin, shape }: Sense) -> Result<Parsed, TextError> {
        let place = self.lists[0].place();
        let shape = shape.checked().or_else(|error| place.fail(error))?;
        let is_column_first = self.is_column_first == Some(true);
        let notation = match (origin, is_column_first) {
            (Origin::Zero, false) => "Pairs, counted from 0",
            (Origin::One, false) => "Pairs, counted from 1",
            (Origin::Zero, true) => "Pairs with the column first, counted from 0",
            (Origin::One, true) => "Pairs with the column first, counted from 1",
        };
        let mut board = Parsed::new(notation, shape, place.start);
        for (list, run) in self.lists.iter().zip(&self.runs) {
            let listed = run.squares(
                usize::from(has_header)..run.pairs().len(),
                origin,
                shape,
                is_column_first,
            )?;
            if run.width != Some(2)
                && list.table.height() > 2
                && listed.len() as u64 == shape.area()
            {
                return place
                    .fail("these lines list every square, as for regions; give those as a grid");
            }
            squares::put(&mut board, list.role.and_then(Role::meaning), listed, list.place())?;
        }
        Ok(board)
    }
}

#[derive(Clone, Copy)]
struct Sense {
    has_header: bool,
    origin: Origin,
    shape: Shape,
}

/// N, if the first pair could be N and the count. It is a fault if it should be and cannot.
fn header_size(run: &Run, options: &ReadOptions) -> Result<Option<u32>, TextError> {
    let [size, count] = run.pairs()[0];
    if run.has_count() {
        return Ok(Some(size));
    }
    let follow = run.pairs().len() - 1;
    let is_closed = options.size.is_none() && follow > 0 && run.pairs()[follow] == [0, 0];
    if options.has_header.unwrap_or(is_closed) {
        let [count, found] = [count as usize, follow - usize::from(is_closed)].map(grouped);
        return run
            .cell(0)
            .fail(format!("this line gives the number of pairs as {count}, not {found}"));
    }
    Ok(None)
}

/// The senses that the options allow, likeliest first. There is always one.
fn senses(
    largest: Option<u32>,
    header: Option<u32>,
    given: Option<Shape>,
    options: &ReadOptions,
) -> Vec<Sense> {
    let header = header.map(Shape::square);
    let has_header = match (header, options.has_header, options.size) {
        (None, ..) => Some(false),
        // Whoever gives the origin but no size expects the text to have one.
        (_, None, None) => options.origin.map(|_| true),
        (_, None, size) => (size != header).then_some(false),
        (_, known, _) => known,
    };
    let mut senses = Vec::new();
    for has_header in has_header.as_ref().map_or(&[true, false][..], from_ref).iter().copied() {
        for &origin in options.origin.as_ref().map_or(&[Origin::One, Origin::Zero][..], from_ref) {
            let known = if has_header { header } else { given };
            let smallest =
                largest.unwrap_or(0).saturating_add(1 - origin as u32).clamp(1, MAX_SIZE);
            senses.push(Sense {
                has_header,
                origin,
                shape: known.unwrap_or(Shape::square(smallest)),
            });
            if known.is_none() && smallest < CHESSBOARD {
                senses.push(Sense { has_header, origin, shape: Shape::square(CHESSBOARD) });
            }
        }
    }
    senses
}

impl Sense {
    fn choice(self, may_have_header: bool, is_size_stated: bool, options: &ReadOptions) -> Choice {
        let Self { has_header, origin, shape } = self;
        let from = origin as u32;
        let mut label = format!("Counted from {from}, on {shape}");
        let mut flags = format!("--origin {from}");
        let mut options = ReadOptions { origin: Some(origin), ..options.clone() };
        if !has_header && !is_size_stated {
            flags += &format!(" --size {}", write_shape(shape));
            options.size = Some(shape);
        }
        if may_have_header {
            label += if has_header {
                "; the first pair is N and the count"
            } else {
                "; every pair is a square"
            };
            flags += if has_header { " --header yes" } else { " --header no" };
            options.has_header = Some(has_header);
        }
        Choice { label, options, flags }
    }
}

/// `(1,2) (2,4)`, counted from 1, for boards on which a row may hold any number of pieces.
pub fn write(placement: &Placement) -> String {
    let pairs = placement.squares().map(|it| format!("({},{})", it.row + 1, it.column + 1));
    let line = Vec::from_iter(pairs).join(" ");
    if line.is_empty() { NO_SQUARES.into() } else { line }
}
