//! A wrong "impossible" is the worst fault, so each refutation is held to brute force, to planted
//! solutions, and to the verifier.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;
use crate::classic::solve::queens::Backtrack;
use crate::classic::solve::{Matching, Solver};
use crate::puzzle::{Classic, Piece, Sums};
use crate::search::Tuning;
use crate::testing::{all_squares, classic, finish, random_diagonals, random_puzzle};
use crate::verify::{check_placement, check_reason};

/// None if the rows and columns alone fail, or it is undecided after some work.
fn decide(puzzle: &Classic, work: u64) -> Option<Verdict> {
    let board = Board::new(puzzle, Tuning::Brief).ok()?;
    finish(Matching::new(board.clone())).ok()?;
    let verdict = Diagonals::new(board.into(), 0).advance(work)??;
    match &verdict {
        Verdict::Solved(placement) => assert_eq!(check_placement(puzzle, placement), Ok(())),
        Verdict::Impossible(reason) => {
            assert_eq!(check_reason(puzzle, reason), Ok(()), "{puzzle:?}")
        }
    }
    Some(verdict)
}

fn drawn(size: u32, is_blocked: impl Fn(u32, u32) -> bool) -> Classic {
    let blocked = Vec::from_iter(all_squares(size).filter(|it| is_blocked(it.row, it.column)));
    Classic::new(Piece::Queen, size, &blocked, &[]).unwrap()
}

/// Excluded diagonals, tiles, a blocked rectangle or noise, a third of them with a pin.
fn mixed_puzzles(
    count: u64,
    sizes: std::ops::RangeInclusive<u32>,
) -> impl Iterator<Item = Classic> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(sizes.clone());
        let [a, b, c, d] = [(); 4].map(|()| rng.u32(1..=size / 2 + 1));
        let puzzle = match seed % 5 {
            0 | 1 => random_diagonals(&mut rng, size, size / 2 + a),
            2 => drawn(size, |row, column| ((row + c) / a + (column + d) / b) % 2 == 1),
            3 => drawn(size, |row, column| {
                (c - 1..c + a).contains(&row) && (d - 1..d + b).contains(&column)
            }),
            _ => random_puzzle(&mut rng, Piece::Queen, size, 50, 0),
        };
        let open = Vec::from_iter(puzzle.blocked().inverted().iter());
        puzzle.with_pinned(rng.choice(open).filter(|_| seed % 3 == 0).into_iter())
    })
}

fn kind(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Impossible(Reason::Covered(_)) => "few diagonals",
        Verdict::Impossible(Reason::DualWeights(_)) => "dual weights",
        Verdict::Impossible(Reason::Sums(_)) => "sums",
        Verdict::Impossible(_) => "exhausted",
    }
}

#[test]
fn every_kind_of_verdict_agrees_with_backtracking_with_and_without_pins() {
    let mut seen = BTreeSet::new();
    for puzzle in mixed_puzzles(3000, 5..=12) {
        let Some(verdict) = decide(&puzzle, 100_000) else { continue };
        let truth = finish(Backtrack::new(Board::new(&puzzle, Tuning::Brief).unwrap()));
        assert_eq!(kind(&verdict) == "solved", kind(&truth) == "solved", "{puzzle:?}");
        seen.insert((kind(&verdict), puzzle.size() % 2, puzzle.pins().len()));
    }
    assert_eq!(seen.len(), 5 * 2 * 2, "{seen:?}");
}

/// Opens whole diagonals where it can, since a few stray squares would loosen nothing.
fn with_planted(rng: &mut Rng, size: u32) -> Classic {
    let pin = Square::new(rng.u32(..size), rng.u32(..size));
    let pinned = Classic::new(Piece::Queen, size, &[], &[pin]).unwrap();
    let Some(Verdict::Solved(planted)) =
        Solver::whole(&pinned, rng.u64(..), Tuning::Brief).advance(u64::MAX)
    else {
        panic!("any one queen can be completed from N = 7");
    };
    let diagonals = |square| {
        let [.., rising, falling] = pinned.shape().lines_through(square);
        [2 * rising, 2 * falling + 1]
    };
    let mut open = BTreeSet::from_iter(planted.squares().flat_map(diagonals));
    let spare = rng.u32(..50);
    open.extend((0..4 * size as usize).filter(|_| rng.u32(..100) < spare));
    let puzzle = drawn(size, |row, column| {
        !diagonals(Square::new(row, column)).iter().all(|it| open.contains(it))
    });
    puzzle.with_pinned(planted.squares().take(rng.usize(..3)))
}

