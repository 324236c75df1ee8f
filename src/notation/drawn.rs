//! What grids and sheets share: the symbols in their cells, and what those say of the squares.

use super::board::Names;
use super::board::{Ambiguity, Choice, Form, Found, Marks, Meaning, Origin, Parsed, ReadOptions};
use super::record::names::{Role, Setting};
use super::record::{List, Record};
use super::rules::{read_size, two_pieces, write_shape};
use super::table::Row;
use super::table::labels::Unlabelled;
use super::table::symbols::{Symbol, is_squares, is_word, long_bit, no_square};
use super::text::{Span, TextError, is_space};
use crate::puzzle::limits::{MAX_GRID_SIZE, MAX_LISTED};
use crate::puzzle::{Piece, PuzzleError, Shape, Square};
use crate::words::{counted, grouped};

/// So many rows, and so many cells of each, tell what kind of table it is.
pub const SAMPLE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a text grid is limited to N = {}", grouped(MAX_GRID_SIZE))]
pub struct TooLarge;

/// Whether the table is more likely squares with a few slips than anything else.
pub fn is_drawing(list: &List, options: &ReadOptions) -> bool {
    let rows = Vec::from_iter(list.table.rows().take(SAMPLE));
    let cells = || rows.iter().flat_map(|row| row.cells().take(SAMPLE));
    let is_number = |cell: &Span| cell.has_digit() && cell.text.parse::<f64>().is_ok();
    if list.origin.is_some()
        && rows.iter().all(|row| row.len() == 2)
        && cells().all(|it| is_number(&it))
        || matches!(list.role, Some(Role::Diagonals))
        || rows.is_empty()
    {
        return false;
    }
    if options.takes_any_symbol || is_labelled_matrix(&rows) {
        return true;
    }
    let filled = || cells().filter(|cell| !cell.text.is_empty());
    if filled().count() == 0 || !filled().all(|it| is_number(&it)) {
        let characters = || {
            filled()
                .filter(|it| long_bit(*it).is_none())
                .flat_map(|it| it.prefix(SAMPLE).characters())
        };
        let is_slip = |it: &Span| {
            !is_squares(*it) && !it.text.starts_with(char::is_alphabetic) && it.number().is_none()
        };
        let squares = cells().filter(|it| is_squares(*it)).count();
        let has_own_symbol = cells().any(|it| is_squares(it) && it.number().is_none());
        return has_own_symbol && 2 * squares >= cells().count()
            || 2 * characters().filter(|it| is_squares(*it) && it.number().is_none()).count()
                > characters().count()
                && characters().filter(is_slip).count() < SAMPLE;
    }
    // Numbers are a matrix only if they are bits, and not so few to a row that they are pairs or columns.
    let is_bits = |row: &&Row| {
        row.cells()
            .take(SAMPLE)
            .all(|it| is_squares(it) && (row.len() == 1 || it.number() < Some(2)))
    };
    let width = rows.iter().map(|&row| width(row)).max().unwrap_or(0);
    let are_all_bits = rows.iter().all(|row| is_bits(&row));
    let is_told =
        options.ones.is_some() && options.size.is_some_and(|it| it.columns as usize == width);
    let is_spelled = rows
        .iter()
        .all(|row| row.len() == 1 && row.cell(0).text.len() > 1 && long_bit(row.cell(0)).is_none());
    let is_small_square = rows.len() == width
        && (options.ones.is_some() || options.origin.is_none() && list.role.is_none());
    let may_be_columns =
        filled().filter(|it| it.text != "0").count() <= 1 || options.numbers.is_some();
    match (rows.len(), width) {
        _ if is_told => are_all_bits,
        (1, 3..) if !is_spelled => are_all_bits && width > 4 && !may_be_columns,
        (_, ..=2) if !is_spelled => are_all_bits && is_small_square,
        _ => {
            2 * (rows.iter().filter(is_bits).count()
                + usize::from(rows.len() > 2 && !is_bits(&&rows[0])))
                >= rows.len()
                && rows.iter().any(|row| is_bits(&row))
        }
    }
}

