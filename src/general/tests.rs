//! Holds every search on groups to brute force, and to the classic searches.

use std::sync::Arc;

use num_bigint::BigUint;

use super::count::{Aim, Counter, PolynomialSearch};
use super::explain::Explainer;
use super::solve::Optimiser;
use super::{Model, Solver, Walk};
use crate::classic::count::Walk as ClassicWalk;
use crate::classic::solve::{Method, Solver as ClassicSolver};
use crate::puzzle::{Family, General, Goal, Piece, Placement, Puzzle, Reason, Unblock};
use crate::search::{Order, Portion, Search, Stop, Tuning, Verdict};
use crate::testing::{brute_force, finish, general_puzzles, map_of, small_puzzles, star_puzzles};
use crate::verify::{check_pieces, check_placement, check_reason, check_unblocking};

struct Case {
    puzzle: General,
    model: Arc<Model>,
    solutions: Vec<Placement>,
    wanted: usize,
}

/// Those whose pins are peaceful.
fn model_of(puzzle: &Puzzle) -> Result<Model, Reason> {
    Ok(Model::new(puzzle)?.tuned(Tuning::Brief))
}

fn cases(count: usize, longest: u32) -> impl Iterator<Item = Case> {
    general_puzzles(count, longest).chain(star_puzzles(count / 4)).filter_map(|puzzle| {
        let solutions = brute_force(&puzzle);
        let model = match model_of(&puzzle) {
            Ok(model) => Arc::new(model),
            Err(reason) => {
                assert_eq!(check_reason(&puzzle, &reason), Ok(()));
                assert_eq!(solutions, []);
                return None;
            }
        };
        let wanted = puzzle.piece_count().unwrap_or_else(|| solutions[0].len());
        Some(Case { puzzle, model, solutions, wanted })
    })
}

fn one_round(walk: &mut impl Search<Outcome = Stop>) -> Vec<Placement> {
    let solutions = std::iter::from_fn(|| match walk.advance(u64::MAX)? {
        Stop::Solution(solution) => Some(solution),
        Stop::End | Stop::Nowhere => None,
    });
    solutions.collect()
}

#[test]
fn every_verdict_is_that_of_brute_force() {
    for Case { puzzle, model, solutions, .. } in cases(1_500, 6) {
        for method in [Method::Auto, Method::Backtrack] {
            match finish(Solver::new(model.clone(), puzzle.piece_count(), method, 0)) {
                Verdict::Solved(it) if method == Method::Backtrack => assert_eq!(it, solutions[0]),
                Verdict::Solved(it) => assert!(solutions.contains(&it), "{puzzle:?}"),
                Verdict::Impossible(reason) => {
                    assert_eq!(solutions, [], "{puzzle:?}");
                    assert_eq!(check_reason(&puzzle, &reason), Ok(()), "{puzzle:?}");
                    let is_matched =
                        [Piece::Rook, Piece::Bishop, Piece::Knight].contains(&puzzle.piece());
                    assert!(
                        method != Method::Auto
                            || !is_matched
                            || matches!(reason, Reason::Covered(_))
                    );
                }
            }
        }
    }
}

/// Large enough that the bounds have to branch, and local search does not settle everything.
#[test]
fn the_most_queens_are_the_most_that_can_be_counted() {
    let mut exhausted = 0;
    for puzzle in general_puzzles(400, 9).filter(|it| it.shape().area() >= 42) {
        let puzzle =
            puzzle.without_pins().with_piece(Piece::Queen).unwrap().with_goal(Goal::Most).unwrap();
        let Family::General(puzzle) = puzzle.family() else { unreachable!() };
        let model = Arc::new(model_of(&puzzle).unwrap());
        let Verdict::Solved(most) = finish(Optimiser::new(model.clone(), None, 0)) else {
            panic!()
        };
        assert_eq!(check_placement(&puzzle, &most), Ok(()));
        let one_more = most.len() + 1;
        let counted =
            finish(Counter::new(&puzzle, model.clone(), one_more, Aim::Shard(Portion::WHOLE)));
        assert_eq!(counted.total, BigUint::ZERO, "{puzzle:?}");
        let verdict = finish(Optimiser::new(model, Some(one_more), 0));
        exhausted += usize::from(verdict == Verdict::Impossible(Reason::Exhausted));
    }
    assert!(exhausted > 10, "{exhausted}");
}

#[test]
fn a_walk_lists_every_solution_in_order_from_anywhere() {
    for Case { puzzle, model, mut solutions, wanted } in cases(600, 5) {
        for order in [Order::Ascending, Order::Descending] {
            assert_eq!(
                one_round(&mut Walk::new(model.clone(), wanted, order)),
                solutions,
                "{puzzle:?}"
            );
            if let Some(from) = solutions.get(solutions.len() / 2) {
                let mut walk = Walk::after(model.clone(), order, from);
                assert_eq!(
                    one_round(&mut walk),
                    solutions[solutions.len() / 2 + 1..],
                    "{puzzle:?}"
                );
                assert_eq!(walk.advance(u64::MAX), Some(Stop::Solution(solutions[0].clone())));
            }
            solutions.reverse();
        }
    }
}

