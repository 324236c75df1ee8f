//! Runs of numbers: a contest's input, `row column` pairs, or the columns of a placement.

mod columns;
mod contest;
mod list;
mod pairs;
mod run;
mod slips;

pub use list::read_list;
pub use run::Run;

use super::Numbers;
use super::found::FoundBoards;
use super::heading::Heading;
use super::text::{Kind, Span, TextError, Tokens};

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
        // `{0: 1, 1: 3, 2: 0}`, but not `[12:30:05]`.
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
    slips::check(run, heading, below)?;
    let width = list::list_width(run, options);
    let starts = (0..run.numbers.len()).step_by(width);
    found.add_all(heading, starts.map(|start| read_list(run, start, width, options)))
}