/// Bits, but for the first row and the first column.
fn is_labelled_matrix(rows: &[Row]) -> bool {
    rows.len() > 2
        && rows[1..]
            .iter()
            .all(|row| row.len() > 3 && row.without_first(1).cells().take(SAMPLE).all(is_squares))
}

fn width(row: Row) -> usize {
    match row.len() {
        1 if long_bit(row.cell(0)).is_none() => row.cell(0).text.len(),
        cells => cells,
    }
}

/// The shape that the record gives a grid: by a setting, by `5 6` above it, or by `n` and `m`.
pub fn stated_shape(record: &Record, found: Shape) -> Result<Option<Shape>, TextError> {
    match record.sizes[..] {
        [rows, columns] => Ok(Some(Shape { rows: read_size(rows)?, columns: read_size(columns)? })),
        [_, _, third, ..] => third.unexpected("N alone above a grid, or its rows and columns"),
        _ => {
            let is_m_the_width =
                record.value(Setting::Count)?.and_then(Span::number) == Some(found.columns);
            Ok(record.shape()?.map(|it| {
                if is_m_the_width && it == Shape::square(found.rows) { found } else { it }
            }))
        }
    }
}

pub fn wrong_size(given: Shape, found: Shape) -> String {
    format!("the size is given as {}, but {}", write_shape(given), describe(found))
}

pub fn describe(Shape { rows, columns }: Shape) -> String {
    format!(
        "the grid has {} of {}",
        counted(rows as usize, "row"),
        counted(columns as usize, "square")
    )
}

/// The labels of a table, if they name every row and column of this shape.
pub fn names(table: &Unlabelled, list: &List, record: &Record, shape: Shape) -> Option<Names> {
    let title = record.titles().rfind(|it| it.start < list.table.source.start);
    let [rows, columns] = table.names(title, shape.columns as usize)?;
    Some(Names { rows, columns }).filter(|it| it.shape() == shape)
}

/// Gathers the squares of one grid or sheet.
pub struct Drawing<'o> {
    board: Parsed,
    ones: Vec<Square>,
    has_zeros: bool,
    options: &'o ReadOptions,
}

impl<'o> Drawing<'o> {
    pub fn new(notation: &'static str, offset: usize, options: &'o ReadOptions) -> Self {
        let board = Parsed { form: Form::Grid, ..Parsed::new(notation, Shape::default(), offset) };
        Self { board, ones: Vec::new(), has_zeros: false, options }
    }

    /// Reads the squares of a cell from `first` rightwards, and returns how many there are.
    #[inline]
    pub fn add_cell(&mut self, cell: Span, first: Square) -> Result<u32, TextError> {
        if cell.text.len() > 1
            && let Some(bit) = long_bit(cell)
        {
            return self.add(Symbol::Bit(bit), first, cell).map(|()| 1);
        }
        let mut square = first;
        for (at, character) in cell.text.char_indices() {
            let symbol = match Symbol::of(character) {
                // Among other letters, `Q` and `R` may be regions.
                Some(Symbol::Pin(_)) if self.options.takes_any_symbol => Symbol::Mark(character),
                Some(Symbol::Pin(Piece::Bishop))
                    if self.options.marks == Some(Meaning::Blocked) =>
                {
                    Symbol::Mark(character)
                }
                Some(symbol) => symbol,
                None if is_space(character) || character == '\u{fe0f}' => continue,
                None if self.options.takes_any_symbol => Symbol::Mark(character),
                None if is_word(cell) => return no_square(cell),
                None => return no_square(cell.from(cell.start + at).prefix(character.len_utf8())),
            };
            if symbol != Symbol::Open {
                self.add(symbol, square, cell)?;
            }
            // A word processor makes one character of three full stops.
            square.column += if character == '…' { 3 } else { 1 };
            if square.column > MAX_GRID_SIZE {
                return cell.fail(TooLarge);
            }
        }
        Ok(square.column - first.column)
    }

