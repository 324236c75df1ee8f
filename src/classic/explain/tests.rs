//! Holds reasons, unblockings and the most pieces to brute force.

use fastrand::Rng;

use super::*;
use crate::classic::solve::Solver;
use crate::puzzle::{Line, Piece};
use crate::search::{Tuning, Verdict};
use crate::testing::{all_squares, brute_force, random_puzzle, small_puzzles};
use crate::verify::check_reason;

fn explainer(puzzle: &Classic, effort: u64) -> Option<Explainer> {
    match Solver::whole(puzzle, 0, Tuning::Brief).advance(u64::MAX).unwrap() {
        Verdict::Solved(_) => None,
        Verdict::Impossible(reason) => {
            Some(Explainer::new(puzzle, reason, effort, 0, Tuning::Brief))
        }
    }
}

fn explain(puzzle: &Classic) -> Option<Explanation> {
    explainer(puzzle, Explainer::EFFORT)?.advance(u64::MAX)
}

/// Small puzzles of every kind, and more queens that only a search refutes.
fn explained() -> impl Iterator<Item = (Classic, Explanation)> {
    let queens = (0..150).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = 5 + seed as u32 % 3;
        random_puzzle(&mut rng, Piece::Queen, size, 30 + seed as u32 % 40, u32::from(seed % 5 == 0))
    });
    small_puzzles(500, 7).chain(queens).filter_map(|it| explain(&it).map(|found| (it, found)))
}

/// Every peaceful set of pieces on open squares that includes the pins.
fn peaceful_sets(puzzle: &Classic) -> Vec<Vec<Square>> {
    let mut sets = vec![puzzle.pins().iter().collect::<Vec<_>>()];
    let is_spare = |&it: &Square| !puzzle.blocked().contains(it) && !puzzle.is_pinned(it);
    for square in all_squares(puzzle.size()).filter(is_spare) {
        for nth in 0..sets.len() {
            if !sets[nth].iter().any(|&it| puzzle.attacks(it, square)) {
                sets.push([&sets[nth][..], &[square]].concat());
            }
        }
    }
    sets
}

#[test]
fn the_most_pieces_match_brute_force() {
    for (puzzle, Explanation { most, why, .. }) in explained() {
        assert_eq!(most.ignores_pins, matches!(why.reason, Reason::PinsAttack(..)));
        let puzzle = if most.ignores_pins { puzzle.without_pins() } else { puzzle };
        let expected = peaceful_sets(&puzzle).iter().map(Vec::len).max();
        assert_eq!((Some(most.pieces.len()), most.is_proven), (expected, true), "{puzzle:?}");
    }
}

#[test]
fn the_fewest_squares_match_brute_force() {
    for (puzzle, Explanation { unblock, .. }) in explained() {
        let solutions = brute_force(&puzzle.with_opened(|_| true));
        let blocked = solutions.iter().map(|solution| {
            solution.squares().filter(|&square| puzzle.blocked().contains(square)).count()
        });
        assert_eq!(unblock.squares().map(<[_]>::len), blocked.min(), "{puzzle:?}");
        assert!(unblock.is_proven(), "{puzzle:?}");
        assert_eq!(unblock == Unblock::TooSmall, puzzle.is_too_small());
    }
}

#[test]
fn unservable_lines_are_irreducible() {
    let mut seen = 0;
    for (puzzle, Explanation { why, .. }) in explained() {
        assert!(why.is_proven && check_reason(&puzzle, &why.reason).is_ok(), "{puzzle:?}");
        let Reason::Unservable(_) = why.reason else { continue };
        let lines = why.reason.lines();
        let sets = peaceful_sets(&puzzle);
        let can_serve = |lines: &[Line]| {
            let serves =
                |set: &[Square], line: Line| set.iter().any(|it| it.line(line.axis) == line);
            sets.iter().any(|set| lines.iter().all(|&line| serves(set, line)))
        };
        assert!(!can_serve(&lines), "{puzzle:?}");
        for nth in 0..lines.len() {
            let fewer = [&lines[..nth], &lines[nth + 1..]].concat();
            assert!(can_serve(&fewer), "{puzzle:?}");
            assert!(check_reason(&puzzle, &Reason::unservable(&fewer)).is_err(), "{puzzle:?}");
        }
        seen += 1;
    }
    assert!(seen > 50, "{seen}");
}

#[test]
fn slicing_changes_nothing_and_a_small_effort_claims_no_proof() {
    let puzzle = random_puzzle(&mut Rng::with_seed(3), Piece::Queen, 24, 86, 0);
    let mut sliced = explainer(&puzzle, 20_000).unwrap();
    let found = std::iter::repeat_with(|| sliced.advance(7)).flatten().next();
    assert_eq!(found, explainer(&puzzle, 20_000).unwrap().advance(u64::MAX));
    assert!(!found.unwrap().is_proven());
}

#[test]
fn a_large_board_is_explained_by_its_few_tight_lines() {
    // The first two rows are open only in the first two columns.
    let size = 3_000;
    let blocked = (2..size).flat_map(|column| [0, 1].map(|row| Square::new(row, column)));
    let puzzle = Classic::new(Piece::Queen, size, &Vec::from_iter(blocked), &[]).unwrap();
    let Explanation { why, unblock, most } = explain(&puzzle).unwrap();
    assert_eq!(
        why.sentences(&puzzle),
        "Queens cannot fill rows 1 and 2 without an attack. \
         Each of these lines is needed: the rest can be filled without it."
    );
    assert!(unblock.to_string().starts_with("Opening 1 square gives a solution (proven fewest)"));
    assert_eq!(most.to_string(), "There is room for 2,999 queens and no more (proven).");
}
