//! A table whose every cell names its region, by a letter, a number, a colour or anything else.
//!
//! N rows of N cells of N kinds are hardly ever anything but regions, and nor are N² such cells in a
//! row. What only comes near to that is taken too, so that its fault is named.

use super::board::numbering::{self, distinct, is_same, write_rows};
use super::board::{Boards, Parsed};
use super::definition::{Notation, Reader};
use super::record::names::{Role, Setting};
use super::record::{List, Record, squares};
use super::rules::{parse_per, sides};
use super::table::likeness::SMALLEST_REGIONS;
use super::table::symbols::{is_hex_colour, is_squares, is_symbol};
use super::table::{Layout, Row, Table, labels};
use super::text::{Quoted, Span, TextError};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Piece, Placement, Puzzle, PuzzleError, Regions, Shape};
use crate::words::counted;

pub static NOTATION: Notation =
    Notation { id: "regions", name: "Regions", reader: Some(Reader::Tables(read)), writer: None };

/// A larger table is something else. Up to this side it may be regions that are over the limit.
const LARGEST_CONSIDERED: usize = 2 * MAX_STARS_SIDE as usize;

pub(super) fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    let are_expected =
        options.piece == Piece::Star || options.is_from(NOTATION.id) || record.expects_regions();
    let is_told = |list: &List| {
        list.role.is_none() && are_expected || list.name.is_some_and(|it| it.is("regions"))
    };
    let is_regions = |list: &List| {
        grids(&list.table)
            .next()
            .is_some_and(|it| it.is_wanted(is_told(list)) && !it.is_pairs(list))
    };
    let lists = record.take(is_regions);
    let Some(size) = lists.first().and_then(|list| grids(&list.table).next()).map(|it| it.width())
    else {
        // A count of stars is never dropped, and without regions it cannot be kept.
        let count = record
            .get(Setting::Per)?
            .or(record.get(Setting::Stars)?)
            .filter(|_| !record.lists.is_empty());
        return count.map_or(Ok(()), |(name, _)| {
            name.fail(format!(
                "{} is for stars, which need a grid of N×N cells of N kinds",
                Quoted(name.text)
            ))
        });
    };
    record.take(|list| is_published_solution(list, size));
    for list in &lists {
        for grid in grids(&list.table) {
            let mut board = grid.read(record, is_told(list), options.per.is_some())?;
            squares::add(record, &mut board)?;
            boards.add(board);
            if boards.is_full() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Collections keep the answer beside the puzzle, under that name or as a matrix with as many 1s in
/// every row.
fn is_published_solution(list: &List, size: usize) -> bool {
    let ones = |row: Row| {
        let is_bits =
            row.len() == size && row.cells().all(|it| it.is_any(&["0", "1", "false", "true"]));
        is_bits.then(|| row.cells().filter(|it| it.is_any(&["1", "true"])).count())
    };
    let counts = Option::<Vec<usize>>::from_iter(list.table.rows().map(ones)).unwrap_or_default();
    let is_matrix = counts.len() == size
        && counts[0] > 0
        && 4 * counts[0] <= size + 3
        && counts.iter().all(|&it| it == counts[0]);
    list.role == Some(Role::Solution) || is_matrix && list.role.and_then(Role::meaning).is_none()
}

#[derive(Clone, Copy)]
struct Cell<'t> {
    symbol: Span<'t>,
    /// `*` for a star, or `#` for a blocked square.
    suffix: Option<char>,
}

impl<'t> Cell<'t> {
    fn new(cell: Span<'t>) -> Self {
        let suffix = cell.text.chars().skip(1).last().filter(|it| matches!(it, '*' | '#'));
        Self { symbol: cell.prefix(cell.text.len() - usize::from(suffix.is_some())), suffix }
    }
}

/// The cells of a word whose every character is one.
fn spelled(word: Span<'_>) -> Vec<Cell<'_>> {
    let mut cells = Vec::<Cell>::new();
    for character in word.characters().take(4 * LARGEST_CONSIDERED.pow(2)) {
        match (character.text, cells.last_mut()) {
            ("\u{fe0f}", _) => {}
            ("*" | "#", Some(cell @ Cell { suffix: None, .. }))
                if !is_squares(cell.symbol) || cell.symbol.has_digit() =>
            {
                cell.suffix = character.text.chars().next()
            }
            _ => cells.push(Cell { symbol: character, suffix: None }),
        }
    }
    cells
}

/// The boards of a table: each of its rows if the first is a whole board, and otherwise its squares of
/// rows one under another.
fn grids<'t>(table: &'t Table) -> Box<dyn Iterator<Item = Grid<'t>> + 't> {
    let Some(first) = table.filled_rows().next() else { return Box::new(std::iter::empty()) };
    if table.layout == Layout::OneList && table.height() != first.len() {
        let flat = Grid::of_row(table.flattened());
        if flat.is_exact() || table.height() == 1 {
            return Box::new(std::iter::once(flat));
        }
    }
    let mut rows = table.filled_rows().peekable();
    let width = Grid::of_rows(rows.clone().take(1)).width();
    let sample = Grid::of_rows(rows.clone().take(width.min(LARGEST_CONSIDERED)));
    let own = Grid::of_row(first);
    let is_row_a_board = own.is_exact()
        && own.width() >= SMALLEST_REGIONS
        && !sample.is_exact()
        && (first.len() == 1 || table.height().abs_diff(width) > 2 || first.len() == own.width());
    if is_row_a_board || rows.clone().nth(1).is_none() {
        return Box::new(rows.map(Grid::of_row));
    }
    if sample.is_exact() && rows.clone().count().is_multiple_of(width) {
        return Box::new(std::iter::from_fn(move || {
            rows.peek().is_some().then(|| Grid::of_rows(rows.by_ref().take(width)))
        }));
    }
    let whole = Grid::of_rows(rows.take(LARGEST_CONSIDERED + 2));
    let inner = Vec::from_iter(
        whole.rows.iter().skip(1).flat_map(|row| &row[1..]).map(|it| it.symbol.text),
    );
    let is_data = |cell: Span| is_squares(cell) || inner.contains(&cell.text);
    let unlabelled = labels::remove(table.rows().take(2 * LARGEST_CONSIDERED), is_data);
    let has_labels = unlabelled.had_labels.contains(&true);
    let rows = unlabelled.rows.into_iter().map(Row::trimmed).filter(|row| row.len() > 0);
    Box::new(std::iter::once(
        if has_labels && !whole.is_square() || unlabelled.had_labels == [true; 2] {
            Grid::of_rows(rows)
        } else {
            whole
        },
    ))
}

struct Grid<'t> {
    /// None is empty.
    rows: Vec<Vec<Cell<'t>>>,
    is_flat: bool,
}