#[test]
fn a_planted_solution_is_never_ruled_out() {
    let mut solved = 0;
    for seed in 0..3 * 52 {
        let puzzle = with_planted(&mut Rng::with_seed(seed), 9 + seed as u32 % 52);
        let verdict = decide(&puzzle, 1_000_000);
        assert!(verdict.as_ref().is_none_or(|it| kind(it) == "solved"), "{puzzle:?}");
        solved += u32::from(verdict.is_some());
    }
    assert!(solved > 60, "{solved}");
}

#[test]
fn a_reason_is_rejected_for_any_board_that_has_a_solution() {
    let mut rejected = BTreeMap::new();
    for puzzle in mixed_puzzles(600, 6..=10) {
        let Some(Verdict::Impossible(reason)) = decide(&puzzle, 100_000) else { continue };
        let one_more = puzzle.blocked().iter().map(|square| puzzle.with_opened(|it| it == square));
        let looser = one_more.chain([puzzle.with_opened(|_| true)]);
        for opened in looser.filter(|_| reason != Reason::Exhausted) {
            if let Verdict::Solved(_) =
                finish(Backtrack::new(Board::new(&opened, Tuning::Brief).unwrap()))
            {
                assert!(check_reason(&opened, &reason).is_err(), "{opened:?}");
                *rejected.entry(kind(&Verdict::Impossible(reason.clone()))).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(rejected.len(), 3, "{rejected:?}");
}

#[test]
fn true_identities_and_duals_do_not_pass_for_sums_where_a_choice_adds_up() {
    for seed in 0..40 {
        let puzzle = with_planted(&mut Rng::with_seed(seed), 9 + seed as u32 % 4);
        let open = Incidence::new(&Board::new(&puzzle, Tuning::Brief).unwrap()).unwrap();
        let Checksums { alone: [rising, falling], both } =
            Checksums::new(&open, &Identities::of(&open).unwrap()).unwrap();
        let mut rng = Rng::with_seed(seed);
        let prices = Vec::from_iter((0..open.line_count()).map(|_| rng.f64() - 0.5));
        let duals = open.named(&DualWeights::from_prices(&open, &prices).0);
        assert!(check_reason(&puzzle, &Reason::DualWeights(duals.clone().into())).is_err());
        let checksums = [rising, falling, both].map(|it| open.named(&it));
        assert!(
            check_reason(&puzzle, &Reason::Sums(Sums { checksums, duals, further: 0 }.into()))
                .is_err()
        );
    }
}

/// Tries every choice against the four equations that the arithmetic states.
#[test]
fn the_arithmetic_holds_by_itself_where_it_says_so() {
    let mut checked = 0;
    for puzzle in mixed_puzzles(1000, 6..=9) {
        let Some(Verdict::Impossible(Reason::Sums(sums))) = decide(&puzzle, 100_000) else {
            continue;
        };
        if sums.further > 0 {
            continue;
        }
        let numbers = |family: usize, offset: i64| {
            Vec::from_iter(sums.duals[family].keys().map(|&it| i64::from(it) + offset))
        };
        let [rows, columns] = [numbers(0, 1), numbers(1, 1)];
        let [down, across] = [&rows, &columns].map(|it| it.iter().sum::<i64>());
        let squares = |numbers: &[i64]| numbers.iter().map(|it| it * it).sum::<i64>();
        let choices = |all: Vec<i64>, sum: i64| {
            let subset = |bits| Vec::from_iter(crate::bits::ones(bits).map(|at| all[at as usize]));
            let sized = (0..1_u64 << all.len()).filter(|it| it.count_ones() as usize == rows.len());
            let summed = sized.map(subset).filter(|it| it.iter().sum::<i64>() == sum);
            BTreeSet::from_iter(
                summed.map(|it| (squares(&it), it.iter().filter(|&it| it & 1 == 1).count())),
            )
        };
        let falling = choices(numbers(3, 1 - i64::from(puzzle.size())), across - down);
        let total = 2 * (squares(&rows) + squares(&columns));
        for (part, odd) in choices(numbers(2, 2), across + down) {
            assert!(!falling.contains(&(total - part, odd)), "{puzzle:?}");
        }
        assert!(
            sums.arithmetic(puzzle.shape())[3]
                .contains(&format!("add up to {}", crate::words::grouped(total)))
        );
        checked += 1;
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn plain_drawings_get_their_reasons() {
    for (puzzle, expected) in [
        (drawn(32, |row, column| (row + column) % 2 == 1), "few diagonals"),
        (drawn(300, |row, column| row < 150 && column < 150), "dual weights"),
        (drawn(23, |row, column| row.abs_diff(column) < 5), "sums"),
        (drawn(25, |row, column| (row / 4 + column / 4) % 2 == 1), "sums"),
        (drawn(37, |row, column| (row / 4 + column / 4) % 2 == 1), "solved"),
        (classic("nqueen 200 0 --pin 1,1"), "solved"),
    ] {
        assert_eq!(decide(&puzzle, 100_000_000).as_ref().map(kind), Some(expected));
    }
}
