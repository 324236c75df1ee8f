//! Every solver against brute force.

use fastrand::Rng;

use super::*;
use crate::puzzle::{Axis, Piece, Placement, Shape, Square, SquareSet};
use crate::testing::{all_squares, brute_force, random_puzzle, small_puzzles};
use crate::verify::{check_placement, check_reason};

fn solve_in_slices(puzzle: &Classic, method: Method, budget: u64) -> Verdict {
    let [verdict, brief] = [Tuning::Release, Tuning::Brief].map(|tuning| {
        let mut solver = Solver::new(puzzle, method, 0, Portion::WHOLE, tuning);
        std::iter::repeat_with(|| solver.advance(budget)).flatten().next().unwrap()
    });
    assert_eq!(std::mem::discriminant(&verdict), std::mem::discriminant(&brief), "{puzzle:?}");
    match &verdict {
        Verdict::Solved(placement) => assert_eq!(check_placement(puzzle, placement), Ok(())),
        Verdict::Impossible(reason) => assert_eq!(check_reason(puzzle, reason), Ok(())),
    }
    verdict
}

fn solve(puzzle: &Classic) -> Verdict {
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
    match solve(&crate::testing::classic(command)) {
        Verdict::Solved(it) => Vec::from_iter(it.columns().map(|c| (c + 1).to_string())).join(" "),
        Verdict::Impossible(reason) => reason.sentence(&crate::testing::classic(command)),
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

#[test]
fn rooks_find_the_one_way_up_a_shuffled_staircase_or_along_a_shuffled_band() {
    let size = 400;
    let mut rng = Rng::with_seed(0);
    for (width, pinned) in [(1, 0), (2, 0), (4, 0), (4, 30), (40, 0), (size, 0), (size, 30)] {
        let mut order = Vec::from_iter(0..size);
        let [rows, columns] = [(); 2].map(|()| {
            rng.shuffle(&mut order);
            order.clone()
        });
        let shuffled = |it: Square| Square::new(rows[it.row as usize], columns[it.column as usize]);
        let closed = all_squares(size).filter(|it| !(it.row..it.row + width).contains(&it.column));
        let only = Vec::from_iter((0..size).map(|step| shuffled(Square::new(step, step))));
        let blocked = Vec::from_iter(closed.map(shuffled));
        let puzzle = Classic::new(Piece::Rook, size, &blocked, &only[200..200 + pinned]).unwrap();
        let placement = solution(solve(&puzzle)).unwrap();
        assert!(only.iter().all(|&square| placement.contains(square)));
    }
}

#[test]
fn rooks_are_decided_on_thin_boards() {
    let verdicts = (0..12).map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let open = (0..500 * 15 / 2).map(|_| Square::new(rng.u32(0..500), rng.u32(0..500)));
        let blocked = SquareSet::new(Shape::square(500), &Vec::from_iter(open)).inverted();
        solution(solve(&Classic::of_sets(Piece::Rook, blocked, Default::default()).unwrap()))
    });
    assert!((2..11).contains(&verdicts.flatten().count()));
}

#[test]
fn rooks_stay_by_the_diagonal_on_a_large_board() {
    let blocked = Vec::from_iter([0, 63, 64, 500, 501, 502, 999].map(|it| Square::new(it, it)));
    let placement =
        solution(solve(&Classic::new(Piece::Rook, 1000, &blocked, &[]).unwrap())).unwrap();
    assert!(placement.squares().map(|it| it.row.abs_diff(it.column)).sum::<u32>() <= 10);
}

/// Whatever the verdict is, the verifier has checked its witness.
#[test]
fn rooks_are_decided_on_boards_wider_than_a_word() {
    let verdicts = (0..120).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(60..200);
        let puzzle = random_puzzle(&mut rng, Piece::Rook, size, 100 - 650 / size, seed as u32 % 3);
        let verdict = solve(&puzzle);
        assert_eq!(verdict, solve_in_slices(&puzzle, Method::Auto, 1));
        solution(verdict)
    });
    assert!((30..110).contains(&verdicts.flatten().count()));
}

#[test]
fn large_queens_boards_are_solved_at_every_density() {
    let mut rng = Rng::with_seed(0);
    for (size, percent, pins) in
        [(65, 0, 1), (300, 1, 2), (300, 50, 1), (300, 95, 0), (1000, 20, 1)]
    {
        let puzzle = random_puzzle(&mut rng, Piece::Queen, size, percent, pins);
        assert!(solution(solve(&puzzle)).is_some(), "N = {size}, {percent}% blocked");
    }
}

#[test]
fn a_large_board_with_a_few_free_rows_is_a_small_problem() {
    let open = solution(solve(&crate::testing::classic("nqueen 5000 0"))).unwrap();
    let (free, pins): (Vec<_>, Vec<_>) = open.squares().partition(|it| it.row % 250 == 7);
    assert!(solution(solve(&Classic::new(Piece::Queen, 5000, &[], &pins).unwrap())).is_some());
    let row = free.iter().map(|it| Square::new(7, it.column)).collect::<Vec<_>>();
    assert!(solution(solve(&Classic::new(Piece::Queen, 5000, &row, &pins).unwrap())).is_none());
}

/// The first rows are open only in the first columns: too few columns, or a 3×3 board in a corner.
#[test]
fn a_local_cause_refutes_a_huge_board() {
    const SIZE: u32 = 50_000;
    let cornered = |columns: u32, square: fn(u32, u32) -> Square| {
        let blocked = (0..3).flat_map(|row| (columns..SIZE).map(move |column| square(row, column)));
        solve(&Classic::new(Piece::Queen, SIZE, &Vec::from_iter(blocked), &[]).unwrap())
    };
    for (axis, square) in
        [(Axis::Row, Square::new as fn(_, _) -> _), (Axis::Column, |a, b| Square::new(b, a))]
    {
        let hall_set = Reason::HallSet { axis, lines: vec![0, 1, 2], reach: vec![0, 1] };
        assert_eq!(cornered(2, square), Verdict::Impossible(hall_set));
        assert_eq!(cornered(3, square), Verdict::Impossible(Reason::Exhausted));
        assert!(solution(cornered(4, square)).is_some());
    }
}
