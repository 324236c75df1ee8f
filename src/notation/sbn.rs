//! StarBattleLab's Star Battle Notation, such as `AA2W…`.
//!
//! Digits are of base 64. N comes twice, then the stars to a line, then `W`, or `e` if the player's marks
//! follow the borders. A border is a bit, six to a digit and the highest first, with the padding in front.
//! Those between columns come row by row, and then those between rows column by column.

use super::board::{Found, Parsed, ReadOptions, borders};
use super::definition::{Notation, Reader};
use super::rules::parse_per;
use super::text::{Span, TextError, Tokens};
use crate::puzzle::Shape;
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::words::counted;

pub static NOTATION: Notation =
    Notation { id: "sbn", name: "SBN", reader: Some(Reader::Board(read)), writer: None };

const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

fn value(digit: u8) -> Option<usize> {
    DIGITS.iter().position(|&it| it == digit)
}

/// The board starts its line, or follows `sbn=` in an address. A `~` after it starts the player's history.
fn read(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    let head = text.head();
    let start = head.text.split_once("sbn=").map_or(head, |(_, rest)| head.locate(rest));
    let word = Tokens::new(start).next().span.before(|it| it == '~');
    let [side, again, b'1'..=b'9', flag @ (b'W' | b'e'), ref rest @ ..] = *word.text.as_bytes()
    else {
        return Ok(None);
    };
    let size =
        value(side).filter(|&it| side == again && (4..=MAX_STARS_SIDE as usize).contains(&it));
    let (Some(size), Some(digits)) =
        (size, Option::<Vec<_>>::from_iter(rest.iter().copied().map(value)))
    else {
        return Ok(None);
    };
    let [across, mut down] = borders::places(Shape::square(size as u32));
    down.sort_by_key(|[square, _]| (square.column, square.row));
    let wanted = (across.len() + down.len()).div_ceil(6);
    if 2 * digits.len() < wanted {
        return Ok(None);
    }
    if digits.len() < wanted || flag == b'W' && digits.len() > wanted {
        let wanted = counted(wanted, "digit");
        return word.fail(format!(
            "the borders of the {size}×{size} board take {wanted} of SBN, not {}",
            digits.len()
        ));
    }
    let per = parse_per(&word.text[2..3]).or_else(|cause| word.fail(cause))?;
    let bits = digits[..wanted]
        .iter()
        .flat_map(|digit| (0..6).rev().map(move |nth| digit >> nth & 1 == 1));
    let padding = 6 * wanted - across.len() - down.len();
    let set = across
        .into_iter()
        .chain(down)
        .zip(bits.skip(padding))
        .filter_map(|(place, is_set)| is_set.then_some(place));
    let regions = borders::regions(size as u32, set).or_else(|cause| word.fail(cause))?;
    *text = text.after_line();
    Ok(Some(Parsed::of_regions("SBN", regions, Some(per), word.start).into()))
}
