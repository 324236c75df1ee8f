//! The fast searches against brute force, on boards that `auto` would leave to backtracking.

use std::sync::Arc;

use fastrand::Rng;

use super::exact::Exact;
use super::shortlist::Shortlist;
use super::{Auto, Backtrack};
use crate::classic::solve::board::Board;
use crate::puzzle::{Classic, Piece, Square};
use crate::search::{Portion, Search, Tuning, Verdict};
use crate::testing::{brute_force, random_diagonals, random_puzzle, small_puzzles};
use crate::verify::check_placement;

fn is_solved(puzzle: &Classic, mut search: impl Search<Outcome = Verdict>) -> bool {
    match search.advance(u64::MAX).unwrap() {
        Verdict::Solved(placement) => {
            assert_eq!(check_placement(puzzle, &placement), Ok(()), "{puzzle:?}");
            true
        }
        Verdict::Impossible(_) => false,
    }
}

fn check(puzzle: &Classic, board: Board, is_solvable: bool) {
    let exact = Exact::new(Arc::new(board.clone()), &Shortlist::new(&board));
    assert_eq!(is_solved(puzzle, exact), is_solvable, "{puzzle:?}");
    assert_eq!(is_solved(puzzle, Auto::new(board, 1, Portion::WHOLE)), is_solvable, "{puzzle:?}");
}

#[test]
fn small_boards_agree_with_brute_force() {
    for puzzle in small_puzzles(3000, 9).filter(|it| it.piece() == Piece::Queen) {
        if let Ok(board) = Board::new(&puzzle, Tuning::Brief) {
            check(&puzzle, board, !brute_force(&puzzle).is_empty());
        }
    }
}

#[test]
fn boards_at_the_edge_agree_with_backtracking() {
    let mut solvable = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(11..=16);
        let puzzle = match seed % 3 {
            0 => random_diagonals(&mut rng, size.min(12), size.min(12) - 1),
            pins => random_puzzle(&mut rng, Piece::Queen, size, 100 - 590 / size, pins as u32 - 1),
        };
        let board = Board::new(&puzzle, Tuning::Brief).unwrap();
        let is_solvable = is_solved(&puzzle, Backtrack::new(board.clone()));
        check(&puzzle, board, is_solvable);
        solvable += u32::from(is_solvable);
    }
    assert!((75..225).contains(&solvable), "{solvable} boards were solvable");
}

/// Backtracking cannot reach these sizes, which take the kernel's widest forms and pass beyond them.
#[test]
fn a_planted_solution_is_never_ruled_out() {
    for size in (20..90).step_by(2) {
        let mut rng = Rng::with_seed(size.into());
        let noise = random_puzzle(&mut rng, Piece::Queen, size, 100 - 330 / size, 0);
        let planted =
            super::construct::columns(size).zip(0..).map(|(column, row)| Square::new(row, column));
        let blocked = noise.blocked().edited(&[], &Vec::from_iter(planted));
        let puzzle = Classic::of_sets(Piece::Queen, blocked, Default::default()).unwrap();
        check(&puzzle, Board::new(&puzzle, Tuning::Brief).unwrap(), true);
    }
}
