//! Each question on rectangles, other numbers of pieces and walls, and the published counts.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::notation::command;
use crate::puzzle::{House, Move, Pins, Placement, Puzzle, Sign, Square, SquareSet};
use crate::testing::{brute_force, general_puzzles, small_puzzles, star_puzzles};

fn ask(question: Question, puzzle: &Puzzle) -> Answer {
    threads::run(&question.about(puzzle), Some(1), |_| true).ok().unwrap()
}

fn count(question: Question, command: &str) -> u64 {
    match ask(question, &command::parse(command).unwrap()) {
        Answer::Count(count) => count.try_into().unwrap(),
        other => panic!("{other:?}"),
    }
}

fn any_puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let general =
        general_puzzles(count, 5).chain(star_puzzles(count / 8)).map(|it| Puzzle::clone(&it));
    general.chain(small_puzzles(count as u64 / 4, 6).map(Puzzle::from))
}

#[test]
fn the_published_counts_hold() {
    let of = |command: String| count(Question::COUNT, &command);
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8].map(|queens| of(format!("nqueen 8 0 --pieces {queens}"))),
        [64, 1_288, 10_320, 34_568, 46_736, 22_708, 3_192, 92]
    );
    assert_eq!(
        [4, 5, 6, 7, 8, 9].map(|it| of(format!("nqueen 4x{it} 0"))),
        [2, 12, 46, 140, 344, 732]
    );
    let walls = (1..=8).flat_map(|row| (1..=8).map(move |column| (row, column)));
    let with_wall = |(row, column)| of(format!("nqueen 8 1 {row} {column} --walls --pieces 9"));
    assert_eq!(walls.map(with_wall).sum::<u64>(), 128);
    assert_eq!([8, 11].map(|it| count(Question::Distinct, &format!("nqueen {it} 0"))), [12, 341]);
    assert_eq!(of("nqueen 2 4 1 1 1 2 2 1 2 2 --pieces max".into()), 1);
}

#[test]
fn many_rooks_on_a_large_rectangle_are_counted_by_their_polynomial() {
    let Answer::Count(count) = ask(Question::COUNT, &command::parse("nrook 60x70 1 1 1").unwrap())
    else {
        panic!()
    };
    let falling = |from: u32, count| (from + 1 - count..=from).product::<num_bigint::BigUint>();
    assert_eq!(count, falling(70, 60) - falling(69, 59));
}

#[test]
fn counts_lists_ranks_and_neighbours_agree_with_brute_force() {
    for puzzle in any_puzzles(400) {
        let solutions = brute_force(&puzzle);
        assert_eq!(
            ask(Question::COUNT, &puzzle),
            Answer::Count(solutions.len().into()),
            "{puzzle:?}"
        );
        let mut listing = Listing::new(&puzzle);
        let stops = std::iter::repeat_with(|| listing.advance(Job::SLICE)).flatten();
        let listed =
            stops.map_while(|it| if let Stop::Solution(it) = it { Some(it) } else { None });
        assert_eq!(Vec::from_iter(listed), solutions, "{puzzle:?}");

        let middle = solutions.len() / 2;
        let Some(from) = solutions.get(middle).cloned() else { continue };
        assert_eq!(ask(Question::Rank(from.clone()), &puzzle), Answer::Rank(middle as u64 + 1));
        let next = solutions[(middle + 1) % solutions.len()].clone();
        match ask(
            Question::Neighbour { from: from.clone(), order: Order::Ascending, is_distinct: false },
            &puzzle,
        ) {
            Answer::Another(other) => assert!(other != from && solutions.contains(&other)),
            neighbour => assert_eq!(neighbour, Answer::Neighbour(Some(next)), "{puzzle:?}"),
        }
    }
}

