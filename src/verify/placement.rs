use super::Flaw;
use super::lines::Seen;
use crate::puzzle::{Piece, Placement, Puzzle, Square};

/// Checks that the placement solves the puzzle, in time linear in N.
pub fn check_placement(puzzle: &Puzzle, placement: &Placement) -> Result<(), Flaw> {
    let size = puzzle.size();
    if placement.columns().len() != size as usize {
        return Err(Flaw::Count(placement.columns().len()));
    }
    let [mut columns, mut sums, mut differences] = [size, 2 * size, 2 * size].map(Seen::below);
    for square @ Square { row, column } in placement.squares() {
        if column >= size {
            return Err(Flaw::OffBoard(square));
        }
        if puzzle.blocked().contains(square) {
            return Err(Flaw::Blocked(square));
        }
        let is_safe = columns.insert(column)
            && (puzzle.piece() == Piece::Rook
                || (sums.insert(row + column) && differences.insert(size + row - column)));
        if !is_safe {
            return Err(Flaw::Attacked(square));
        }
    }
    match puzzle.pins().iter().find(|&pin| !placement.contains(pin)) {
        Some(pin) => Err(Flaw::PinMissing(pin)),
        None => Ok(()),
    }
}

#[test]
fn each_kind_of_bad_placement_is_rejected() {
    let at = Square::new;
    let check = |piece, blocked: &[Square], pins: &[Square], columns: &[u32]| {
        let puzzle = Puzzle::new(piece, 4, blocked, pins).unwrap();
        check_placement(&puzzle, &Placement::new(columns.to_vec()))
    };
    let queens = |columns: &[u32]| check(Piece::Queen, &[], &[], columns);
    let solution = [1, 3, 0, 2];

    assert_eq!(queens(&solution), Ok(()));
    assert_eq!(queens(&[1, 3, 0]), Err(Flaw::Count(3)));
    assert_eq!(queens(&[1, 3, 0, 2, 4]), Err(Flaw::Count(5)));
    assert_eq!(queens(&[1, 4, 0, 2]), Err(Flaw::OffBoard(at(1, 4))));
    assert_eq!(queens(&[1, 3, 1, 2]), Err(Flaw::Attacked(at(2, 1))));
    assert_eq!(queens(&[0, 1, 3, 2]), Err(Flaw::Attacked(at(1, 1))));
    assert_eq!(queens(&[1, 0, 3, 2]), Err(Flaw::Attacked(at(1, 0))));
    assert_eq!(check(Piece::Queen, &[at(1, 3)], &[], &solution), Err(Flaw::Blocked(at(1, 3))));
    assert_eq!(check(Piece::Queen, &[], &[at(0, 2)], &solution), Err(Flaw::PinMissing(at(0, 2))));
    assert_eq!(check(Piece::Rook, &[], &[], &[0, 1, 2, 3]), Ok(()));
    assert_eq!(check(Piece::Rook, &[], &[], &[0, 1, 1, 3]), Err(Flaw::Attacked(at(2, 1))));
}
