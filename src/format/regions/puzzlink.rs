//! The addresses of puzz.link's Star Battle: `starbattle/COLUMNS/ROWS/STARS/BORDERS`.
//!
//! Each digit of base 32 holds five bits, the highest first, and a set bit is a border. Those between
//! columns come first, row by row, and are padded to a whole digit. Those between rows follow.

use crate::format::draft::Draft;
use crate::format::rules::parse_per;
use crate::format::text::{Quoted, Span, TextError, is_quote, is_space, whole_number};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{PuzzleError, Region, Regions, Shape, Square};
use crate::words::counted;

const SITE: &str = "https://puzz.link/p?";

/// The editor has an address of its own.
const NAMES: [&str; 2] = ["starbattle/", "starbattle_edit/"];

/// What follows the puzzle's name, if the line holds such an address.
pub fn find(head: Span) -> Option<Span> {
    NAMES.into_iter().find_map(|name| {
        let (before, rest) = head.text.split_once(name)?;
        let is_address = before.ends_with('?') || before.trim().is_empty();
        let fields = head.from(head.end() - rest.len());
        is_address
            .then(|| fields.before(|it| is_space(it) || is_quote(it) || "<>)]`|&#,".contains(it)))
    })
}

pub fn read(fields: Span) -> Result<Draft, TextError> {
    let fields = Span { text: fields.text.trim_end_matches(['.', '!', '?', ';']), ..fields };
    let (columns, rows, stars, borders) = match Vec::from_iter(fields.split(|it| it == '/'))[..] {
        [columns, rows, stars, borders] => (columns, rows, stars, borders),
        [columns, rows, stars] => (columns, rows, stars, fields.from(fields.end())),
        _ => return fields.fail("expected starbattle/COLUMNS/ROWS/STARS/BORDERS"),
    };
    let is_side = |size: &u32| (1..=MAX_STARS_SIDE).contains(size) && rows.text == columns.text;
    let Some(size) = whole_number(columns.text).filter(is_side) else {
        return columns.fail(PuzzleError::StarsSize);
    };
    let per = parse_per(stars.text).or_else(|cause| stars.fail(cause))?;
    let Some(squares) = areas(Shape::square(size), &read_borders(borders, size)?) else {
        return borders.fail(format!("a board has {MAX_STARS_SIDE} regions at most"));
    };
    let mut draft = Draft::new("Address of puzz.link");
    draft.set_regions(Regions::new(size, squares, 1).or_else(|error| columns.fail(error))?);
    draft.per = Some(per);
    Ok(draft)
}

/// The pairs of neighbours that have a border between them.
fn read_borders(digits: Span, size: u32) -> Result<Vec<[Square; 2]>, TextError> {
    let places = places(Shape::square(size));
    let mut values = Vec::new();
    for (at, digit) in digits.text.char_indices() {
        let Some(value) = digit.to_digit(32) else {
            let found = Quoted(&digits.text[at..at + digit.len_utf8()]);
            return digits
                .from(digits.start + at)
                .fail(format!("a border is a digit from 0 to v, not {found}"));
        };
        values.push(value);
    }
    let groups = places.iter().flat_map(|pairs| pairs.chunks(5));
    let wanted = groups.clone().count();
    if values.len() != wanted {
        let wanted = counted(wanted, "digit");
        return digits.fail(format!(
            "the borders of the {size}×{size} board take {wanted}, not {}",
            values.len()
        ));
    }
    let mut borders = Vec::new();
    for (group, value) in groups.zip(values) {
        borders.extend(
            (0..).zip(group).filter(|(nth, _)| value & 16 >> nth != 0).map(|(_, &pair)| pair),
        );
    }
    Ok(borders)
}

/// Whether the borders alone give back the regions, which they do if each is in one piece.
pub fn can_hold(regions: &Regions) -> bool {
    let [across, down] = places(regions.shape());
    let is_border = |&[first, second]: &[Square; 2]| regions.at(first) != regions.at(second);
    let borders = Vec::from_iter(across.into_iter().chain(down).filter(is_border));
    let last = areas(regions.shape(), &borders).and_then(|squares| squares.into_iter().max());
    last.is_some_and(|Region(last)| usize::from(last) + 1 == regions.used().count())
}

pub fn write(regions: &Regions) -> String {
    let size = regions.shape().rows;
    let mut address = format!("{SITE}{}{size}/{size}/{}/", NAMES[0], regions.per_house());
    for group in places(regions.shape()).iter().flat_map(|pairs| pairs.chunks(5)) {
        let bit = |(nth, &[first, second]): (u32, &[Square; 2])| {
            if regions.at(first) == regions.at(second) { 0 } else { 16 >> nth }
        };
        address.extend(char::from_digit((0..).zip(group).map(bit).sum(), 32));
    }
    address + "\n"
}

/// Where borders can be: between the columns, and between the rows.
fn places(shape: Shape) -> [Vec<[Square; 2]>; 2] {
    [(0, 1), (1, 0)].map(|(down, right)| {
        let pairs = shape.squares().map(|it| [it, Square::new(it.row + down, it.column + right)]);
        pairs.filter(|&[_, next]| shape.contains(next)).collect()
    })
}

/// The area that each square lies in, numbered in reading order. None if there are too many.
fn areas(shape: Shape, borders: &[[Square; 2]]) -> Option<Vec<Region>> {
    let mut areas = vec![None; shape.area() as usize];
    let mut unused = (0..MAX_STARS_SIDE as u8).map(Region);
    for first in shape.squares() {
        if areas[shape.index(first)].is_some() {
            continue;
        }
        let area = unused.next()?;
        let mut pending = vec![first];
        while let Some(square) = pending.pop() {
            if areas[shape.index(square)].replace(area).is_none() {
                let is_joined =
                    |&next: &Square| !borders.contains(&[square.min(next), square.max(next)]);
                pending.extend(shape.beside(square).filter(is_joined));
            }
        }
    }
    areas.into_iter().collect()
}