/// Each of the ways to turn or mirror a square of the puzzle's board.
fn images(puzzle: &Puzzle, Square { row, column }: Square) -> Vec<Square> {
    let shape = puzzle.shape();
    let [down, across] = [shape.rows - 1 - row, shape.columns - 1 - column];
    let flips = [(row, column), (down, column), (row, across), (down, across)];
    let flips = flips.map(|(row, column)| Square::new(row, column));
    let turns = flips.map(Square::transposed).into_iter().filter(|_| shape.rows == shape.columns);
    flips.into_iter().chain(turns).collect()
}

#[test]
fn distinct_solutions_are_those_that_no_symmetry_of_the_board_joins() {
    let mut rng = Rng::with_seed(0);
    let mut merged = 0;
    for puzzle in any_puzzles(800) {
        // Random boards are seldom symmetric, so one square is blocked with some of its images.
        let seed = puzzle.blocked().iter().next().map(|it| images(&puzzle, it)).unwrap_or_default();
        let blocked = Vec::from_iter(seed.into_iter().filter(|_| rng.u8(..4) > 0));
        let pins = Pins::new(puzzle.shape(), puzzle.pins().iter().take(1).collect());
        let Ok(puzzle) = puzzle.with_squares(SquareSet::new(puzzle.shape(), &blocked), pins) else {
            continue;
        };

        let mapped = |squares: &[Square], way: usize| {
            BTreeSet::from_iter(squares.iter().map(|&it| images(&puzzle, it)[way]))
        };
        let given = [blocked, puzzle.pins().iter().collect()];
        let ways = 0..images(&puzzle, Square::default()).len();
        let ways = Vec::from_iter(
            ways.filter(|&way| given.iter().all(|it| mapped(it, way) == mapped(it, 0))),
        );
        let keeps_regions = |&way: &usize| {
            let outline = |region| Vec::from_iter(puzzle.regions().unwrap().squares_of(region));
            let outlines = |way| {
                let houses =
                    puzzle.regions().into_iter().flat_map(|it| it.used().map(House::Region));
                BTreeSet::from_iter(houses.map(|it| mapped(&outline(it), way)))
            };
            outlines(way) == outlines(0)
        };
        let ways = Vec::from_iter(ways.into_iter().filter(keeps_regions));
        let least = |it: &Placement| {
            ways.iter().map(|&way| mapped(&Vec::from_iter(it.squares()), way)).min()
        };
        let solutions = brute_force(&puzzle);
        let distinct = BTreeSet::from_iter(solutions.iter().map(least)).len();
        assert_eq!(ask(Question::Distinct, &puzzle), Answer::Count(distinct.into()), "{puzzle:?}");
        merged += usize::from(distinct < solutions.len());
    }
    assert!(merged > 200, "{merged}");
}

#[test]
fn inclusion_and_exclusion_is_written_out() {
    let line = |command| {
        let puzzle = command::parse(command).unwrap();
        let Answer::Polynomials(it) = ask(Question::Polynomials, &puzzle) else { panic!() };
        it.inclusion_exclusion(&puzzle)
    };
    assert_eq!(line("nrook 3 2 1 1 2 2").unwrap(), "3! − 2·2! + 1! = 3");
    assert_eq!(line("nrook 3x5 2 1 1 1 2").unwrap(), "5!/2! − 2·4!/2! = 36");
    assert_eq!(line("nrook 4 1 1 1 --pieces 2").unwrap(), "C(4, 2)·4!/2! − C(3, 1)·3!/2! = 63");
    assert_eq!(line("nrook 4 1 1 1 --pin 4,4").unwrap(), "3! − 2! = 4");
    assert_eq!(line("nrook 4 1 1 1 --walls"), None);
}

