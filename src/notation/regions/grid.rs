//! Cuts a table into grids of cells, and judges whether a grid is regions.

use crate::notation::board::numbering::{distinct, is_same};
use crate::notation::record::List;
use crate::notation::record::names::Role;
use crate::notation::table::likeness::SMALLEST_REGIONS;
use crate::notation::table::symbols::{has_common_letter, is_hex_colour, is_squares, is_symbol};
use crate::notation::table::{Layout, Row, Table, labels};
use crate::notation::text::Span;
use crate::puzzle::limits::MAX_STARS_SIDE;

/// A larger table is something else. Up to this side it may be regions that are over the limit.
const LARGEST_CONSIDERED: usize = 2 * MAX_STARS_SIDE as usize;

#[derive(Clone, Copy)]
pub(super) struct Cell<'t> {
    pub symbol: Span<'t>,
    /// `*` for a star, or `#` for a blocked square.
    pub suffix: Option<char>,
}

impl<'t> Cell<'t> {
    fn new(cell: Span<'t>) -> Self {
        let suffix = cell.text.chars().skip(1).last().filter(|it| matches!(it, '*' | '#'));
        Self { symbol: cell.prefix(cell.text.len() - usize::from(suffix.is_some())), suffix }
    }
}

/// Whether it is more likely a region's name than a square of a grid of blocked squares.
fn names_a_region(cell: Span) -> bool {
    !is_squares(cell) || has_common_letter(cell.text)
}

/// The cells of a word whose every character is one.
fn spelled(word: Span<'_>) -> Vec<Cell<'_>> {
    let mut cells = Vec::<Cell>::new();
    for character in word.characters().take(4 * LARGEST_CONSIDERED.pow(2)) {
        match (character.text, cells.last_mut()) {
            ("\u{fe0f}", _) => {}
            ("*" | "#", Some(cell @ Cell { suffix: None, .. }))
                if names_a_region(cell.symbol) || cell.symbol.has_digit() =>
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
pub(super) fn grids<'t>(table: &'t Table) -> Box<dyn Iterator<Item = Grid<'t>> + 't> {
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
    let is_data = |cell: Span| !names_a_region(cell) || inner.contains(&cell.text);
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

pub(super) struct Grid<'t> {
    /// None is empty.
    pub rows: Vec<Vec<Cell<'t>>>,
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
    pub(super) fn width(&self) -> usize {
        let widths = self.rows.iter().map(Vec::len);
        let is_common =
            |width: &usize| 2 * widths.clone().filter(|it| it == width).count() > self.rows.len();
        widths.clone().take(3).find(is_common).or(widths.clone().next()).unwrap_or(0)
    }

    pub(super) fn symbols(&self) -> Vec<Span<'t>> {
        self.rows.iter().flatten().map(|cell| cell.symbol).collect()
    }

    /// `a` and `A` are one region, unless it takes both to make N.
    pub(super) fn heeds_case(&self) -> bool {
        distinct(&self.symbols(), true).len() == self.width()
    }

    pub(super) fn kinds(&self) -> Vec<Span<'t>> {
        distinct(&self.symbols(), self.heeds_case())
    }

    fn is_square(&self) -> bool {
        !self.rows.is_empty() && self.rows.iter().all(|row| row.len() == self.rows.len())
    }

    fn is_exact(&self) -> bool {
        self.is_square() && self.kinds().len() == self.width()
    }

    fn is_about_square(&self) -> bool {
        let width = self.width();
        let has_its_rows =
            if self.is_flat { self.is_square() } else { self.rows.len().abs_diff(width) <= 2 };
        (1..=LARGEST_CONSIDERED).contains(&width) && has_its_rows
    }

    fn is_numbers(&self) -> bool {
        self.rows.iter().flatten().all(|it| it.symbol.number().is_some())
    }

    /// Whether many cells are dots, crosses and the like, which name no region.
    pub(super) fn is_drawing(&self) -> bool {
        let is_drawn =
            |it: &&Span| it.text.chars().all(|it| is_symbol(it) && !it.is_alphanumeric());
        let symbols = self.symbols();
        3 * symbols.iter().filter(is_drawn).count() > symbols.len()
    }

    /// How many kinds of cell there are that a grid of blocked squares would not have.
    fn own_kinds(&self) -> usize {
        self.kinds().into_iter().filter(|&it| names_a_region(it)).count()
    }

    /// The test where the text or the user has said to expect regions.
    pub(super) fn could_be_regions(&self) -> bool {
        self.is_about_square()
            && (self.is_square() || self.rows.len() > 1)
            && (self.own_kinds() > 0 || self.is_numbers() || self.is_exact())
    }

    /// The test where nobody has.
    pub(super) fn looks_like_regions(&self, list: &List) -> bool {
        if self.width() < SMALLEST_REGIONS || !self.is_about_square() {
            return false;
        }
        let (kinds, own_kinds) = (self.kinds().len(), self.own_kinds());
        if kinds <= 2 || own_kinds <= 1 || 2 * own_kinds < kinds {
            return false;
        }
        if !self.is_numbers() {
            return self.has_patches() || kinds.abs_diff(self.width()) <= 1;
        }
        // A bare line of numbers may be pairs, and so needs patches to show that it is not.
        let may_be_pairs = self.is_flat && list.name.is_none();
        if self.is_exact() && !may_be_pairs { !self.is_solutions() } else { self.has_patches() }
    }

    /// The lines of a list of solutions hold each number once.
    fn is_solutions(&self) -> bool {
        self.rows.iter().all(|row| {
            distinct(&Vec::from_iter(row.iter().map(|it| it.symbol)), true).len() == row.len()
        })
    }

    /// Whether it is a flat list whose name or notation says that its numbers are squares.
    pub(super) fn is_pairs(&self, list: &List) -> bool {
        let is_of_squares = list.role.is_some_and(|it| it != Role::Rows)
            || list.table.rows().all(|row| row.len() == 2) && list.origin.is_some();
        is_of_squares && (self.is_flat || self.width() < SMALLEST_REGIONS) && self.is_numbers()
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
}
