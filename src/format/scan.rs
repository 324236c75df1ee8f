//! Goes down a text, and tells from the start of each line whether a board begins there, and in
//! which notation. That notation's reader takes as much as is its own. Any other line is a heading,
//! or an error if it looks like data. docs/formats.md has the same order as a table.

use super::chess::fen;
use super::found::{Found, FoundBoards};
use super::heading::{Heading, bare_size};
use super::naming::{piece_of, split_name};
use super::numbers::Run;
use super::regions::{self, puzzlink};
use super::text::{Kind, Quoted, Span, TextError, Tokens, is_line_end, is_space};
use super::{Fault, ReadError, ReadOptions};
use super::{asp, command, essence, grid, json, link, minizinc, numbers, prose, stray};
use crate::puzzle::limits::MAX_OTHER_LINES;
use crate::words::grouped;

/// The board that is wanted, or a question if there are several.
pub fn scan(text: &str, options: &ReadOptions) -> Result<Found, ReadError> {
    let mut scanner = Scanner {
        text: Span::whole(text),
        rest: Span::whole(text),
        heading: Heading::default(),
        found: FoundBoards::new(options),
        stray: None,
        has_sentence: None,
    };
    scanner.run().map_err(|error| Fault::in_text(text, error))?;
    scanner.found.into_board()
}

struct Scanner<'a, 'o> {
    text: Span<'a>,
    rest: Span<'a>,
    heading: Heading<'a>,
    found: FoundBoards<'o>,
    /// The first line of data that no reader took. It waits, since it may be part of a sentence.
    stray: Option<TextError>,
    /// Whether some line holds pairs among words, once that is known.
    has_sentence: Option<bool>,
}