    fn add(&mut self, symbol: Symbol, square: Square, cell: Span) -> Result<(), TextError> {
        let board = &mut self.board;
        match symbol {
            Symbol::Pin(piece) if *board.piece.get_or_insert(piece) != piece => {
                return cell.fail(two_pieces("the grid holds", board.piece, piece));
            }
            Symbol::Pin(_) => board.pins.push(square),
            Symbol::Mark(symbol) => board.marks.add(symbol, square),
            Symbol::Bit(true) => self.ones.push(square),
            Symbol::Bit(false) => self.has_zeros = true,
            Symbol::Open => {}
        }
        Ok(())
    }

    pub fn name_lines(&mut self, names: Option<Names>) {
        self.board.names = names;
    }

    /// Moves every square up and to the left.
    pub fn shift(&mut self, by: Square) {
        let marks = self.board.marks.kinds.iter_mut().map(|(_, squares)| squares);
        for square in marks.chain([&mut self.board.pins, &mut self.ones]).flatten() {
            *square = Square::new(square.row - by.row, square.column - by.column);
        }
    }

    /// The board, or a question if it is a matrix and neither its name nor the options say what a 1 is.
    pub fn finish(
        self,
        shape: Shape,
        is_shape_unconfirmed: bool,
        list: &List,
    ) -> Result<Found, TextError> {
        let Self { mut board, ones, has_zeros, options, .. } = self;
        (board.shape, board.is_shape_unconfirmed) = (shape, is_shape_unconfirmed);
        let meaning = list.role.and_then(Role::meaning).or(options.ones).or(options.marks);
        let open_ones = if meaning == Some(Meaning::Open) { ones.len() } else { 0 };
        if board.marks.len() + board.pins.len() + ones.len() - open_ones > MAX_LISTED as usize {
            return list.place().fail(PuzzleError::TooManySquares);
        }
        // Beside an X or a queen and with no 1 anywhere, a 0 can only be an open square.
        let is_matrix = !ones.is_empty() || has_zeros && board.marks.len() + board.pins.len() == 0;
        if is_matrix {
            board.notation = match meaning {
                Some(Meaning::Blocked) => "Matrix with 1 for blocked",
                Some(Meaning::Open) => "Matrix with 1 for open",
                Some(Meaning::Pinned) => "Matrix with 1 for a piece",
                None => {
                    return Ok(Found::Unclear(ask_ones(
                        list.table.flattened().len() == 4 && shape.area() == 4,
                        options,
                    )));
                }
            };
            let others = std::mem::replace(&mut board.marks, Marks::plain(ones, meaning));
            board.blocked.extend(others.into_squares());
        }
        Ok(board.into())
    }
}

fn ask_ones(may_be_pairs: bool, options: &ReadOptions) -> Ambiguity {
    let meaning = |ones| ReadOptions { ones: Some(ones), ..options.clone() };
    let mut choices = vec![
        Choice::new("A blocked square", "--ones blocked", meaning(Meaning::Blocked)),
        Choice::new(
            "An open square, and the rest are blocked",
            "--ones open",
            meaning(Meaning::Open),
        ),
        Choice::new("A pinned piece", "--ones pinned", meaning(Meaning::Pinned)),
    ];
    if may_be_pairs && options.origin.is_none() && options.from.is_none() {
        let options = ReadOptions { origin: Some(Origin::Zero), ..options.clone() };
        choices.push(Choice::new(
            "Nothing: these are two pairs, counted from 0",
            "--origin 0",
            options,
        ));
    }
    Ambiguity { question: "This is a matrix of 0s and 1s. What does a 1 mark?".into(), choices }
}
