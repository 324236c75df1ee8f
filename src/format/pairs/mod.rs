//! Lists of `row column` pairs. A contest's input says all that is needed: `N M`, then M pairs
//! counted from 0, perhaps more such boards, and a closing `0 0`. Any other list is a bare one.

mod bare;
mod list;

use std::ops::Range;

use list::{List, Pair};

use super::Origin;
use super::draft::read_size;
use super::found::{Found, FoundBoards};
use super::heading::Heading;
use super::text::{Kind, Quoted, Span, TextError, Tokens, is_space};
use crate::puzzle::limits::MAX_SIZE;

const CLOSING: Pair = [0, 0];

/// Whether the text starts with numbers, and not with a title such as `8 queens`.
pub fn starts(text: Span) -> bool {
    let mut tokens = Tokens::new(text.head());
    if tokens.peek().kind == Kind::Open {
        // A list may put each bracket on a line of its own.
        tokens = Tokens::new(text);
        (0..4).for_each(|_| _ = tokens.take(Kind::Open));
    }
    tokens.next().number().is_some() && !matches!(tokens.next().kind, Kind::Word | Kind::Is)
}

/// Shelves the boards of one run of numbers, and moves `text` past it.
pub fn read(text: &mut Span, heading: &Heading, found: &mut FoundBoards) -> Result<(), TextError> {
    let list = List::read(text, heading)?;
    if list.pairs.is_empty() {
        return list.token(0, 0).unexpected("rows or pairs after the size");
    }
    let may_be_contest = list.size.is_none() && found.options.has_header != Some(false);
    if !(may_be_contest && is_contest(&list.pairs)) {
        // With no count to miss it, a spoilt first or last pair would pass for a title or a footer.
        let below = text.skip(is_space).head();
        if let Some(line) = heading.above.into_iter().chain([below]).find(|&it| is_spoilt_pair(it))
        {
            return line
                .fail(format!("expected a pair of whole numbers, not {}", Quoted(line.text)));
        }
        found.add(heading, bare::read(&list, found.options)?);
        return Ok(());
    }
    for squares in cases(&list.pairs) {
        let size = match list.pairs[squares.start - 1] {
            [size @ 1..=MAX_SIZE, _] => size,
            _ => read_size(list.token(squares.start - 1, 0))?,
        };
        let draft = list.draft("Contest input, counted from 0", size, squares, Origin::Zero)?;
        found.add(heading, Found::Draft(draft));
        if found.is_full() {
            break;
        }
    }
    Ok(())
}

/// Two short cells of which one is a number, as in `n/a,3` or `l 3`, but not `Board 3` or `# 3`.
fn is_spoilt_pair(line: Span) -> bool {
    let text = line.text.trim_matches(|it| is_space(it) || ",;()[]".contains(it));
    let is_pair = |cells: Option<(&str, &str)>, longest: usize| {
        let cells = <[&str; 2]>::from(cells.unwrap_or_default()).map(str::trim);
        cells.iter().all(|cell| cell.len() <= longest && cell.contains(char::is_alphanumeric))
            && cells.iter().any(|cell| cell.chars().all(char::is_numeric))
    };
    is_pair(text.split_once([',', ';', '\t']), 8) || is_pair(text.split_once(' '), 3)
}

/// Whether the counts lead exactly to a closing pair at the end.
fn is_contest(pairs: &[Pair]) -> bool {
    cases(pairs).last().is_some_and(|last| pairs.get(last.end..) == Some(&[CLOSING]))
}

/// Where each board's squares would lie. Files that were joined leave closing pairs in between.
fn cases(pairs: &[Pair]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        next += usize::from(next > 0 && pairs.get(next) == Some(&CLOSING));
        let start = next + 1;
        let count = pairs.get(next)?[1] as usize;
        next = start.saturating_add(count).min(pairs.len() + 1);
        Some(start..next)
    })
}
