//! The addresses of puzz.link's Star Battle: `starbattle/COLUMNS/ROWS/STARS/BORDERS`.
//!
//! Each digit of base 32 holds five bits, the highest first, and a set bit is a border. Those between
//! columns come first, row by row, and are padded to a whole digit. Those between rows follow.

use super::board::{Found, Parsed, ReadOptions, borders};
use super::definition::{Notation, Reader, Subject, WriteError, Writer};
use super::rules::parse_per;
use super::text::{Quoted, Span, TextError};
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{PuzzleError, Shape};
use crate::words::counted;

pub static NOTATION: Notation = Notation {
    id: "puzzlink",
    name: "puzz.link",
    reader: Some(Reader::Board(read)),
    writer: Some(Writer {
        purpose: Some("An address on that site."),
        suits: |puzzle| puzzle.regions().is_some(),
        check,
        ..Writer::of(write)
    }),
};

const SITE: &str = "https://puzz.link/p?";

/// The editor and the player have addresses of their own.
const NAMES: [&str; 3] = ["starbattle/", "starbattle_edit/", "starbattle_play/"];

fn read(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    let head = text.head();
    let found = NAMES.into_iter().find_map(|name| {
        let (before, rest) = head.text.split_once(name)?;
        // Options such as `type=editor&` may come first.
        (before.ends_with(['?', '&', ';']) || before.trim().is_empty()).then(|| head.locate(rest))
    });
    let Some(rest) = found else { return Ok(None) };
    if rest.text.starts_with("v:") {
        return rest.fail("this address has puzz.link's variant flag, so its puzzle has rules that N-Pieces does not know");
    }
    // Whatever else follows is the punctuation of a sentence.
    let fields = rest.before(|it| !it.is_ascii_alphanumeric() && it != '/');
    *text = text.from(rest.before(char::is_whitespace).end());
    let (columns, rows, stars, digits) = match Vec::from_iter(fields.split(|it| it == '/'))[..] {
        [columns, rows, stars, digits] => (columns, rows, stars, digits),
        [columns, rows, stars] => (columns, rows, stars, fields.from(fields.end())),
        _ => return fields.fail("expected starbattle/COLUMNS/ROWS/STARS/BORDERS"),
    };
    let is_side = |size: &u32| (1..=MAX_STARS_SIDE).contains(size) && rows.text == columns.text;
    let Some(size) = columns.number().filter(is_side) else {
        return columns.fail(PuzzleError::StarsSize);
    };
    let per = parse_per(stars.text).or_else(|cause| stars.fail(cause))?;
    let regions = borders::regions(size, read_borders(digits, size)?.into_iter())
        .or_else(|cause| digits.fail(cause))?;
    Ok(Some(Parsed::of_regions("Address of puzz.link", regions, Some(per), fields.start).into()))
}

fn read_borders(digits: Span, size: u32) -> Result<Vec<borders::Neighbours>, TextError> {
    let places = borders::places(Shape::square(size));
    let groups = places.iter().flat_map(|pairs| pairs.chunks(5));
    let (wanted, found) = (groups.clone().count(), digits.text.len());
    if found != wanted {
        let wanted = counted(wanted, "digit");
        return digits
            .fail(format!("the borders of the {size}×{size} board take {wanted}, not {found}"));
    }
    let mut borders = Vec::new();
    for (group, digit) in groups.zip(digits.characters()) {
        let Ok(value) = u32::from_str_radix(digit.text, 32) else {
            return digit
                .fail(format!("a border is a digit from 0 to v, not {}", Quoted(digit.text)));
        };
        borders.extend(
            (0..).zip(group).filter(|(nth, _)| value & 16 >> nth != 0).map(|(_, &pair)| pair),
        );
    }
    Ok(borders)
}

fn check(Subject { puzzle, .. }: Subject) -> Result<Option<&'static str>, WriteError> {
    let lost = match puzzle.regions() {
        None => "chess pieces",
        Some(_) if puzzle.listed() > 0 => "blocked squares or pins",
        Some(regions) if regions.has_split_region() => "a region in several parts",
        Some(_) => return Ok(None),
    };
    Err(WriteError::CannotHold(NOTATION.name, lost))
}

fn write(subject: Subject) -> Result<String, WriteError> {
    let regions = subject.puzzle.regions().expect("other pieces have been refused");
    let size = regions.shape().rows;
    let mut address = format!("{SITE}{}{size}/{size}/{}/", NAMES[0], regions.per_house());
    for group in borders::places(regions.shape()).iter().flat_map(|pairs| pairs.chunks(5)) {
        let bits = (0..).zip(group).filter(|&(_, &pair)| borders::is_border(regions, pair));
        address.extend(char::from_digit(bits.map(|(nth, _)| 16 >> nth).sum(), 32));
    }
    Ok(address + "\n")
}
