//! The blocked diagonals of CSPLib's problem 79. Rows and columns count from 0. `[k, 1]` is where
//! row + column = k, and `[k, 0]` where row − column = k − (N − 1).

use super::text::{Kind, TextError, Token, Tokens};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Slope, Square};

#[derive(Clone, Copy)]
pub struct Diagonal {
    number: u32,
    slope: Slope,
    offset: usize,
}

/// Reads up to the bracket that closes the one just taken.
pub fn read(tokens: &mut Tokens) -> Result<Vec<Diagonal>, TextError> {
    let mut diagonals = Vec::new();
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::Close => return Ok(diagonals),
            Kind::Open => diagonals.push(read_one(tokens)?),
            _ => return token.unexpected("a diagonal such as [3, 1], or a closing bracket"),
        }
    }
}

fn read_one(tokens: &mut Tokens) -> Result<Diagonal, TextError> {
    let [number, direction, end]: [Token; 3] = [(); 3].map(|()| tokens.next());
    let offset = number.span.start;
    let Some(number) = number.number() else { return number.unexpected("the diagonal's number") };
    let slope = match direction.number() {
        Some(0) => Slope::Falling,
        Some(1) => Slope::Rising,
        _ => return direction.unexpected("the diagonal's direction, 0 or 1"),
    };
    if end.kind != Kind::Close {
        return end.unexpected("the end of the diagonal");
    }
    Ok(Diagonal { number, slope, offset })
}

/// Adds the squares of the diagonals to `blocked`. One on two of them counts twice to the limit.
pub fn block(
    diagonals: &[Diagonal],
    size: u32,
    blocked: &mut Vec<Square>,
) -> Result<(), TextError> {
    let last = size - 1;
    for &Diagonal { number, slope, offset } in diagonals {
        if number > 2 * last {
            let cause = format!("there is no diagonal {number}: they run from 0 to {}", 2 * last);
            return Err(TextError::new(offset, cause));
        }
        let rows = number.saturating_sub(last)..number.min(last) + 1;
        if blocked.len() + rows.len() > MAX_LISTED as usize {
            return Err(TextError::new(offset, PuzzleError::TooManySquares));
        }
        blocked.extend(rows.map(|row| match slope {
            Slope::Rising => Square::new(row, number - row),
            Slope::Falling => Square::new(row, row + last - number),
        }));
    }
    Ok(())
}