impl<'a> Scanner<'a, '_> {
    fn run(&mut self) -> Result<(), TextError> {
        while !self.found.is_full() {
            if self.heading.lines > MAX_OTHER_LINES {
                let lines = grouped(MAX_OTHER_LINES);
                return self.rest.fail(format!("{lines} lines in a row hold no board"));
            }
            // Spaces stay, since a row of a sheet may be nothing but tabs.
            self.rest = self.rest.skip(is_line_end);
            if self.rest.text.is_empty() {
                break;
            }
            self.heading.lines += 1;
            self.step()?;
        }
        if !self.found.is_empty() {
            return self.stray.take().map_or(Ok(()), Err);
        }
        prose::read(self.text, &self.heading, &mut self.found)?;
        if self.found.is_empty() {
            return Err(self.stray.take().unwrap_or_else(|| no_board(self.text)));
        }
        Ok(())
    }

    /// Moves on by a board, or else by a line.
    fn step(&mut self) -> Result<(), TextError> {
        let rest = self.rest;
        let head = rest.head();
        let options = self.found.options;
        if let Some(start) = json::find(head) {
            self.rest = rest.from(start);
            let board = json::read(&mut self.rest, options)?;
            self.keep(board);
        } else if let Some((span, fragment)) = link::find(rest) {
            self.rest = rest.from(span.end());
            self.keep(Found::Link { start: span.start, fragment });
        } else if let Some(fields) = puzzlink::find(head) {
            self.rest = rest.from(fields.end());
            self.keep(Found::Draft(puzzlink::read(fields)?));
        } else if let Some(lead) = command::find(rest) {
            self.heading.title = command::name_in(lead).or(self.heading.title);
            let draft = command::read(&mut self.rest, lead)?;
            self.keep(Found::Draft(draft));
        } else if Tokens::new(head).peek().is("letting") {
            let board = essence::read(&mut self.rest, options)?;
            self.keep(board);
        } else if asp::starts(head) {
            let draft = asp::read(&mut self.rest, options)?;
            self.keep(Found::Draft(draft));
        } else if let Some(position) = fen::find(head).filter(|it| it.start == head.start) {
            self.rest = rest.after_line();
            self.keep(Found::Draft(fen::read(position)?));
        } else if head.text.starts_with("p cnf") {
            return head.fail("a DIMACS formula can be written, but not read");
        } else if self.is_closing_zero(head) || grid::take_heading(rest, &mut self.heading) {
            self.rest = rest.after_line();
        } else {
            self.step_by_shape(head)?;
        }
        Ok(())
    }

    /// The notations that have no word or sign of their own, and may follow a name.
    fn step_by_shape(&mut self, head: Span<'a>) -> Result<(), TextError> {
        let options = self.found.options;
        let (name, value) = split_name(self.rest);
        if minizinc::starts(head, self.rest) {
            let board = minizinc::read(&mut self.rest, self.heading, options)?;
            self.keep(board);
        } else if let Some(grid) = regions::find(value, &self.heading, options) {
            let draft = grid.read(&mut self.rest, &self.heading)?;
            self.keep(Found::Draft(draft));
        } else if let Some(rows) = self.find_grid(value) {
            let (board, end) = grid::read(rows, &self.heading, options)?;
            self.rest = self.rest.from(end);
            if let Some(board) = board {
                self.keep(board);
            }
        } else if numbers::starts(value) && self.is_in_sentence(value) {
            self.stray.get_or_insert_with(|| stray::unused(head));
            self.rest = self.rest.after_line();
        } else if numbers::starts(value) {
            self.heading.list_name = name;
            self.heading.piece = name.and_then(piece_of).or(self.heading.piece);
            self.rest = value;
            self.read_numbers()?;
        } else if is_left_open(value.head()) {
            // Looking into it again from each of its lines would take quadratic time.
            return head.fail("the list that starts here holds neither rows nor pairs");
        } else if !self.take_statement(head) {
            self.stray = self.stray.take().or_else(|| stray::check(head).err());
            self.heading.note(head);
            self.rest = self.rest.after_line();
        }
        Ok(())
    }

    /// The rows that start on this line, or after its name at `value`.
    fn find_grid(&self, value: Span<'a>) -> Option<grid::Rows<'a>> {
        let name = self.rest.until(value.start).text;
        // `1: 0 1 0` may be a labelled row, but nothing with an `=` is.
        let may_be_label = !name.is_empty() && !name.contains('=');
        let labelled = may_be_label.then(|| grid::find(self.rest, self.found.options));
        labelled.flatten().or_else(|| grid::find(value, self.found.options))
    }

    /// A sentence that lists pairs may run over several lines, and some hold nothing else.
    fn is_in_sentence(&mut self, list: Span) -> bool {
        let is_sentence = |line: Span| prose::has_pairs_among_words(split_name(line).1.line());
        list.skip(is_space).text.starts_with('(')
            && *self.has_sentence.get_or_insert_with(|| {
                self.text
                    .lines()
                    .filter(|it| it.text.contains(char::is_alphabetic))
                    .any(is_sentence)
            })
    }

    fn read_numbers(&mut self) -> Result<(), TextError> {
        let line = self.rest.head();
        let mut run = Run::read(&mut self.rest, &self.heading)?;
        if run.numbers.is_empty() {
            stray::check(line)?;
            // Only a board in prose can still use it.
            let unused = run.token(0).unexpected::<()>("rows or pairs after the size");
            self.stray = self.stray.take().or(unused.err());
            self.heading.size = run.size;
            return Ok(());
        }
        let below = self.rest.skip(is_space).head();
        // The last line may be `n = 8`.
        if run.size.is_none() && self.rest.from(below.end()).is_blank() {
            let mut footer = Heading::default();
            footer.note(below);
            run.size = footer.size;
        }
        numbers::read(&run, &std::mem::take(&mut self.heading), below, &mut self.found)?;
        self.skip_punctuation();
        Ok(())
    }

    /// It ends a contest's input.
    fn is_closing_zero(&self, head: Span) -> bool {
        !self.found.is_empty() && bare_size(head).is_some_and(|it| it.is("0"))
    }

    /// Takes the first of several assignments on a line, as in `n = 6; q = [3, 6, 2, 5, 1, 4];`.
    fn take_statement(&mut self, head: Span<'a>) -> bool {
        let mut tokens = Tokens::new(head);
        let [name, is, value, next, is_again] = [(); 5].map(|()| tokens.next());
        let is_first = is.is("=") && value.number().is_some() && is_again.is("=");
        if is_first {
            self.heading.set(name, value);
            self.rest = self.rest.from(next.span.start);
        }
        is_first
    }

    fn keep(&mut self, board: Found) {
        self.found.add(&std::mem::take(&mut self.heading), board);
        self.skip_punctuation();
    }

    /// The full stop after a board is no grid of one square.
    fn skip_punctuation(&mut self) {
        let head = self.rest.head();
        if Tokens::new(head).take(Kind::End) {
            self.rest = self.rest.from(head.end());
        }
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
