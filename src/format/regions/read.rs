//! Tells a grid of regions from the other things that lines of letters and numbers can be, and reads it.
//!
//! N rows of N cells with N different symbols are hardly ever anything else. What only comes near to
//! that is taken too, so that its fault is named, if equal cells lie side by side as in regions.

use super::cells::{self, Cell, Row};
use super::numbering::{distinct, is_same, number};
use crate::format::draft::Draft;
use crate::format::heading::{Heading, bare_size};
use crate::format::text::{Quoted, Span, TextError, whole_number};
use crate::format::{ReadOptions, grid};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Piece, PuzzleError, Regions};
use crate::words::counted;

/// Smaller grids are too easily something else, and but for 1×1 they have no solution.
pub const SMALLEST_EVIDENT: usize = 4;

pub struct Grid<'a> {
    rows: Vec<Row<'a>>,
    /// Whether the piece is known to be a star, so that any number of regions will do.
    is_told: bool,
}

/// The grid that starts on the first line, or below its size or the names of its columns.
pub fn find<'a>(text: Span<'a>, heading: &Heading, options: &ReadOptions) -> Option<Grid<'a>> {
    let is_told = heading.names_stars || heading.per.is_some() || options.piece == Piece::Star;
    let size = bare_size(text.head());
    let sized = size.and_then(|size| {
        let grid = Grid::new(&cells::rows(text.after_line()), is_told)?;
        (size.number() == Some(grid.width() as u32) && grid.is_wanted()).then_some(grid)
    });
    if sized.is_some() || text.head().is_blank() {
        return sized;
    }
    let rows = cells::rows(text);
    let grid = Grid::new(&rows, is_told)?;
    if grid.is_exact() {
        return grid.is_wanted().then_some(grid);
    }
    match Grid::new(&rows[1..], is_told).filter(|below| below.is_exact() && below.is_wanted()) {
        Some(below) if counts_up(rows[0].cells.iter()) => Some(below),
        // A title may be as long as a row.
        Some(below) if !below.knows(&rows[0]) && !has_runs(&rows[0]) => None,
        _ => grid.is_wanted().then_some(grid),
    }
}

