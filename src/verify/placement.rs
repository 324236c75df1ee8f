use super::Flaw;
use super::pieces::place;
use crate::puzzle::{Placement, Puzzle, Square};

/// Checks that the placement solves the puzzle, in time linear in N, or in the area if it is not classic.
/// Where the goal is the most pieces, any number passes: that no more fit is a claim of its own.
pub fn check_placement(puzzle: &Puzzle, placement: &Placement) -> Result<(), Flaw> {
    if puzzle.piece_count().is_some_and(|count| placement.len() != count) {
        return Err(Flaw::Count(placement.len()));
    }
    place(puzzle, placement.squares())?;
    // With N regions, none of them overfull, each is full.
    if puzzle.regions().is_some_and(|it| it.used().count() as u32 != puzzle.shape().rows) {
        return Err(Flaw::Regions);
    }
    match puzzle.pins().iter().find(|&pin| !placement.contains(pin)) {
        Some(pin) => Err(Flaw::PinMissing(pin)),
        None => Ok(()),
    }
}

/// Checks that the placement solves the puzzle once the squares, in row order, are opened.
pub fn check_unblocking(
    puzzle: &Puzzle,
    squares: &[Square],
    solution: &Placement,
) -> Result<(), Flaw> {
    check_placement(&puzzle.with_opened(|it| squares.binary_search(&it).is_ok()), solution)
}

#[test]
fn each_kind_of_bad_placement_is_rejected() {
    use crate::puzzle::{Classic, Piece};

    let at = Square::new;
    let check = |piece, blocked: &[Square], pins: &[Square], columns: &[u32]| {
        let puzzle = Classic::new(piece, 4, blocked, pins).unwrap();
        check_placement(&puzzle, &Placement::one_to_a_row(columns.to_vec()))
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
