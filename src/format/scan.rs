//! Goes down a text, and tells from the start of each line whether a board begins there, and in
//! which notation. That notation's reader takes as much as is its own. Any other line is a heading.

use super::found::{Found, FoundBoards};
use super::heading::{Heading, bare_size, is_ruler};
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, is_line_end, is_space};
use super::{ReadOptions, asp, command, essence, grid, json, link, pairs};
use crate::puzzle::limits::MAX_OTHER_LINES;
use crate::words::grouped;

pub fn scan<'a>(text: Span, options: &'a ReadOptions) -> Result<FoundBoards<'a>, TextError> {
    let mut scanner =
        Scanner { rest: text, heading: Heading::default(), found: FoundBoards::new(options) };
    while !scanner.found.is_full() {
        if scanner.heading.lines > MAX_OTHER_LINES {
            return scanner
                .rest
                .fail(format!("{} lines in a row hold no board", grouped(MAX_OTHER_LINES)));
        }
        // Spaces stay, since a row of a sheet may be nothing but tabs.
        scanner.rest = scanner.rest.skip(is_line_end);
        if scanner.rest.text.is_empty() {
            break;
        }
        scanner.heading.lines += 1;
        scanner.step()?;
    }
    if scanner.found.is_empty() { Err(no_board(text)) } else { Ok(scanner.found) }
}

struct Scanner<'a, 'h> {
    rest: Span<'a>,
    heading: Heading<'a>,
    found: FoundBoards<'h>,
}

impl<'a> Scanner<'a, '_> {
    /// Moves on by a board, or else by a line.
    fn step(&mut self) -> Result<(), TextError> {
        let rest = self.rest;
        let head = self.rest.head();
        let options = self.found.options;
        let first = Tokens::new(head).peek();
        if let Some(start) = json::find(head) {
            self.rest = rest.from(start);
            let board = json::read(&mut self.rest, options)?;
            self.keep(board);
        } else if let Some((span, fragment)) = link::find(rest) {
            self.rest = rest.from(span.end());
            self.keep(Found::Link { start: span.start, fragment });
        } else if let Some(lead) = command::find(rest) {
            self.heading.title = command::name_in(lead).or(self.heading.title);
            let draft = command::read(&mut self.rest, lead)?;
            self.keep(Found::Draft(draft));
        } else if first.is("letting") {
            let draft = essence::read(&mut self.rest)?;
            self.keep(Found::Draft(draft));
        } else if asp::starts(head) {
            let draft = asp::read(&mut self.rest)?;
            self.keep(Found::Draft(draft));
        } else if head.text.starts_with("p cnf") {
            return head.fail("a DIMACS formula can be written, but not read");
        } else if self.is_heading_of_grid(head) {
            self.skip_line();
        } else if let Some(rows) = grid::find(self.past_name(head), options) {
            let (board, end) = grid::read(rows, &self.heading, options)?;
            self.rest = rest.from(end);
            if let Some(board) = board {
                self.keep(board);
            }
        } else if pairs::starts(self.past_name(head)) {
            self.rest = self.past_name(head);
            pairs::read(&mut self.rest, &std::mem::take(&mut self.heading), &mut self.found)?;
            self.skip_punctuation();
        } else if is_left_open(self.past_name(head).head()) {
            // Looking into it again from each of its lines would take quadratic time.
            return head.fail("the list that starts here holds neither rows nor pairs");
        } else {
            self.heading.note(head);
            self.skip_line();
        }
        Ok(())
    }

    /// Whether the line holds numbers that are no board: the size or the column numbers of a grid
    /// below, or the zeros that close a contest's input.
    fn is_heading_of_grid(&mut self, head: Span<'a>) -> bool {
        let size = bare_size(head);
        if size.is_some_and(|it| it.span.text == "0") && !self.found.is_empty() {
            return true;
        }
        if size.is_none() && !is_ruler(head) || grid::is_numbered(self.rest) {
            return false;
        }
        let Some(below) = grid::first_row(self.rest.from(self.rest.line().end())) else {
            return false;
        };
        // `10` may be a size or a row of bits, and `8 8` may be N and a count above a pair of bits.
        let is_size = |size: Token| {
            grid::first_row(head).is_none()
                || size.number() == Some(below.width())
                || size.number() > Some(1) && below.bits == 0
        };
        let is_heading = !below.may_be_pair() && size.is_none_or(is_size);
        if is_heading {
            self.heading.size = size.or(self.heading.size);
        }
        is_heading
    }

    /// The text after the `board =` of a program, if a list follows that.
    fn past_name(&self, head: Span) -> Span<'a> {
        let value = head.text.split_once('=').map(|(_, value)| value.trim_start());
        let is_named = || Tokens::new(head).take(Kind::Word);
        match value.filter(|value| value.starts_with(['[', '(', '{']) && is_named()) {
            Some(value) => self.rest.from(head.end() - value.len()),
            None => self.rest,
        }
    }

    fn keep(&mut self, board: Found) {
        self.found.add(&std::mem::take(&mut self.heading), board);
        self.skip_punctuation();
    }

    /// The full stop after a board is no grid of one square.
    fn skip_punctuation(&mut self) {
        if Tokens::new(self.rest.head()).take(Kind::End) {
            self.rest = self.rest.from(self.rest.head().end());
        }
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.from(self.rest.line().end());
    }
}

/// Whether the line starts with a bracket that it does not close.
fn is_left_open(line: Span) -> bool {
    let mut tokens = Tokens::new(line);
    tokens.take(Kind::Open) && tokens.skip_group().is_err()
}

/// A text that begins like a command gets the command's own complaint.
fn no_board(text: Span) -> TextError {
    let line = text.skip(is_space).head();
    let mut tokens = Tokens::new(line);
    let first = tokens.next();
    let second = tokens.next();
    let is_command = command::is_keyword(first.span) || matches!(second.kind, Kind::Number(_));
    match command::parse(line.text) {
        Err(error) if is_command => TextError::new(line.start, error),
        _ if line.text.is_empty() => TextError::new(0, "there is nothing to read"),
        _ => {
            let found = Quoted(line.text);
            TextError::new(
                line.start,
                format!("expected a board, such as a command, a grid or a link, not {found}"),
            )
        }
    }
}