impl<'t> Grid<'t> {
    fn of_rows(rows: impl Iterator<Item = Row<'t>>) -> Self {
        let cells = |row: Row<'t>| match row.len() {
            1 if !is_hex_colour(row.cell(0)) => spelled(row.cell(0)),
            _ => row.cells().take(LARGEST_CONSIDERED + 2).map(Cell::new).collect(),
        };
        Self { rows: rows.map(cells).filter(|row| !row.is_empty()).collect(), is_flat: false }
    }

    /// From N² cells, from one word of N² characters, or from N words of N.
    fn of_row(row: Row<'t>) -> Self {
        let words = Vec::from_iter(
            row.cells().flat_map(|it| it.split(|it| it == '/')).take(LARGEST_CONSIDERED.pow(2) + 1),
        );
        let folded = |cells: Vec<Cell<'t>>| Self {
            rows: cells.chunks(cells.len().isqrt().max(1)).map(Vec::from).collect(),
            is_flat: true,
        };
        let flat = folded(if let [word] = words[..] {
            spelled(word)
        } else {
            words.iter().copied().map(Cell::new).collect()
        });
        let are_rows = words.len() > 1
            && words
                .iter()
                .all(|it| it.text.chars().count().abs_diff(words.len()) <= words.len() / 2);
        if !are_rows || flat.is_exact() && flat.width() >= SMALLEST_REGIONS {
            return flat;
        }
        Self {
            rows: words.into_iter().map(spelled).filter(|row| !row.is_empty()).collect(),
            is_flat: false,
        }
    }

    /// That of most rows, since the first may be the one at fault.
    fn width(&self) -> usize {
        let widths = self.rows.iter().map(Vec::len);
        let is_common =
            |width: &usize| 2 * widths.clone().filter(|it| it == width).count() > self.rows.len();
        widths.clone().take(3).find(is_common).or(widths.clone().next()).unwrap_or(0)
    }

    fn symbols(&self) -> Vec<Span<'t>> {
        self.rows.iter().flatten().map(|cell| cell.symbol).collect()
    }

    /// `a` and `A` are one region, unless it takes both to make N.
    fn heeds_case(&self) -> bool {
        distinct(&self.symbols(), true).len() == self.width()
    }

    fn kinds(&self) -> Vec<Span<'t>> {
        distinct(&self.symbols(), self.heeds_case())
    }

    fn is_square(&self) -> bool {
        !self.rows.is_empty() && self.rows.iter().all(|row| row.len() == self.rows.len())
    }

    fn is_exact(&self) -> bool {
        self.is_square() && self.kinds().len() == self.width()
    }

    fn is_wanted(&self, is_told: bool) -> bool {
        let (width, kinds) = (self.width(), self.kinds());
        let is_drawn =
            |it: &&Span| it.text.chars().all(|it| is_symbol(it) && !it.is_alphanumeric());
        let symbols = self.symbols();
        let own_kinds = kinds.iter().filter(|&&it| !is_squares(it)).count();
        let are_numbers = kinds.iter().all(|it| it.number().is_some());
        let is_about_square =
            self.rows.len().abs_diff(width) <= 2 && (!self.is_flat || self.is_square());
        if width == 0
            || width > LARGEST_CONSIDERED
            || 3 * symbols.iter().filter(is_drawn).count() > symbols.len()
        {
            return false;
        }
        if is_told
            && is_about_square
            && (self.is_square() || self.rows.len() > 1)
            && (own_kinds > 0 || are_numbers || self.is_exact())
        {
            return true;
        }
        // The lines of a list of solutions hold each number once.
        let is_permutation = |row: &Vec<Cell>| {
            distinct(&Vec::from_iter(row.iter().map(|it| it.symbol)), true).len() == row.len()
        };
        let is_likely = match are_numbers {
            true if self.is_exact() && !self.is_flat => !self.rows.iter().all(is_permutation),
            true => self.has_patches(),
            false => self.has_patches() || kinds.len().abs_diff(width) <= 1,
        };
        width >= SMALLEST_REGIONS
            && is_about_square
            && is_likely
            && kinds.len() > 2
            && 2 * own_kinds >= kinds.len()
            && (own_kinds > 1)
    }

    /// Whether it is a flat list whose name or notation says that its numbers are squares.
    fn is_pairs(&self, list: &List) -> bool {
        let is_of_squares = list.role.is_some_and(|it| it != Role::Rows)
            || list.table.rows().all(|row| row.len() == 2) && list.origin.is_some();
        is_of_squares
            && (self.is_flat || self.width() < SMALLEST_REGIONS)
            && self.symbols().iter().all(|it| it.number().is_some())
    }

    /// Where every region is in one piece, half of all neighbours are alike. In lists of pairs or of
    /// solutions, few neighbours within a row are.
    fn has_patches(&self) -> bool {
        let are_alike =
            |(first, second): &(&Cell, &Cell)| is_same(first.symbol, second.symbol, false);
        let across = self.rows.iter().flat_map(|row| row.iter().zip(&row[1..]));
        let down = self.rows.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
        let pairs = across.clone().count();
        let [across, down] = [across.filter(are_alike).count(), down.filter(are_alike).count()];
        pairs > 0 && 4 * across >= pairs && 5 * (across + down) >= 4 * pairs
    }

    /// `is_overruled` says that the options give the stars to a line, whatever the text does.
    fn read(
        &self,
        record: &Record,
        is_told: bool,
        is_overruled: bool,
    ) -> Result<Parsed, TextError> {
        self.check_shape()?;
        let symbols = self.symbols();
        let is_slip = |it: &&Span| {
            it.text.is_empty()
                || it.text.contains([char::REPLACEMENT_CHARACTER, '?', '"'])
                || it.text.starts_with(['*', '.', '-', '_'])
                || it.text == "#"
        };
        if let Some(slip) = symbols.iter().find(is_slip) {
            return slip.unexpected("a region, such as a letter, a number or a colour");
        }
        let regions = numbering::regions(&symbols, self.heeds_case())?;
        if !is_told {
            self.check_region_count()?;
        }
        let per = match stars_under_size(record, regions.shape(), symbols[0])? {
            _ if is_overruled => None,
            Some(count) => Some(parse_per(count.text).or_else(|cause| count.fail(cause))?),
            None => record.stars_per_line()?,
        };
        let mut board = Parsed::of_regions("Grid of regions", regions, per, symbols[0].start);
        for (square, cell) in board.shape.squares().zip(self.rows.iter().flatten()) {
            match cell.suffix {
                Some('*') => board.pins.push(square),
                Some(_) => board.blocked.push(square),
                None => {}
            }
        }
        Ok(board)
    }

    fn check_shape(&self) -> Result<(), TextError> {
        let width = self.width();
        let start = self.rows[0][0].symbol;
        if width > MAX_STARS_SIDE as usize {
            return start.fail(PuzzleError::StarsSize);
        }
        if let Some((nth, row)) = (1..).zip(&self.rows).find(|(_, row)| row.len() != width) {
            let squares = counted(row.len(), "square");
            return row[0]
                .symbol
                .fail(format!("row {nth} of the regions has {squares}, not {width}"));
        }
        if self.rows.len() != width {
            let rows = counted(self.rows.len(), "row");
            return start
                .fail(format!("a board of stars is square, but this has {rows} of {width}"));
        }
        Ok(())
    }

    /// A slip of the finger makes a region of one square, so the rarest symbol is the one to show.
    fn check_region_count(&self) -> Result<(), TextError> {
        let (size, kinds) = (self.width(), self.kinds());
        let cause =
            format!("a board of {size}×{size} needs {size} regions, but this has {}", kinds.len());
        let symbols = self.symbols();
        let area =
            |&&symbol: &&Span| symbols.iter().filter(|&&it| is_same(it, symbol, false)).count();
        match kinds.iter().rev().min_by_key(area) {
            Some(rarest) if kinds.len() > size => {
                rarest.fail(format!("{cause}, of which {} is the smallest", Quoted(rarest.text)))
            }
            _ if kinds.len() < size => symbols[0].fail(cause),
            _ => Ok(()),
        }
    }
}

