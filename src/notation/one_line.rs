//! A board of stars on one line: N, `x`, the stars to a line, a full stop, and a letter for each square,
//! as in `4x1.AABBAACBDCCBDDCC`. Notes may follow another full stop.

use super::board::{Found, Parsed, ReadOptions, numbering};
use super::definition::{Notation, Reader};
use super::rules::{parse_per, sides};
use super::text::{Span, TextError, Tokens};
use crate::puzzle::PuzzleError;
use crate::puzzle::limits::MAX_STARS_SIDE;

pub static NOTATION: Notation =
    Notation { id: "one-line", name: "One line", reader: Some(Reader::Board(read)), writer: None };

fn read(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    let word = Tokens::new(text.head()).next().span;
    let mut parts = word.split(|it| it == '.');
    let (Some(header), Some(letters)) = (parts.next(), parts.next()) else { return Ok(None) };
    // A file's name, such as `8x8.txt`, has fewer letters than one row.
    let is_board = |size: &u32| {
        letters.text.len() > *size as usize
            && letters.text.chars().all(|it| it.is_ascii_alphanumeric())
    };
    let Some((size, stars)) =
        sides(header.text).map(|it| (it.rows, it.columns)).filter(|(size, _)| is_board(size))
    else {
        return Ok(None);
    };
    if !(1..=MAX_STARS_SIDE).contains(&size) {
        return header.fail(PuzzleError::StarsSize);
    }
    let per = parse_per(&stars.to_string()).or_else(|cause| header.fail(cause))?;
    let cells = Vec::from_iter(letters.characters());
    if cells.len() as u32 != size * size {
        return letters.fail(format!(
            "a board of {size}×{size} takes {} letters, not {}",
            size * size,
            cells.len()
        ));
    }
    let regions = numbering::regions(&cells, false)?;
    if regions.used().count() as u32 != size {
        return letters.fail(format!(
            "a board of {size}×{size} needs {size} regions, but this has {}",
            regions.used().count()
        ));
    }
    *text = text.after_line();
    Ok(Some(Parsed::of_regions("One line of regions", regions, Some(per), word.start).into()))
}
