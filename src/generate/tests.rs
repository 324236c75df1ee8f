use fastrand::Rng;

use super::position::Position;
use super::shuffle::shuffled;
use super::*;
use crate::format::command;
use crate::puzzle::{Axis, Piece, Placement};
use crate::solve::Search;
use crate::testing::{all_squares, brute_force, random_puzzle, small_puzzles};

fn finish<S: Search>(mut search: S) -> S::Outcome {
    search.advance(u64::MAX).unwrap()
}

fn recipes(size: u32) -> impl Iterator<Item = Recipe> {
    let of = move |piece| Level::ALL.map(|level| Recipe::new(piece, size, level));
    [Piece::Queen, Piece::Rook].into_iter().flat_map(of).flatten()
}

fn agrees(solution: &Placement, moves: &[Move]) -> bool {
    moves.iter().all(|it| solution.contains(it.square) == (it.sign == Sign::Piece))
}

#[test]
fn generated_puzzles_have_one_solution_and_need_their_level() {
    for (size, seed) in (5..=10).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        for recipe in recipes(size) {
            let (puzzle, level) = (finish(Generator::new(recipe, seed)), recipe.parts().2);
            assert_eq!(brute_force(&puzzle).len(), 1, "{}", command::write(&puzzle));
            for allowed in Level::ALL {
                let grade = Grade::of(&puzzle, Grade { level: allowed, ..Grade::HARDEST });
                assert_eq!(grade.map(|it| it.level), (allowed >= level).then_some(level));
            }
        }
    }
}

#[test]
fn every_size_has_every_level_with_equally_many_blocks() {
    for size in Recipe::SIZES {
        let puzzles = recipes(size).map(|recipe| finish(Generator::new(recipe, 1)));
        let blocks = Vec::from_iter(puzzles.map(|puzzle| puzzle.blocked().len()));
        assert_eq!(blocks[..3], [blocks[0]; 3]);
    }
}

#[test]
fn following_the_hints_solves_a_generated_puzzle() {
    for recipe in [5, 8, 11].into_iter().flat_map(recipes) {
        let (puzzle, mut moves) = (finish(Generator::new(recipe, 7)), Vec::new());
        while let Hint::Deduce(deduction) = finish(Adviser::new(&puzzle, &moves)) {
            assert!(deduction.level() <= recipe.parts().2);
            let pencilled = deduction.ruled_out().iter().map(|&square| (square, Sign::Pencil));
            let made = pencilled.chain(deduction.placed().map(|square| (square, Sign::Piece)));
            moves.extend(made.map(|(square, sign)| Move { square, sign }));
        }
        assert_eq!(finish(Adviser::new(&puzzle, &moves)), Hint::Finished);
    }
}

#[test]
fn a_player_who_strays_from_the_hints_still_gets_deductions() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..20 {
        let recipe = Recipe::new(Piece::Queen, 8, Level::ALL[seed as usize % 3]).unwrap();
        let puzzle = finish(Generator::new(recipe, seed));
        let solution = &brute_force(&puzzle)[0];
        let (pins, out): (Vec<_>, Vec<_>) =
            all_squares(8).filter(|_| rng.u32(..10) == 0).partition(|&it| solution.contains(it));
        let later = puzzle.with_closed(&out).with_pinned(pins.into_iter());
        assert!(Grade::of(&later, Grade::HARDEST).unwrap().level <= recipe.parts().2);
    }
}

#[test]
fn deductions_keep_every_solution() {
    let (mut rng, mut kinds) = (Rng::with_seed(3), std::collections::HashSet::new());
    let crowded = (0..1_000).map(|_| random_puzzle(&mut rng, Piece::Rook, 6, 50, 0));
    for puzzle in small_puzzles(1_500, 9).chain(crowded) {
        let (solutions, mut position) = (brute_force(&puzzle), Position::new(&puzzle));
        assert!(Grade::of(&puzzle, Grade::HARDEST).is_none() || solutions.len() == 1);
        while let Some(deduction) = Deduction::next(&position, Level::Hard) {
            for solution in &solutions {
                assert!(deduction.placed().is_none_or(|square| solution.contains(square)));
                assert!(!deduction.ruled_out().iter().any(|&square| solution.contains(square)));
            }
            kinds.insert(std::mem::discriminant(&deduction));
            deduction.apply(&mut position);
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_rook_puzzle_with_one_solution_is_easy() {
    let rooks = small_puzzles(2_000, 7).filter(|puzzle| puzzle.piece() == Piece::Rook);
    for puzzle in rooks.filter(|puzzle| brute_force(puzzle).len() == 1) {
        assert_eq!(Grade::of(&puzzle, Grade::HARDEST).unwrap().level, Level::Easy);
    }
}

#[test]
fn a_mistake_is_the_first_move_that_leaves_no_solution() {
    let mut rng = Rng::with_seed(2);
    for puzzle in small_puzzles(1_000, 8) {
        let open = puzzle.blocked().neither(&puzzle.pins().to_set(puzzle.size()));
        let squares = shuffled(&open, &mut rng).into_iter().take(rng.usize(..6));
        let sign = |coin| if coin { Sign::Piece } else { Sign::Pencil };
        let moves = Vec::from_iter(squares.map(|square| Move { square, sign: sign(rng.bool()) }));
        let solutions = brute_force(&puzzle);
        let is_dead = |&count: &usize| !solutions.iter().any(|it| agrees(it, &moves[..count]));
        match (finish(Adviser::new(&puzzle, &moves)), (0..=moves.len()).find(is_dead)) {
            (Hint::Impossible, Some(0)) | (Hint::Deduce(_) | Hint::Finished, None) => {}
            (Hint::Mistake(square, _), Some(count)) => assert_eq!(square, moves[count - 1].square),
            (Hint::Try(_, square), None) => {
                assert!(solutions.iter().any(|it| agrees(it, &moves) && it.contains(square)));
            }
            (hint, dead) => panic!("{hint:?}, but dead after {dead:?} of {moves:?}"),
        }
    }
}

#[test]
fn the_widest_position_has_room_for_its_diagonals() {
    let position = Position::new(&command::parse("nqueen 64 0 --pin 1,64").unwrap());
    assert_eq!(position.free(Axis::Row.line(63)), u64::MAX >> 2 << 1);
}

#[test]
fn narrowing_leaves_the_chosen_solution_and_needs_every_new_block() {
    let mut rng = Rng::with_seed(4);
    for puzzle in small_puzzles(200, 8) {
        let Some(chosen) = rng.choice(brute_force(&puzzle)) else { continue };
        let narrowed = finish(Narrowing::new(&puzzle, &chosen));
        assert_eq!(brute_force(&narrowed), [chosen]);
        assert_eq!(narrowed.with_opened(|it| !puzzle.blocked().contains(it)), puzzle);
        for added in narrowed.blocked().iter().filter(|&it| !puzzle.blocked().contains(it)) {
            assert!(brute_force(&narrowed.with_opened(|it| it == added)).len() > 1);
        }
    }
}