/// Checks the size that the record gives. Above the regions, N or `N N` may have a further number
/// after it, which is the stars to a line.
fn stars_under_size<'a>(
    record: &Record<'a>,
    shape: Shape,
    grid: Span,
) -> Result<Option<Span<'a>>, TextError> {
    let is_size = |it: &&Span| it.number() == Some(shape.rows) || sides(it.text) == Some(shape);
    let sizes = record.sizes.iter().take(2).take_while(is_size).count();
    let wrong = || {
        grid.fail(format!(
            "the size that is given is not that of the regions, which have {} rows",
            shape.rows
        ))
    };
    match record.sizes[sizes..] {
        [] if record.shape()?.is_some_and(|it| it != shape) => wrong(),
        [] => Ok(None),
        [count] if sizes > 0 => Ok(Some(count)),
        _ => wrong(),
    }
}

/// The line above a grid whose letters alone would be read as another puzzle, or as none.
pub(super) fn write_heading(regions: &Regions, is_per_evident: bool) -> Option<String> {
    let size = regions.shape().rows as usize;
    let is_evident = size >= SMALLEST_REGIONS && regions.used().count() == size && is_per_evident;
    (regions.per_house() > 1 || !is_evident).then(|| format!("per: {}", regions.per_house()))
}

/// The letters alone if that is all there is to show. Otherwise they stand apart, with `*` after that
/// of a star and `#` after that of a blocked square. With no placement, the stars are the pins.
pub(super) fn draw(puzzle: &Puzzle, regions: &Regions, placement: Option<&Placement>) -> String {
    if placement.is_none() && puzzle.listed() == 0 {
        return write_rows(regions, "\n") + "\n";
    }
    let mut text = String::new();
    for square in regions.shape().squares() {
        let has_star = placement.map_or_else(|| puzzle.is_pinned(square), |it| it.contains(square));
        text.push(regions.at(square).letter());
        text += match (has_star, puzzle.blocked().contains(square)) {
            (true, _) => "* ",
            (false, true) => "# ",
            (false, false) => "  ",
        };
        if square.column + 1 == regions.shape().columns {
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
    }
    text
}
