//! Every solver against brute force.

use super::*;
use crate::format::command::parse;
use crate::puzzle::Placement;
use crate::testing::{brute_force, small_puzzles};
use crate::verify::{check_placement, check_reason};

fn solve_in_slices(puzzle: &Puzzle, method: Method, budget: u64) -> Verdict {
    let mut solver = Solver::new(puzzle, method, 0, Share::WHOLE);
    let verdict = std::iter::repeat_with(|| solver.advance(budget)).flatten().next().unwrap();
    match &verdict {
        Verdict::Solved(placement) => assert_eq!(check_placement(puzzle, placement), Ok(())),
        Verdict::Impossible(reason) => assert_eq!(check_reason(puzzle, reason), Ok(())),
    }
    verdict
}

fn solve(puzzle: &Puzzle) -> Verdict {
    solve_in_slices(puzzle, Method::Auto, u64::MAX)
}

fn solution(verdict: Verdict) -> Option<Placement> {
    match verdict {
        Verdict::Solved(placement) => Some(placement),
        Verdict::Impossible(_) => None,
    }
}

/// The columns from 1, or the reason.
fn answer(command: &str) -> String {
    match solve(&parse(command).unwrap()) {
        Verdict::Solved(it) => {
            Vec::from_iter(it.columns().iter().map(|c| (c + 1).to_string())).join(" ")
        }
        Verdict::Impossible(reason) => reason.to_string(),
    }
}

#[test]
fn small_boards_get_the_first_queens_solution() {
    for puzzle in small_puzzles(1500, 9).filter(|it| it.piece() == Piece::Queen) {
        let first = brute_force(&puzzle).into_iter().next();
        for (method, budget) in [(Method::Auto, 1), (Method::Backtrack, 1000)] {
            assert_eq!(solution(solve_in_slices(&puzzle, method, budget)), first, "{puzzle:?}");
        }
    }
}

#[test]
fn rooks_stand_as_close_to_the_diagonal_as_they_can() {
    let cost = |placement: &Placement| {
        let distances = || placement.squares().map(|it| it.row.abs_diff(it.column));
        (distances().sum::<u32>(), distances().filter(|&it| it > 0).count())
    };
    for puzzle in small_puzzles(1500, 7).filter(|it| it.piece() == Piece::Rook) {
        let least = brute_force(&puzzle).iter().map(cost).min();
        assert_eq!(solution(solve(&puzzle)).as_ref().map(cost), least, "{puzzle:?}");
    }
}

#[test]
fn the_documented_answers_hold() {
    assert_eq!(answer("nqueen 1 0"), "1");
    assert_eq!(answer("nqueen 8 0"), "1 5 8 6 3 7 2 4");
    assert_eq!(answer("nqueen 7 2 1 1 7 7"), "2 4 1 7 5 3 6");
    assert_eq!(answer("nrook 7 1 1 1"), "2 1 3 4 5 6 7");
}

#[test]
fn the_simplest_reason_is_given() {
    assert_eq!(answer("nqueen 3 0"), "3 queens never fit on a 3×3 board, even an open one.");
    assert_eq!(
        answer("nqueen 8 0 --pin 1,1 --pin 2,5 --pin 4,4"),
        "The pins on row 1, column 1 and on row 4, column 4 attack each other."
    );
    assert_eq!(answer("nrook 3 3 1 2 2 2 3 2"), "Every square of column 2 is blocked.");
    assert_eq!(
        answer("nrook 5 8 1 1 2 1 3 1 4 1 1 2 2 2 3 2 4 2"),
        "The 2 pieces of columns 1 and 2 can only stand in row 5."
    );
}
