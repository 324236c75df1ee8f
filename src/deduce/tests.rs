use fastrand::Rng;

use super::*;
use crate::general::Model;
use crate::puzzle::{Piece, Placement, Puzzle};
use crate::testing::{brute_force, finish, random_puzzle, small_puzzles, star_puzzles};

fn agrees(solution: &Placement, moves: &[Move]) -> bool {
    moves.iter().all(|it| solution.contains(it.square) == (it.sign == Sign::Piece))
}

#[test]
fn deductions_keep_every_solution_of_stars_and_of_classic_boards() {
    let mut kinds = std::collections::HashSet::new();
    let mut rng = Rng::with_seed(3);
    let dense = (0..1_000).map(|_| random_puzzle(&mut rng, Piece::Rook, 6, 50, 0));
    let classic = small_puzzles(1_500, 9).chain(dense).map(Puzzle::from);
    for puzzle in star_puzzles(600).map(|it| Puzzle::clone(&it)).chain(classic) {
        let Ok(model) = Model::new(&puzzle) else { continue };
        let solutions = brute_force(&puzzle);
        assert!(solutions.len() == 1 || finish(Grading::new(&puzzle)).is_none());
        let mut notes =
            Notes::of(&puzzle, &model, puzzle.piece_count().unwrap() - model.placed.len());
        while !solutions.is_empty()
            && notes.missing > 0
            && let Some(deduction) = Deduction::next(&notes)
        {
            for solution in &solutions {
                assert!(deduction.placed().is_none_or(|square| solution.contains(square)));
                assert!(!deduction.ruled_out().iter().any(|&square| solution.contains(square)));
            }
            kinds.insert(std::mem::discriminant(&deduction));
            deduction.apply(&mut notes);
        }
    }
    assert_eq!(kinds.len(), 4);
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
        let search = HintSearch::new(&puzzle, model.into(), puzzle.piece_count(), &moves);
        match (finish(search), (0..=moves.len()).find(is_dead)) {
            (Hint::Impossible, Some(0)) | (Hint::Deduce(_) | Hint::Finished, None) => {}
            (Hint::Mistake(square, _), Some(count)) => assert_eq!(square, moves[count - 1].square),
            (Hint::Suggest(square), None) => {
                assert!(solutions.iter().any(|it| agrees(it, &moves) && it.contains(square)));
            }
            (hint, dead) => panic!("{hint:?}, but dead after {dead:?} of {moves:?}"),
        }
    }
}
