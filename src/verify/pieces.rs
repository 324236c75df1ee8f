//! Checks placements that fall short of solving the puzzle as it stands.

use super::Flaw;
use super::lines::TakenLines;
use super::taken::TakenSquares;
use crate::puzzle::{Axis, Family, Line, Puzzle, Square};

/// Checks that the pieces, in row order, are peaceful, stand on open squares and include the pins.
pub fn check_pieces(puzzle: &Puzzle, pieces: &[Square]) -> Result<(), Flaw> {
    place(puzzle, pieces.iter().copied())?;
    match puzzle.pins().iter().find(|pin| pieces.binary_search(pin).is_err()) {
        Some(pin) => Err(Flaw::PinMissing(pin)),
        None => Ok(()),
    }
}

/// Checks that the pieces can stand beside the pins, and that each of the lines then holds one.
pub fn check_service(puzzle: &Puzzle, lines: &[Line], pieces: &[Square]) -> Result<(), Flaw> {
    let all = || puzzle.pins().iter().chain(pieces.iter().copied());
    place(puzzle, all())?;
    let mut served = Vec::from_iter(all().flat_map(|it| Axis::BOTH.map(|axis| it.line(axis))));
    served.sort_unstable();
    match lines.iter().find(|line| served.binary_search(line).is_err()) {
        Some(&line) => Err(Flaw::Empty(line)),
        None => Ok(()),
    }
}

pub(super) fn place(puzzle: &Puzzle, pieces: impl Iterator<Item = Square>) -> Result<(), Flaw> {
    match puzzle.family() {
        Family::Classic(classic) => {
            let mut taken = TakenLines::new(&classic);
            place_by(puzzle, pieces, |square| taken.take(square))
        }
        Family::General(general) => {
            let mut taken = TakenSquares::new(&general);
            place_by(puzzle, pieces, |square| taken.take(square))
        }
    }
}

/// `take` puts a piece on a square, and tells whether it is safe there.
fn place_by(
    puzzle: &Puzzle,
    pieces: impl Iterator<Item = Square>,
    mut take: impl FnMut(Square) -> bool,
) -> Result<(), Flaw> {
    for square in pieces {
        if !puzzle.shape().contains(square) {
            return Err(Flaw::OffBoard(square));
        }
        if puzzle.blocked().contains(square) {
            return Err(Flaw::Blocked(square));
        }
        if !take(square) {
            return Err(Flaw::Attacked(square));
        }
    }
    Ok(())
}

#[test]
fn each_kind_of_false_claim_is_rejected() {
    use super::check_unblocking;
    use crate::puzzle::{Piece, Placement};

    let at = Square::new;
    let puzzle =
        crate::puzzle::Classic::new(Piece::Queen, 4, &[at(1, 3), at(2, 0)], &[at(0, 1)]).unwrap();
    let with_pin = |square| check_pieces(&puzzle, &[at(0, 1), square]);
    assert_eq!(with_pin(at(3, 2)), Ok(()));
    assert_eq!(with_pin(at(3, 4)), Err(Flaw::OffBoard(at(3, 4))));
    assert_eq!(with_pin(at(1, 3)), Err(Flaw::Blocked(at(1, 3))));
    for square in [at(0, 1), at(0, 3), at(3, 1), at(1, 0), at(2, 3)] {
        assert_eq!(with_pin(square), Err(Flaw::Attacked(square)));
    }
    assert_eq!(check_pieces(&puzzle, &[at(3, 2)]), Err(Flaw::PinMissing(at(0, 1))));

    let (row, column) = (Axis::Row.line(3), Axis::Column.line(2));
    assert_eq!(check_service(&puzzle, &[row, column], &[at(3, 2)]), Ok(()));
    assert_eq!(check_service(&puzzle, &[row, column], &[at(3, 0)]), Err(Flaw::Empty(column)));

    let opening =
        |squares| check_unblocking(&puzzle, squares, &Placement::one_to_a_row(vec![1, 3, 0, 2]));
    let both = [at(1, 3), at(2, 0)];
    assert_eq!(opening(&both), Ok(()));
    assert_eq!(opening(&both[..1]), Err(Flaw::Blocked(at(2, 0))));
}
