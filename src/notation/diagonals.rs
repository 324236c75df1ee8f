//! The blocked diagonals of CSPLib's problem 79. Rows and columns count from 0. `[k, 1]` is where
//! row + column = k, and `[k, 0]` where row − column = k − (N − 1).

use super::board::{Boards, Parsed};
use super::definition::{Notation, Reader};
use super::named_lists;
use super::record::names::Role;
use super::record::{Record, squares};
use super::text::{Span, TextError};
use crate::puzzle::{Direction, Shape, Stretch};
use crate::words::grouped;

pub static NOTATION: Notation = Notation {
    id: "diagonals",
    name: "Diagonals",
    reader: Some(Reader::Tables(read)),
    writer: None,
};

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let Some(list) = record.take_only(Role::Diagonals)? else {
        return Ok(());
    };
    let place = list.place();
    let shape = named_lists::shape(record, place, boards.options)?;
    if shape.rows != shape.columns {
        return place.fail(format!("diagonals need a square board, not {shape}"));
    }
    let pairs = squares::pairs_of(&list)?;
    let listed = pairs.len();
    squares::check_count(record, listed)?;
    // A published file stands for a board for each number of leading diagonals.
    let wanted = boards.options.diagonals.map_or(listed, |it| it as usize);
    if wanted > listed {
        return place
            .fail(format!("{} diagonals are asked for, but {listed} listed", grouped(wanted)));
    }
    let diagonals =
        pairs.take(wanted).map(|pair| read_one(pair, shape)).collect::<Result<_, _>>()?;
    let mut board = Parsed { diagonals, ..Parsed::new("CSPLib diagonals", shape, place.start) };
    squares::add(record, &mut board)?;
    boards.add(board);
    Ok(())
}

/// With rows and columns from 0, a rising diagonal's number is row + column, and a falling one's is
/// row − column + N − 1.
fn read_one([number, direction]: [Span; 2], shape: Shape) -> Result<Stretch, TextError> {
    let last = 2 * (shape.rows - 1);
    match (direction.number(), number.number()) {
        (None | Some(2..), _) => direction.unexpected("the diagonal's direction, 0 or 1"),
        (_, None) => number.unexpected("the diagonal's number"),
        (_, Some(found)) if found > last => {
            number.fail(format!("there is no diagonal {found}: they run from 0 to {last}"))
        }
        (Some(0), Some(found)) => Ok(Stretch::line(shape, Direction::Falling, last - found)),
        (_, Some(found)) => Ok(Stretch::line(shape, Direction::Rising, found)),
    }
}
