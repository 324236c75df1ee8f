use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::general::Model;
use crate::notation::command;
use crate::puzzle::{Move, Piece, Placement, Puzzle, Sign, Square, Step};
use crate::testing::{
    brute_force, finish, general_puzzles, random_puzzle, small_puzzles, star_puzzles,
};
use crate::verify::check_step;

/// One of our own, of two stars.
const EXPERT: &str = "nstar ABBBBCCCCC/ABBBBCCCCC/AAAADEEEEF/AAAGDEEEEF/HHAGDEEEEF/HHAGDFFFFF/HGGGDDDIIF/HHHGDDDIIF/HGGGJJJJIF/HHHIIIIIIF --per 2";

fn agrees(solution: &Placement, moves: &[Move]) -> bool {
    moves.iter().all(|it| solution.contains(it.square) == (it.sign == Sign::Piece))
}

fn hint(puzzle: &Puzzle, moves: &[Move], solution: &Placement) -> Hint {
    let model = Model::new(puzzle).unwrap().into();
    finish(HintSearch::new(puzzle, model, solution.len(), moves, Some(solution)))
}

/// Each step with the moves before it, and the hint that ends them.
fn walk_through(puzzle: &Puzzle, solution: &Placement) -> (Vec<(Vec<Move>, Step)>, Hint) {
    let (mut steps, mut moves) = (Vec::new(), Vec::new());
    loop {
        let step = match hint(puzzle, &moves, solution) {
            Hint::Step(step) => step,
            last => return (steps, last),
        };
        steps.push((moves.clone(), (*step).clone()));
        moves.extend(step.moves());
    }
}

/// Boards of two stars with so many squares blocked that one solution, or a few, are left.
fn thinned_stars(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::with_seed(5);
    let puzzles = star_puzzles(8 * count).filter(|it| it.per_line() == 2);
    puzzles.filter_map(move |puzzle| {
        let solution = rng.choice(brute_force(&puzzle))?;
        let others =
            puzzle.shape().squares().filter(|&it| !solution.contains(it) && rng.u8(..10) == 0);
        let blocked = puzzle.blocked().edited(&Vec::from_iter(others), &[]);
        puzzle.with_squares(blocked, puzzle.pins().clone()).ok()
    })
}

fn expert() -> (Puzzle, Placement) {
    let puzzle = command::parse(EXPERT).unwrap();
    let solution = brute_force(&puzzle).remove(0);
    (puzzle, solution)
}

#[test]
fn no_step_loses_a_solution_and_a_unique_puzzle_needs_no_guess() {
    let mut techniques = BTreeSet::new();
    let mut rng = Rng::with_seed(3);
    let dense = (0..300).map(|seed| random_puzzle(&mut rng, Piece::Queen, 9, 30 + seed % 15, 0));
    let classic = small_puzzles(600, 9).chain(dense).map(Puzzle::from);
    let stars = star_puzzles(400).map(|it| Puzzle::clone(&it)).chain(thinned_stars(60));
    for puzzle in stars.chain(classic).chain([expert().0]) {
        let solutions = brute_force(&puzzle);
        assert_eq!(finish(Grading::new(&puzzle)).is_some(), solutions.len() == 1, "{puzzle:?}");
        let Some(first) = solutions.first() else { continue };
        let (steps, last) = walk_through(&puzzle, first);
        assert_eq!(last == Hint::Finished, solutions.len() == 1, "{puzzle:?}");
        for (_, step) in steps {
            assert!(
                solutions.iter().all(|it| agrees(it, &Vec::from_iter(step.moves()))),
                "{puzzle:?}"
            );
            techniques.insert(step.technique_name());
            for voice in [Voice::plain(&puzzle), Voice::drawn(&puzzle)] {
                let is_sentence =
                    |it: &str| it.starts_with(char::is_uppercase) && it.ends_with(['.', '?']);
                assert!(voice.slides(&step).iter().all(|it| is_sentence(&it.text)), "{step:?}");
                assert!(is_sentence(&voice.nudge(&Hint::Step(step.clone().into()))));
            }
        }
    }
    for technique in [
        "blocks",
        "squeeze",
        "undercounting",
        "overcounting",
        "finned-undercounting",
        "finned-overcounting",
        "trial",
    ] {
        assert!(techniques.contains(technique), "{technique} is not among {techniques:?}");
    }
}

#[test]
fn a_board_with_other_rules_has_a_level_exactly_if_it_has_one_solution() {
    for puzzle in general_puzzles(1_000, 5) {
        let solutions = brute_force(&puzzle);
        let Some(first) = solutions.first() else { continue };
        let level = finish(Grading::new(&puzzle.with_as_many_as(first)));
        assert_eq!(level.is_some(), solutions.len() == 1, "{puzzle:?}");
    }
}

#[test]
fn the_verifier_rejects_a_step_that_is_spoiled() {
    let (puzzle, solution) = expert();
    for (moves, step) in walk_through(&puzzle, &solution).0 {
        let holds = |spoil: &dyn Fn(&mut Step)| {
            let mut step = step.clone();
            spoil(&mut step);
            check_step(&puzzle, solution.len(), &moves, &step).is_ok()
        };
        assert!(holds(&|_| {}));
        assert!(!holds(&|it| it.sign = it.sign.opposite()));
        assert!(!holds(&|it| it.count.needy.push(it.count.needy[0])));
        assert_eq!(holds(&|it| it.forced.clear()), step.forced.is_empty());
        for square in puzzle.shape().squares() {
            let is_wrong = solution.contains(square) != (step.sign == Sign::Piece);
            assert!(!is_wrong || !holds(&|it| it.squares = vec![square]), "{square}: {step:?}");
        }
    }
}