impl<'a> Grid<'a> {
    /// As many rows as the first has cells, and any more of the same sort that are no board of their own.
    fn new(rows: &[Row<'a>], is_told: bool) -> Option<Self> {
        let width = rows.first()?.cells.len();
        let (own, below) = rows.split_at(width.min(rows.len()));
        let mut grid = Self { rows: own.to_vec(), is_told };
        if !grid.is_exact()
            && let Some(unlabelled) = grid.without_labels()
        {
            return Some(unlabelled);
        }
        let is_as_wide = |row: &Row| row.cells.len() == width;
        let has_next_board = below.get(..width).is_some_and(|rows| rows.iter().all(is_as_wide));
        if !has_next_board {
            let extra = below.iter().take_while(|row| is_as_wide(row) && grid.knows(row)).count();
            grid.rows.extend_from_slice(&below[..extra]);
        }
        Some(grid)
    }

    /// The board that is left if the first column only names the rows.
    fn without_labels(&self) -> Option<Self> {
        let rows = self.rows.get(..self.width() - 1)?;
        if !counts_up(rows.iter().map(|row| &row.cells[0])) {
            return None;
        }
        let rows = rows.iter().map(|row| Row { cells: row.cells[1..].to_vec(), ..*row });
        Some(Self { rows: rows.collect(), ..*self }).filter(Self::is_exact)
    }

    fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    fn symbols(&self) -> Vec<Span<'a>> {
        self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.symbol).collect()
    }

    /// `a` and `A` are one region, unless it takes both to make N.
    fn heeds_case(&self) -> bool {
        distinct(&self.symbols(), true).len() == self.width()
    }

    fn region_count(&self) -> usize {
        distinct(&self.symbols(), self.heeds_case()).len()
    }

    fn knows(&self, row: &Row) -> bool {
        let known = distinct(&self.symbols(), false);
        row.cells.iter().all(|cell| known.iter().any(|&it| is_same(it, cell.symbol, false)))
    }

    fn is_exact(&self) -> bool {
        let width = self.width();
        self.rows.len() == width
            && self.rows.iter().all(|row| row.cells.len() == width)
            && self.region_count() == width
    }

    fn is_wanted(&self) -> bool {
        if self.is_told {
            let goes_on = self.rows.get(1).is_some_and(|row| row.cells.len() == self.width());
            return self.is_exact() || goes_on || self.has_patches();
        }
        if self.width().min(self.rows.len() + 1) < SMALLEST_EVIDENT {
            return false;
        }
        let symbols = distinct(&self.symbols(), false);
        let is_foreign = |symbol: &Span| !symbol.text.chars().all(grid::is_known);
        let is_letter = |symbol: &Span| is_foreign(symbol) && !symbol.has_digit();
        symbols.len() >= SMALLEST_EVIDENT
            && symbols.iter().any(is_foreign)
            && (self.has_patches() || self.is_exact() && symbols.iter().any(is_letter))
    }

    /// Where every region is in one piece, half of all neighbours are alike. In lists of pairs or of
    /// solutions, few neighbours within a row are.
    fn has_patches(&self) -> bool {
        let are_alike =
            |(first, second): &(&Cell, &Cell)| is_same(first.symbol, second.symbol, false);
        let across = self.rows.iter().flat_map(|row| row.cells.iter().zip(&row.cells[1..]));
        let down = self.rows.windows(2).flat_map(|rows| rows[0].cells.iter().zip(&rows[1].cells));
        let pairs = across.clone().count();
        let [across, down] = [across.filter(are_alike).count(), down.filter(are_alike).count()];
        pairs > 0 && self.rows.len() > 1 && 4 * across >= pairs && 5 * (across + down) >= 4 * pairs
    }

    /// Moves `text` past the grid.
    pub fn read(&self, text: &mut Span, heading: &Heading) -> Result<Draft, TextError> {
        self.check_shape(heading)?;
        let symbols = self.symbols();
        let squares = number(&symbols, self.heeds_case())?;
        if !self.is_told {
            self.check_region_count()?;
        }
        let regions = Regions::new(self.width() as u32, squares, 1);
        let mut draft = Draft::new("Grid of regions");
        draft.set_regions(regions.or_else(|error| symbols[0].fail(error))?);
        draft.per = heading.stars_per_line()?;
        draft.offset = symbols[0].start;
        for (square, cell) in draft.shape.squares().zip(self.rows.iter().flat_map(|row| &row.cells))
        {
            if let Some(role) = cell.role {
                draft.add(role, square, cell.symbol.start)?;
            }
        }
        let closes = |it| cells::is_separator(it) && !"[{(".contains(it);
        *text = text.from(self.rows[self.width() - 1].end).skip(closes);
        Ok(draft)
    }

    fn check_shape(&self, heading: &Heading) -> Result<(), TextError> {
        let start = |row: &Row<'a>| row.cells[0].symbol;
        if self.width() > MAX_STARS_SIDE as usize {
            return start(&self.rows[0]).fail(PuzzleError::StarsSize);
        }
        // The first row may be the one at fault.
        let is_common = |width: &usize| {
            2 * self.rows.iter().filter(|row| row.cells.len() == *width).count() > self.rows.len()
        };
        let widths = self.rows.iter().map(|row| row.cells.len());
        let width = widths.clone().find(is_common).unwrap_or(self.width());
        if let Some((nth, row)) = (1..).zip(&self.rows).find(|(_, row)| row.cells.len() != width) {
            let squares = counted(row.cells.len(), "square");
            return start(row).fail(format!("row {nth} of the regions has {squares}, not {width}"));
        }
        if self.rows.len() != width {
            let rows = counted(self.rows.len(), "row");
            let cause = format!("a board of stars is square, but this has {rows} of {width}");
            return start(&self.rows[0]).fail(cause);
        }
        match heading.size {
            Some(size) if size.number() != Some(width as u32) => {
                size.span.fail(format!("N is not the size of the regions, which have {width} rows"))
            }
            _ => Ok(()),
        }
    }

    /// A slip of the finger makes a region of one square, so the rarest symbol is the one to show.
    fn check_region_count(&self) -> Result<(), TextError> {
        let [size, count] = [self.width(), self.region_count()];
        let cause = format!("a board of {size}×{size} needs {size} regions, but this has {count}");
        let symbols = self.symbols();
        let area =
            |&symbol: &Span| symbols.iter().filter(|&&it| is_same(it, symbol, false)).count();
        match distinct(&symbols, false).into_iter().rev().min_by_key(area) {
            Some(rarest) if count > size => {
                rarest.fail(format!("{cause}, of which {} is the smallest", Quoted(rarest.text)))
            }
            _ if count < size => symbols[0].fail(cause),
            _ => Ok(()),
        }
    }
}

/// Whether half of the cells repeat the one before, as those of a word do not.
fn has_runs(row: &Row) -> bool {
    let repeats = row.cells.windows(2).filter(|it| is_same(it[0].symbol, it[1].symbol, false));
    2 * repeats.count() >= row.cells.len()
}

/// Whether the cells are labels: `1 2 3 4` or `A B C D`.
fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell<'a>>) -> bool {
    let value = |cell: &Cell| {
        whole_number(cell.symbol.text).or(cell.symbol.text.chars().next().map(u32::from))
    };
    let values = Vec::from_iter(cells.filter_map(value));
    values.len() >= SMALLEST_EVIDENT && values.is_sorted_by(|first, second| first + 1 == *second)
}
