//! The files that puzz.link saves. After `pzprv3` and `starbattle` come the rows, the columns, the stars
//! to a line and the number of regions, then each square's region, and then the player's marks. In an
//! address, slashes stand for the line ends.

use percent_encoding::percent_decode_str;

use super::board::{Found, Parsed, ReadOptions, numbering};
use super::definition::{Notation, Reader};
use super::rules::parse_per;
use super::text::{Quoted, Span, TextError, after, is_space};
use crate::puzzle::PuzzleError;
use crate::puzzle::limits::MAX_STARS_SIDE;

pub static NOTATION: Notation =
    Notation { id: "pzprv3", name: "pzprv3", reader: Some(Reader::Board(read)), writer: None };

/// In bytes. The largest board takes less, even with its spaces escaped.
const LONGEST: usize = 20_000;

fn read(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    let head = text.head();
    let is_file = after("pzprv3", head.skip(is_space).text).is_some();
    let in_address = head.text.find("pzprv3").filter(|&at| head.text[..at].ends_with(['?', '&']));
    let board = if is_file {
        // The marks and the history that follow are no part of the puzzle.
        let next =
            text.text.match_indices("pzprv3").map(|(at, _)| at).find(|&at| at >= head.text.len());
        let file = text.prefix(next.unwrap_or(text.text.len()));
        *text = text.from(file.end());
        read_file(file.prefix(LONGEST))?
    } else if let Some(at) = in_address {
        let address = text.from(head.start + at).before(is_space);
        *text = text.from(address.end());
        let file = percent_decode_str(address.prefix(LONGEST).text).decode_utf8_lossy();
        Parsed {
            offset: address.start,
            ..read_file(Span::whole(&file)).or_else(|error| address.fail(error))?
        }
    } else {
        return Ok(None);
    };
    Ok(Some(board.into()))
}

fn read_file(file: Span) -> Result<Parsed, TextError> {
    let mut words = file.split(|it| is_space(it) || it == '/').skip(1);
    let mut next = || words.next().unwrap_or(file.from(file.end()));
    let [puzzle, rows, columns, stars, count] = [(); 5].map(|()| next());
    if !puzzle.is("starbattle") {
        return puzzle
            .fail(format!("this file holds a puzzle of {}, not starbattle", Quoted(puzzle.text)));
    }
    let is_side = |size: &u32| (1..=MAX_STARS_SIDE).contains(size) && rows.text == columns.text;
    let Some(size) = rows.number().filter(is_side) else {
        return rows.fail(PuzzleError::StarsSize);
    };
    let per = parse_per(stars.text).or_else(|cause| stars.fail(cause))?;
    let cells = Vec::from_iter((0..size * size).map(|_| next()));
    if let Some(cell) =
        cells.iter().find(|it| it.number().is_none() || it.number() >= count.number())
    {
        return cell.unexpected(&format!("the number of a region, below {}", Quoted(count.text)));
    }
    let mark = next();
    if mark.number().is_some() {
        return mark.fail("there are more regions listed than the board has squares");
    }
    Ok(Parsed::of_regions(
        "File of puzz.link",
        numbering::regions(&cells, false)?,
        Some(per),
        file.start,
    ))
}
