//! Goes down a text and accounts for all of it. Each stretch is a notation with a syntax of its own,
//! a size line, a table, or words. Tables and the values around them make records, and the notations
//! that are kinds of table read those. A table that none of them reads is never passed over.

use super::board::{Ambiguity, Boards, Found, Heading, ReadOptions};
use super::definition::{Named, Notation, Reader};
use super::error::{ReadError, Refusal};
use super::list::{NOTATIONS, named};
use super::record::names::{Role, Setting};
use super::record::{Field, Fields, List, Record};
use super::table::likeness::{is_blank, is_decoration};
use super::table::{brackets, lines};
use super::text::{Quoted, Span, TextError, Tokens, is_line_end, is_space};
use super::{command, grid};
use crate::puzzle::Piece;
use crate::puzzle::limits::{MAX_BOARDS, MAX_OTHER_BYTES, MAX_OTHER_LINES};
use crate::words::grouped;

/// The board that is wanted, or a question if the text holds more than that.
pub fn scan(text: &str, options: &ReadOptions) -> Result<Found, ReadError> {
    let (boards, unread) = gather(text, Boards::new(options))?;
    let more = if boards.is_full() { "more than " } else { "" };
    let question = match (boards.choices.len(), unread) {
        (count @ 2.., _) => format!("There are {more}{count} boards here. Which one?"),
        (1, Some(unread)) if options.from.is_none() => {
            format!("There is more here than a board ({unread}). Read only the board?")
        }
        _ => {
            let [wanted, last] = [options.board.unwrap_or(1), boards.count].map(grouped);
            let missing = || {
                Refusal::of_whole(format!("there is no board {wanted}: the last is board {last}"))
            };
            return boards.wanted.ok_or_else(|| missing().into());
        }
    };
    Err(Ambiguity { question, choices: boards.choices }.into())
}

/// Every board with its name. A table that is part of none is an error, since it may be a spoilt board.
pub fn scan_all(text: &str, options: &ReadOptions) -> Result<Vec<(String, Found)>, Refusal> {
    match gather(text, Boards { all: Some(Vec::new()), ..Boards::new(options) })? {
        (boards, _) if boards.is_full() => {
            Err(Refusal::of_whole(format!("it has more than {} boards", grouped(MAX_BOARDS))))
        }
        (_, Some(unread)) if options.from.is_none() => Err(unread),
        (boards, _) => Ok(boards.all.unwrap_or_default()),
    }
}

/// One board at least, and the first thing that looks like data and is part of none.
fn gather<'o>(text: &str, boards: Boards<'o>) -> Result<(Boards<'o>, Option<Refusal>), Refusal> {
    let from = boards.options.from.as_deref().and_then(named);
    let mut scanner = Scanner {
        rest: Span::whole(text),
        from,
        fields: Fields::default(),
        boards,
        above: None,
        unread: None,
        other_text: (0, 0),
    };
    scanner.run().map_err(|error| Refusal::in_text(text, error))?;
    let Scanner { boards, unread, .. } = scanner;
    let unread = unread.map(|error| Refusal::in_text(text, error));
    if boards.count == 0 {
        return Err(
            unread.unwrap_or_else(|| Refusal::in_text(text, no_board(Span::whole(text), from)))
        );
    }
    Ok((boards, unread))
}

struct Scanner<'a, 'o> {
    rest: Span<'a>,
    from: Option<&'static Notation>,
    fields: Fields<'a>,
    boards: Boards<'o>,
    /// The text from the line before this one, if that was words.
    above: Option<Span<'a>>,
    /// The first thing that looks like data and is part of no board.
    unread: Option<TextError>,
    /// How many lines and how many bytes have been no part of a board, since the last one.
    other_text: (u32, usize),
}

