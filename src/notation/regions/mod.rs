//! A table whose every cell names its region, by a letter, a number, a colour or anything else.
//!
//! N rows of N cells of N kinds are hardly ever anything but regions, and nor are N² such cells in a
//! row. What only comes near to that is taken too, so that its fault is named.

mod grid;

use self::grid::{Grid, grids};
use super::board::numbering::{self, is_same, write_rows};
use super::board::{Boards, Parsed};
use super::definition::{Notation, Reader};
use super::record::names::{Role, Setting};
use super::record::{List, Record, squares};
use super::rules::{parse_per, sides};
use super::table::Row;
use super::table::likeness::SMALLEST_REGIONS;
use super::text::{Quoted, Span, TextError};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Piece, Placement, Puzzle, PuzzleError, Regions, Shape};
use crate::words::counted;

pub static NOTATION: Notation =
    Notation { id: "regions", name: "Regions", reader: Some(Reader::Tables(read)), writer: None };

pub(super) fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let options = boards.options;
    let are_expected =
        options.piece == Piece::Star || options.is_from(NOTATION.id) || record.expects_regions();
    let is_told = |list: &List| {
        list.role.is_none() && are_expected || list.name.is_some_and(|it| it.is("regions"))
    };
    let is_regions = |list: &List| {
        let Some(grid) = grids(&list.table).next() else { return false };
        let is_wanted = is_told(list) && grid.could_be_regions() || grid.looks_like_regions(list);
        is_wanted && !grid.is_drawing() && !grid.is_pairs(list)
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

impl Grid<'_> {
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
