//! The blocked diagonals of CSPLib's problem 79. Rows and columns count from 0. `[k, 1]` is where
//! row + column = k, and `[k, 0]` where row − column = k − (N − 1).

use super::board::{Boards, Diagonal, Parsed};
use super::definition::{Notation, Reader};
use super::named_lists;
use super::record::names::Role;
use super::record::{Record, squares};
use super::text::{Span, TextError};
use crate::puzzle::Slope;
use crate::words::grouped;

pub static NOTATION: Notation = Notation {
    id: "diagonals",
    name: "Diagonals",
    reader: Some(Reader::Tables(read)),
    writer: None,
};

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let Some(list) = record.take(|list| list.role == Some(Role::Diagonals)).pop() else {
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
        pairs.take(wanted).map(|pair| read_one(pair, shape.rows)).collect::<Result<_, _>>()?;
    let mut board = Parsed { diagonals, ..Parsed::new("CSPLib diagonals", shape, place.start) };
    squares::add(record, &mut board)?;
    boards.add(board);
    Ok(())
}

fn read_one([number, direction]: [Span; 2], size: u32) -> Result<Diagonal, TextError> {
    let slope = match direction.number() {
        Some(0) => Slope::Falling,
        Some(1) => Slope::Rising,
        _ => return direction.unexpected("the diagonal's direction, 0 or 1"),
    };
    let last = 2 * (size - 1);
    match number.number() {
        Some(number) if number <= last => Ok(Diagonal { number, slope }),
        Some(found) => {
            number.fail(format!("there is no diagonal {found}: they run from 0 to {last}"))
        }
        None => number.unexpected("the diagonal's number"),
    }
}