impl<'a> Scanner<'a, '_> {
    fn run(&mut self) -> Result<(), TextError> {
        loop {
            // Spaces stay, since a row of a sheet may be nothing but tabs.
            self.rest = self.rest.skip(is_line_end);
            if self.boards.is_full() {
                return Ok(());
            }
            if self.rest.text.is_empty() {
                let last = self.fields.finish();
                return self.read_record(last);
            }
            let (lines, bytes) = self.other_text;
            if lines == MAX_OTHER_LINES || bytes > MAX_OTHER_BYTES {
                let amount = if lines == MAX_OTHER_LINES {
                    format!("{} lines", grouped(lines))
                } else {
                    format!("{} MiB", MAX_OTHER_BYTES >> 20)
                };
                return self.rest.fail(format!("{amount} in a row hold no board"));
            }
            self.other_text.0 += 1;
            self.step()?;
        }
    }

    /// Whether `--from` lets this notation read. JSON may still hold any kind of table, and a grid may
    /// still lie in any syntax.
    fn allows(&self, notation: &Notation) -> bool {
        self.from.is_none_or(|from| {
            from == notation
                || matches!(
                    (from.reader, notation.reader),
                    (Some(Reader::Syntax(_)), Some(Reader::Tables(_)))
                        | (Some(Reader::Tables(_)), Some(Reader::Syntax(_)))
                )
        })
    }

    /// Moves on by one thing, which is at least a line.
    fn step(&mut self) -> Result<(), TextError> {
        let text = self.rest;
        if is_blank(text.head()) && is_blank(text.line()) {
            self.rest = text.after_line();
            return Ok(());
        }
        let above = self.above.take();
        for notation in NOTATIONS {
            match notation.reader.filter(|_| self.allows(notation)) {
                Some(Reader::Board(read))
                    if let Some(found) = read(&mut self.rest, self.boards.options)? =>
                {
                    self.skip_punctuation();
                    self.boards.heading = self.end_record()?;
                    self.boards.add(found);
                    self.other_text = (0, 0);
                    return Ok(());
                }
                Some(Reader::Syntax(read))
                    if let Some(named) = read(&mut self.rest, self.boards.options)? =>
                {
                    self.skip_punctuation();
                    return self.take_in(named, text.until(self.rest.start));
                }
                _ => {}
            }
        }
        if self.from.is_none_or(|it| matches!(it.reader, Some(Reader::Tables(_))))
            && self.read_table(above)?
        {
            return Ok(());
        }
        let line = text.line();
        self.rest = text.from(line.end());
        self.other_text.1 += line.text.len();
        if !is_decoration(line) {
            self.above = Some(text);
            self.add(title_or_setting(line))?;
        } else if line.text.contains('}') {
            self.add(Field::EndOfObject)?;
        }
        Ok(())
    }

    /// Returns whether a table or its size line starts here.
    fn read_table(&mut self, above: Option<Span<'a>>) -> Result<bool, TextError> {
        let text = self.rest;
        let options = self.boards.options;
        let expects_regions = options.piece == Piece::Star
            || options.is_from("regions")
            || self.fields.expect_regions();
        // `q =` may stand on a line of its own.
        let name = match self.fields.last() {
            Some(&Field::Value { name, value, .. }) if value.text.is_empty() => Some(name),
            _ => None,
        };
        let fields = if let Some(numbers) = lines::size_line(text) {
            self.rest = text.after_line();
            numbers.into_iter().map(Field::Size).collect()
        } else if let Some(tables) = brackets::find(&mut self.rest)? {
            let list = text.until(self.rest.start);
            self.skip_punctuation();
            Field::lists(name, list, tables, None)
        } else if let Some(table) = lines::find(text, above, expects_regions)? {
            self.rest = text.from(table.source.end());
            if table.source.start < text.start {
                self.fields.pop();
            }
            vec![Field::list(name, table, None)]
        } else {
            return Ok(false);
        };
        self.take_in(Named::Fields(fields), text.until(self.rest.start)).map(|()| true)
    }

    /// `text` is where the values were written.
    fn take_in(&mut self, named: Named<'a>, text: Span) -> Result<(), TextError> {
        match named {
            Named::Fields(fields) => {
                if !fields.iter().any(|it| matches!(it, Field::List(_))) {
                    self.other_text.1 += text.text.len();
                }
                fields.into_iter().try_for_each(|field| self.add(field))
            }
            Named::Records(records) => {
                self.other_text.1 += text.text.len();
                // Essence has no parameter for the piece, so a comment above gives it.
                let piece = self.end_record()?.piece;
                records
                    .into_iter()
                    .try_for_each(|record| self.read_record(Record { piece, ..record }))
            }
        }
    }

    /// Reads what has been gathered so far. If that has no table, it only heads what comes next, and
    /// may give its title and its piece.
    fn end_record(&mut self) -> Result<Heading, TextError> {
        let record = self.fields.finish();
        if !record.is_only_settings {
            return self.read_record(record).map(|()| Heading::default());
        }
        let Heading { title, piece, .. } = record.heading().unwrap_or_default();
        Ok(Heading { title, piece, ..Heading::default() })
    }

    fn add(&mut self, field: Field<'a>) -> Result<(), TextError> {
        self.fields.push(field).map_or(Ok(()), |record| self.read_record(record))
    }

    fn read_record(&mut self, mut record: Record) -> Result<(), TextError> {
        if self.boards.is_full() {
            return Ok(());
        }
        let before = self.boards.count;
        let length = record.lists.iter().map(|list| list.table.source.text.len()).sum::<usize>();
        self.boards.heading = record.heading()?;
        record.take(|list| before > 0 && is_closing_zero(list));
        for notation in NOTATIONS {
            if let Some(Reader::Tables(read)) = notation.reader
                && self.allows(notation)
            {
                read(&mut record, &mut self.boards)?;
            }
        }
        let has_board = self.boards.count > before;
        self.other_text =
            if has_board { (0, 0) } else { (self.other_text.0, self.other_text.1 + length) };
        if self.unread.is_none() {
            self.unread = check_all_is_read(&record, has_board).err();
        }
        Ok(())
    }

    /// The `;` or the full stop after a board is no grid of one square.
    fn skip_punctuation(&mut self) {
        let tail = self.rest.head();
        if !tail.text.contains(|it: char| it.is_alphanumeric() || "{}[".contains(it)) {
            self.rest = self.rest.from(tail.end());
        }
    }
}

