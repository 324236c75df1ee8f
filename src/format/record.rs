//! Named values, as JSON, Essence and MiniZinc all hold them. The notation finds each name, and this
//! file says what it means. A list whose name means nothing is an error, never passed over.

use super::draft::{Draft, Role, is_star, piece_named, read_size};
use super::found::Found;
use super::heading::{COUNT_NAMES, Heading, PER_NAMES, SIZE_NAMES};
use super::numbers::{self, Run};
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens};
use super::{Numbers, Origin, ReadOptions, diagonals, grid, regions};
use crate::puzzle::{Axis, Piece, Shape};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Size,
    /// The rows and the columns, as `[6, 7]`.
    Shape,
    Piece,
    Blocks,
    Pins,
    Diagonals,
    /// The whole board, row by row.
    Grid,
    /// The region of each square, row by row.
    Regions,
    /// The row of each square.
    Rows,
    /// The column of each square, or with no rows of each row's piece.
    Columns,
}

impl Field {
    /// `value` is what follows the name and its `=`.
    pub fn of(name: Token, mut value: Tokens) -> Option<Self> {
        let is_list = value.next().kind == Kind::Open;
        let is_flat = is_list && is_plain_number(value.next(), value.rest);
        let table: [(&[&str], bool, Self); 10] = [
            (&["n"], true, Self::Size),
            (&["shape"], is_list, Self::Shape),
            (&["piece"], true, Self::Piece),
            (&["blocks"], true, Self::Blocks),
            (&["pins", "init"], true, Self::Pins),
            (&["diags"], true, Self::Diagonals),
            (&["regions"], is_list, Self::Regions),
            (&["row", "rows"], is_flat, Self::Rows),
            (
                &["col", "cols", "column", "columns", "q", "queens", "solution"],
                is_flat,
                Self::Columns,
            ),
            (&["board", "grid", "rows"], is_list, Self::Grid),
        ];
        table.into_iter().find(|&(names, suits, _)| suits && name.is_any(names)).map(|it| it.2)
    }
}

pub struct Record<'a> {
    /// The size, the count and the piece.
    pub heading: Heading<'a>,
    pub draft: Draft,
    /// What `blocks` counts from. Pins always count from 0.
    origin: Origin,
    given: Vec<Field>,
    grid: Option<Span<'a>>,
    regions: Option<Span<'a>>,
    rows: Option<Span<'a>>,
    columns: Option<Span<'a>>,
    /// How many rows and how many columns, where they are given apart.
    sides: [Option<Token<'a>>; 2],
}