#[test]
fn every_wrong_star_or_cross_gets_a_reason_and_some_take_cases() {
    let (puzzle, solution) = expert();
    let mut most_cases = 0;
    for square in puzzle.shape().squares() {
        let wrong = Move {
            square,
            sign: if solution.contains(square) { Sign::Pencil } else { Sign::Piece },
        };
        let Hint::Mistake(blamed, Cause::Refuted(step)) = hint(&puzzle, &[wrong], &solution) else {
            panic!("{square}")
        };
        assert_eq!(
            (blamed, Vec::from_iter(step.moves())),
            (wrong, vec![Move { sign: wrong.sign.opposite(), ..wrong }])
        );
        most_cases = most_cases.max(step.cases());
    }
    assert!(most_cases > 1);
}

#[test]
fn a_trial_is_shown_one_move_at_a_time() {
    let (puzzle, solution) = expert();
    let (steps, _) = walk_through(&puzzle, &solution);
    let (_, trial) = steps.iter().find(|(_, it)| it.technique_name() == "trial").unwrap();
    let slides = Voice::drawn(&puzzle).slides(trial);
    assert_eq!(slides.len(), trial.follows() + 2);
    assert_eq!(
        slides[0].imagined,
        [Move { square: trial.squares[0], sign: trial.sign.opposite() }]
    );
    assert!(slides.last().unwrap().count.as_ref().unwrap().is_short());
}

#[test]
fn a_count_names_its_groups_and_its_numbers() {
    let said = |command: &str, moves: &[Move]| {
        let puzzle = command::parse(command).unwrap();
        let hint = hint(&puzzle, moves, &brute_force(&puzzle)[0]);
        [Voice::plain(&puzzle), Voice::drawn(&puzzle)].map(|it| it.summary(&hint))
    };
    let pin = Move { square: Square::new(0, 1), sign: Sign::Piece };
    assert_eq!(
        said("nqueen 4 0", &[pin])[0],
        "Only one square is left in row 2. So a queen goes on row 2, column 4."
    );
    assert_eq!(
        said("nstar AABB/CCBB/CCDD/CCDD", &[]),
        [
            "Undercounting: the star of region A must be in row 1, so no other can stand on row 1, column 3 or row 1, column 4.",
            "Undercounting: the star of the purple region must be in row 1, so no other can stand on row 1, column 3 or row 1, column 4."
        ]
    );
}

#[test]
fn a_rook_puzzle_with_one_solution_is_easy() {
    let rooks = small_puzzles(2_000, 7).filter(|puzzle| puzzle.piece() == Piece::Rook);
    for puzzle in rooks.filter(|puzzle| brute_force(puzzle).len() == 1) {
        assert_eq!(finish(Grading::new(&puzzle)), Some(Level::Easy));
    }
}

#[test]
fn a_mistake_is_the_first_move_that_leaves_no_solution() {
    let mut rng = Rng::with_seed(2);
    for puzzle in small_puzzles(1_000, 8) {
        let open = puzzle.blocked().neither(&puzzle.pins().to_set(puzzle.shape()));
        let mut squares = Vec::from_iter(open.iter());
        rng.shuffle(&mut squares);
        let squares = squares.into_iter().take(rng.usize(..6));
        let sign = |coin| if coin { Sign::Piece } else { Sign::Pencil };
        let moves = Vec::from_iter(squares.map(|square| Move { square, sign: sign(rng.bool()) }));
        let solutions = brute_force(&puzzle);
        let is_dead = |&count: &usize| !solutions.iter().any(|it| agrees(it, &moves[..count]));
        let Ok(model) = Model::new(&puzzle) else { continue };
        let search = HintSearch::new(&puzzle, model.into(), puzzle.piece_count(), &moves, None);
        match (finish(search), (0..=moves.len()).find(is_dead)) {
            (Hint::Impossible, Some(0)) | (Hint::Step(_) | Hint::Finished, None) => {}
            (Hint::Mistake(wrong, _), Some(count)) => assert_eq!(wrong, moves[count - 1]),
            (Hint::Guess(square), None) => {
                assert!(solutions.iter().any(|it| agrees(it, &moves) && it.contains(square)));
            }
            (hint, dead) => panic!("{hint:?}, but dead after {dead:?} of {moves:?}"),
        }
    }
}

#[test]
fn the_hints_for_other_pieces_always_leave_a_solution_and_reach_one() {
    let mut paired = 0;
    for puzzle in general_puzzles(1_500, 5) {
        let solutions = brute_force(&puzzle);
        let Some(first) = solutions.first().filter(|it| it.len() > 0) else { continue };
        let puzzle = puzzle.with_as_many_as(first);
        let (steps, last) = walk_through(&puzzle, first);
        for (mut moves, step) in steps {
            moves.extend(step.moves());
            assert!(solutions.iter().any(|it| agrees(it, &moves)), "{puzzle:?}");
            assert!(Voice::plain(&puzzle).slides(&step).iter().all(|it| it.text.ends_with('.')));
            paired += usize::from(!step.pairing.is_empty());
        }
        let is_unique_for_knights = puzzle.piece() == Piece::Knight && solutions.len() == 1;
        assert!(last == Hint::Finished || !is_unique_for_knights, "{puzzle:?}");
    }
    assert!(paired > 50, "{paired}");
}