/// A line such as `stars,2`, or a comment such as `$ piece: rook`, is a setting.
fn title_or_setting(line: Span) -> Field {
    let words = Tokens::new(line.head().skip(|it| !it.is_alphanumeric())).words();
    let is_assigned = line.head().text.contains([':', '=']);
    match Vec::from_iter(words.take(3))[..] {
        [name, value] => match Setting::of(name, value) {
            Some(Setting::Title | Setting::Coordinate) | None => Field::Title(line),
            Some(Setting::Size | Setting::Per | Setting::Stars) => Field::value(name, value),
            Some(_) if is_assigned => Field::value(name, value),
            Some(_) => Field::Title(line),
        },
        _ => Field::Title(line),
    }
}

/// It ends a contest's input.
fn is_closing_zero(list: &List) -> bool {
    let cells = list.table.flattened();
    list.name.is_none() && (1..=2).contains(&cells.len()) && cells.cells().all(|it| it.text == "0")
}

fn check_all_is_read(record: &Record, has_board: bool) -> Result<(), TextError> {
    if let Some(list) = record.lists.iter().find(|list| list.table.height() > 0) {
        return grid::explain_unread(list);
    }
    let is_of_squares = |&&(name, value): &&(Option<Span>, Span)| {
        let numbers = Tokens::new(value.head()).words().filter(|it| it.number().is_some());
        name.and_then(Role::of).is_some_and(|it| matches!(it, Role::Squares(_)))
            && numbers.count() > 1
    };
    if let Some((_, squares)) = record.others.iter().find(is_of_squares) {
        return squares.unexpected("a list of squares");
    }
    match (record.sizes.first(), record.get(Setting::Coordinate)?) {
        (Some(size), _) if !has_board => size.fail("expected rows or pairs after the size"),
        (_, Some((name, _))) => name.fail(format!(
            "{} looks like part of a square, but is in no list of pairs",
            Quoted(name.text)
        )),
        _ => Ok(()),
    }
}

/// A text that begins like a command gets the command's own complaint.
fn no_board(text: Span, from: Option<&Notation>) -> TextError {
    let line = text.skip(is_space).head();
    let mut words = Tokens::new(line).words();
    let is_command = words.next().is_some_and(|it| {
        it.text.starts_with(['n', 'N'])
            && it.text.len() > 4
            && (command::is_keyword(it) || words.next().is_some_and(Span::has_digit))
    });
    let cause = match (command::parse(line.text), from) {
        _ if line.text.is_empty() => "there is nothing to read".into(),
        (Err(error), _) if is_command => error.to_string(),
        (_, Some(notation)) => {
            format!("{} is not in the notation {}", Quoted(line.text), notation.id)
        }
        (_, None) => format!(
            "expected a board, such as a command, a grid or a link, not {}",
            Quoted(line.text)
        ),
    };
    TextError::new(line.start, cause)
}