impl<'a> Record<'a> {
    pub fn new(heading: Heading<'a>, origin: Origin) -> Self {
        let draft = Draft::default();
        Self {
            heading,
            draft,
            origin,
            given: Vec::new(),
            grid: None,
            regions: None,
            rows: None,
            columns: None,
            sides: [None; 2],
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.given.contains(&field)
    }

    /// Reads the value of a field, and moves `tokens` past it.
    pub fn read(&mut self, field: Field, tokens: &mut Tokens<'a>) -> Result<(), TextError> {
        self.given.push(field);
        let rest = tokens.rest;
        let value = tokens.next();
        let list = rest.from(value.span.start);
        match field {
            Field::Size => self.heading.size = Some(value),
            Field::Piece if is_star(value.span) => self.heading.names_stars = true,
            Field::Piece => match piece_named(value.span) {
                Some(piece) => self.heading.piece = Some(piece),
                None => return value.unexpected("queen, rook or star"),
            },
            _ if value.is("null") => {}
            _ if value.kind != Kind::Open => return value.unexpected("a list of pairs"),
            Field::Shape => {
                self.sides = [Some(tokens.next()), Some(tokens.next())];
                if !tokens.take(Kind::Close) {
                    return value.span.fail("a shape is the rows and the columns, such as [6, 7]");
                }
            }
            Field::Blocks => self.draft.add_list(Role::Blocked, self.origin, tokens)?,
            Field::Pins => self.draft.add_list(Role::Pinned, Origin::Zero, tokens)?,
            Field::Diagonals => self.draft.diagonals = diagonals::read(tokens)?,
            Field::Grid => self.grid = Some(past_list(list, tokens)?),
            Field::Regions => self.regions = Some(past_list(list, tokens)?),
            Field::Rows => self.rows = Some(past_list(list, tokens)?),
            Field::Columns => self.columns = Some(past_list(list, tokens)?),
        }
        Ok(())
    }

    /// Takes in a number whose name is no field. It may be a count, a side, or N by another name.
    pub fn note(&mut self, name: Token<'a>, value: Token<'a>) {
        if name.is_any(&SIZE_NAMES) || name.is_any(&COUNT_NAMES) || name.is_any(&PER_NAMES) {
            self.heading.set(name, value);
        } else if value.number().is_some() && name.is_any(&["rows", "height"]) {
            self.sides[Axis::Row].get_or_insert(value);
        } else if value.number().is_some() && name.is_any(&["columns", "cols", "width"]) {
            self.sides[Axis::Column].get_or_insert(value);
        }
    }

    /// Beside N, a width and a height may be those of anything, so only a `shape` counts there.
    fn stated_sides(&self) -> Result<Option<Shape>, TextError> {
        let [Some(rows), Some(columns)] = self.sides else { return Ok(None) };
        if self.heading.size.is_some() && !self.has(Field::Shape) {
            return Ok(None);
        }
        if let Some(size) = self.heading.size {
            return size.span.fail("give the size as N or as a shape, not both");
        }
        let shape = Shape { rows: read_size(rows)?, columns: read_size(columns)? };
        shape.checked().map(Some).or_else(|error| rows.span.fail(error))
    }

    /// `missing_size` is the fault to give if nothing tells N.
    pub fn into_board(
        mut self,
        missing_size: TextError,
        options: &ReadOptions,
    ) -> Result<Found, TextError> {
        if self.has(Field::Shape) {
            self.heading.sides = self.stated_sides()?;
        }
        let are_regions = |rows: &Span| regions::find(*rows, &self.heading, options).is_some();
        if let Some(rows) = self.regions.or(self.grid.filter(are_regions)) {
            return self.with_regions(rows).map(Found::Draft);
        }
        if self.heading.names_stars {
            self.heading.piece = Some(Piece::Star);
        }
        let has_pairs = self.has(Field::Blocks) || self.has(Field::Pins);
        if let Some(rows) = self.grid {
            if has_pairs || self.has(Field::Diagonals) || self.columns.is_some() {
                return rows.fail("give the board as rows or as pairs, not both");
            }
            let read = grid::find(rows, options).map(|it| grid::read(it, &self.heading, options));
            let board = read.transpose()?.and_then(|(board, _)| board);
            return match board {
                Some(Found::Draft(draft)) => self.with_grid(draft, rows).map(Found::Draft),
                Some(unclear) => Ok(unclear),
                None => rows.fail("expected a list of rows"),
            };
        }
        match (self.rows, self.columns) {
            (Some(rows), Some(columns)) => self.mark_coordinates(rows, columns)?,
            (Some(rows), None) => return rows.fail("these rows have no list of columns"),
            (None, Some(columns)) => match self.read_placement(columns, options)? {
                Found::Draft(placed) => return self.with_placement(placed).map(Found::Draft),
                unclear => return Ok(unclear),
            },
            (None, None) => {}
        }
        if self.has(Field::Diagonals) {
            self.choose_diagonals(options)?;
        }
        let size = self.heading.size.map(read_size).transpose()?.map(Shape::square);
        let size = match size.or(self.heading.sides).or(options.size) {
            None => self.stated_sides()?,
            given => given,
        };
        self.draft.piece = self.heading.piece;
        self.draft.sized(size.ok_or(missing_size)?).map(Found::Draft)
    }

    fn with_regions(mut self, mut rows: Span) -> Result<Draft, TextError> {
        if self.has(Field::Diagonals)
            || self.has(Field::Grid) && self.has(Field::Regions)
            || self.rows.or(self.columns).is_some()
        {
            return rows.fail("beside regions, give squares as \"blocks\" and \"pins\"");
        }
        let options = ReadOptions { piece: Piece::Star, ..ReadOptions::default() };
        let Some(grid) = regions::find(rows, &self.heading, &options) else {
            return rows.fail("expected a list of rows of regions");
        };
        let start = rows;
        let grid = grid.read(&mut rows, &self.heading)?;
        if !rows.is_blank() || self.heading.sides.is_some_and(|it| it != grid.shape) {
            return start.fail("the regions do not have the shape of the board");
        }
        self.draft.blocked.extend(grid.blocked);
        self.draft.pins.extend(grid.pins);
        self.draft.piece = grid.piece;
        self.draft.regions = grid.regions;
        self.draft.per = grid.per;
        self.draft.sized(grid.shape)
    }

    fn with_grid(&self, mut grid: Draft, rows: Span) -> Result<Draft, TextError> {
        if let Some(shape) = self.heading.sides.filter(|&it| it != grid.shape) {
            return rows
                .fail(format!("the shape is given as {shape}, but the grid is {}", grid.shape));
        }
        grid.goal = self.draft.goal;
        grid.has_walls = self.draft.has_walls;
        grid.rules_offset = self.draft.rules_offset;
        Ok(grid)
    }

    /// MiniZinc's way: a list of rows and a list of columns, counted from 1.
    fn mark_coordinates(&mut self, rows: Span<'a>, columns: Span<'a>) -> Result<(), TextError> {
        let [mut rows, mut columns] = [rows, columns].map(|it| Tokens::new(it.from(it.start + 1)));
        loop {
            let (row, column) = (rows.next(), columns.next());
            match (row.kind, column.kind) {
                (Kind::Close, Kind::Close) => return self.check_count(self.draft.marks.len()),
                (Kind::Close, _) => return row.span.fail("there are more columns than rows"),
                (_, Kind::Close) => return column.span.fail("there are more rows than columns"),
                _ => {}
            }
            let square = self.draft.square(row, column, Origin::One)?;
            self.draft.add(Role::Marked, square, row.span.start)?;
        }
    }

    fn read_placement(
        &self,
        mut list: Span<'a>,
        options: &ReadOptions,
    ) -> Result<Found, TextError> {
        let run = Run::read(&mut list, &self.heading)?;
        let options = ReadOptions {
            numbers: Some(Numbers::Columns),
            has_header: Some(false),
            size: self.heading.sides.or(options.size),
            ..options.clone()
        };
        numbers::read_list(&run, 0, run.numbers.len(), &options)
    }

    fn with_placement(mut self, placed: Draft) -> Result<Draft, TextError> {
        if self.draft.blocked.is_empty() {
            self.draft.notation = placed.notation;
        }
        self.draft.pins.extend(placed.pins);
        self.draft.offset = placed.offset;
        self.draft.piece = self.heading.piece;
        self.draft.sized(placed.shape)
    }

    /// A published file stands for a board for each number of leading diagonals.
    fn choose_diagonals(&mut self, options: &ReadOptions) -> Result<(), TextError> {
        let listed = self.draft.diagonals.len();
        self.check_count(listed)?;
        let wanted = options.diagonals.map_or(listed, |it| it as usize);
        if wanted > listed {
            let cause = format!("{} diagonals are asked for, but {listed} listed", grouped(wanted));
            return Err(TextError::new(self.heading.count.map_or(0, |it| it.span.start), cause));
        }
        self.draft.diagonals.truncate(wanted);
        self.draft.notation = "CSPLib diagonals";
        Ok(())
    }

    fn check_count(&self, listed: usize) -> Result<(), TextError> {
        match self.heading.count {
            Some(count) if count.number() != Some(listed as u32) => {
                let given = Quoted(count.span.text);
                count.span.fail(format!("the list's length is given as {given}, but is {listed}"))
            }
            _ => Ok(()),
        }
    }
}

/// `"0110"` is a number to the tokenizer, but a row of a grid here.
fn is_plain_number(token: Token, rest: Span) -> bool {
    token.number().is_some() && token.span.end() == rest.start
}

/// The list whose bracket was just taken, up to the one that closes it.
fn past_list<'a>(list: Span<'a>, tokens: &mut Tokens<'a>) -> Result<Span<'a>, TextError> {
    tokens.skip_group()?;
    Ok(list.until(tokens.rest.start))
}