#[test]
fn the_best_found_only_improves_until_it_is_proven() {
    let mut rng = Rng::with_seed(1);
    let open = command::parse("nqueen 14 0 --walls --pieces max").unwrap();
    let walls = Vec::from_iter(open.shape().squares().filter(|_| rng.u8(..100) < 15));
    let puzzle = open.with_squares(SquareSet::new(open.shape(), &walls), Pins::default()).unwrap();
    let mut job = Job::new(&Question::SOLVE.about(&puzzle), Portion::WHOLE);
    let mut bounds = Vec::new();
    let most = loop {
        match job.advance(100) {
            Report { answer: Some(Answer::Solved { placement, .. }), .. } => break placement.len(),
            Report { draft: Some(Draft::Best { placement, at_most }), .. } => {
                bounds.push((placement.len(), at_most))
            }
            _ => {}
        }
    };
    assert!(bounds.len() > 2 && bounds.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1), "{bounds:?}");
    assert!(bounds.iter().all(|&(found, at_most)| found <= most && most <= at_most));
}

#[test]
fn make_unique_keeps_the_rules_and_adds_only_what_is_needed() {
    for puzzle in general_puzzles(400, 5) {
        let Some(solution) = brute_force(&puzzle).pop() else { continue };
        let Answer::Puzzle(made) = ask(Question::MakeUnique(solution.clone()), &puzzle) else {
            panic!()
        };
        assert_eq!(brute_force(&made), [solution], "{puzzle:?}");
        assert_eq!(
            made.with_squares(puzzle.blocked().clone(), puzzle.pins().clone()).as_ref(),
            Ok(&*puzzle)
        );
        assert!(made.blocked() == puzzle.blocked() || !puzzle.rules().stops_attacks());
        for square in made.blocked().iter().filter(|&it| !puzzle.blocked().contains(it)) {
            assert!(brute_force(&made.with_opened(|it| it == square)).len() > 1);
        }
        for pin in made.pins().iter().filter(|&it| !puzzle.is_pinned(it)) {
            let pins = made.pins().edited(made.shape(), &[], &[pin]);
            assert!(
                brute_force(&made.with_squares(made.blocked().clone(), pins).unwrap()).len() > 1
            );
        }
    }
}

#[test]
fn a_hint_keeps_a_solution_or_blames_the_first_move_that_leaves_none() {
    let mut rng = Rng::with_seed(0);
    for puzzle in general_puzzles(1_000, 5).chain(star_puzzles(200)) {
        let solutions = brute_force(&puzzle);
        let allows = |moves: &[Move]| {
            let agrees = |solution: &Placement| {
                moves.iter().all(|it| solution.contains(it.square) == (it.sign == Sign::Piece))
            };
            solutions.iter().filter(|it| agrees(it)).count()
        };
        let mut moves = Vec::new();
        for square in puzzle.blocked().inverted().iter().filter(|&it| !puzzle.is_pinned(it)) {
            let sign = [Sign::Piece, Sign::Pencil, Sign::Pencil][rng.usize(..3)];
            moves.extend((rng.u8(..6) == 0).then_some(Move { square, sign }));
        }
        let with = |square, sign| allows(&[&moves[..], &[Move { square, sign }]].concat());
        // As many as fit may be a classic puzzle, whose hints have tests of their own.
        let Answer::Hint(hint) = ask(Question::Hint { moves: moves.clone(), known: None }, &puzzle)
        else {
            panic!()
        };
        let is_right = match hint {
            Hint::Impossible => solutions.is_empty(),
            Hint::Mistake(Move { square, .. }, _) => {
                let at = moves.iter().position(|it| it.square == square).unwrap();
                allows(&moves[..at]) > 0 && allows(&moves[..=at]) == 0
            }
            _ if allows(&moves) == 0 => false,
            Hint::Guess(square) => with(square, Sign::Piece) > 0,
            Hint::Step(ref step) if step.technique_name() == "harmless" => {
                with(step.squares[0], Sign::Piece) > 0
            }
            Hint::Step(ref step) => step.moves().all(|it| with(it.square, it.sign.opposite()) == 0),
            Hint::Finished => {
                let pieces = moves.iter().filter(|it| it.sign == Sign::Piece).count();
                pieces + puzzle.pins().len() == solutions[0].len()
            }
        };
        assert!(is_right, "{hint:?} after {moves:?} on {puzzle:?}");
    }
}