#[test]
fn counts_maps_and_shards_are_those_of_brute_force() {
    for Case { puzzle, model, solutions, wanted } in cases(800, 6) {
        let count = |aim| finish(Counter::new(&puzzle, model.clone(), wanted, aim));
        let map = map_of(&puzzle, &solutions);
        assert_eq!(count(Aim::Total).total, map.total, "{puzzle:?}");
        assert_eq!(count(Aim::Heat), map, "{puzzle:?}");
        let shards = (0..3).map(|index| count(Aim::Shard(Portion { index, of: 3 })).total);
        assert_eq!(shards.sum::<BigUint>(), map.total, "{puzzle:?}");
    }
}

#[test]
fn each_coefficient_of_a_rook_polynomial_is_a_count() {
    for Case { puzzle, model, .. } in cases(500, 5).filter(|it| it.puzzle.piece() == Piece::Rook) {
        let coefficients = |puzzle: &Puzzle| {
            let with = |rooks| {
                puzzle.with_goal(Goal::Exactly(rooks)).map_or(0, |it| brute_force(&it).len())
            };
            let counts = (puzzle.pins().len() as u32 + 1..).map(with).take_while(|&it| it > 0);
            Vec::from_iter([1].into_iter().chain(counts).map(BigUint::from))
        };
        let polynomials = finish(PolynomialSearch::new(&puzzle, model));
        assert_eq!(polynomials.open, coefficients(&puzzle), "{puzzle:?}");
        if puzzle.is_walled() {
            assert_eq!(polynomials.blocked, []);
        } else {
            let open = puzzle.blocked().neither(&puzzle.pins().to_set(puzzle.shape()));
            let inverted = puzzle.with_squares(open, puzzle.pins().clone()).unwrap();
            assert_eq!(polynomials.blocked, coefficients(&inverted), "{puzzle:?}");
        }
    }
}

#[test]
fn an_explanation_has_the_most_pieces_and_the_fewest_squares_to_open() {
    for Case { puzzle, model, .. } in cases(2_500, 5).filter(|it| it.solutions.is_empty()) {
        let explanation = finish(Explainer::new(&puzzle, Reason::Exhausted, u64::MAX, 0));
        assert!(explanation.is_proven());
        let most = &explanation.most.pieces;
        if let Ok(puzzle) = puzzle.with_goal(Goal::Most) {
            assert!(brute_force(&puzzle).contains(most), "{puzzle:?}");
        } else {
            assert_eq!(check_pieces(&puzzle, &Vec::from_iter(most.squares())), Ok(()));
            let one_more = Counter::new(&puzzle, model, most.len() + 1, Aim::Shard(Portion::WHOLE));
            assert_eq!(finish(one_more).total, BigUint::ZERO, "{puzzle:?}");
        }

        let opened = puzzle.with_opened(|_| true);
        let cost =
            |it: &Placement| it.squares().filter(|&it| puzzle.blocked().contains(it)).count();
        let fewest = brute_force(&opened).iter().map(cost).min();
        match explanation.unblock {
            Unblock::Walls => assert!(puzzle.is_walled()),
            Unblock::Squares { squares, solution, .. } => {
                assert_eq!(Some(squares.len()), fewest, "{puzzle:?}");
                assert_eq!(check_unblocking(&puzzle, &squares, &solution), Ok(()));
            }
            unblock => {
                assert_eq!(fewest, None);
                let fits_unpinned = !brute_force(&opened.without_pins()).is_empty();
                let board =
                    if puzzle.regions().is_some() { Unblock::Regions } else { Unblock::TooSmall };
                assert_eq!(unblock, if fits_unpinned { Unblock::Pins } else { board });
            }
        }
    }
}

#[test]
fn the_two_engines_agree_on_classic_boards() {
    for puzzle in small_puzzles(400, 8).chain(small_puzzles(100, 16)) {
        let is_solved = |verdict| matches!(verdict, Verdict::Solved(_));
        let expected =
            is_solved(ClassicSolver::whole(&puzzle, 0, Tuning::Release).advance(u64::MAX).unwrap());
        let Ok(model) = model_of(&puzzle).map(Arc::new) else {
            assert!(!expected);
            continue;
        };
        let wanted = puzzle.piece_count();
        assert_eq!(
            is_solved(finish(Optimiser::new(model.clone(), Some(wanted), 0))),
            expected,
            "{puzzle:?}"
        );
        if puzzle.size() <= 8 {
            let listed =
                one_round(&mut ClassicWalk::new(&puzzle, Order::Ascending, Tuning::Release));
            assert_eq!(one_round(&mut Walk::new(model, wanted, Order::Ascending)), listed);
        }
    }
}

#[test]
fn stars_that_do_not_fit_get_a_reason_that_a_person_can_see() {
    let sentence = |rows, per_house| {
        let puzzle = crate::testing::stars(rows, per_house);
        let verdict = model_of(&puzzle).map_or_else(Verdict::Impossible, |model| {
            finish(Solver::new(model.into(), puzzle.piece_count(), Method::Auto, 0))
        });
        let Verdict::Impossible(reason) = verdict else { panic!("{verdict:?}") };
        assert_eq!(check_reason(&puzzle, &reason), Ok(()));
        reason.sentence(&puzzle)
    };
    assert_eq!(
        sentence("AABBC/AABCC/DDDDD/DDEEE/DDEEE", 1),
        "Regions A, B and C lie within rows 1 and 2, where too few stars fit."
    );
    assert_eq!(sentence("AAB/AAB/BBB", 1), "A board of 3×3 needs 3 regions, and this one has 2.");
    assert_eq!(
        sentence("AABB/AABB/CCDD/CCDD", 2),
        "2 stars do not fit in region A without touching."
    );
}
