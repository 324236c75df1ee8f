use fastrand::Rng;

use super::*;
use crate::deduce::{Grading, Hint, HintSearch, Level};
use crate::general::Model;
use crate::notation::command;
use crate::puzzle::{Move, Piece, Regions};
use crate::testing::{all_squares, brute_force, finish, small_puzzles, star_puzzles};
use crate::verify::{Finding, UniquenessCheck};

fn recipes(size: u32) -> impl Iterator<Item = Recipe> {
    let of = move |piece| {
        [Level::Easy, Level::Medium, Level::Hard]
            .map(|level| Recipe::new(piece, size, level).checked())
    };
    [Piece::Queen, Piece::Rook].into_iter().flat_map(of).flatten()
}

#[test]
fn generated_puzzles_have_one_solution_and_need_their_level() {
    for (size, seed) in (5..=10).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        for recipe in recipes(size) {
            let puzzle = finish(Generator::new(recipe, seed));
            let level = recipe.level;
            assert_eq!(brute_force(&puzzle).len(), 1, "{}", command::write(&puzzle));
            assert_eq!(finish(Grading::new(&puzzle)), Some(level));
        }
    }
}

#[test]
fn every_size_has_every_level_with_equally_many_blocks() {
    for size in Recipe::new(Piece::Queen, 8, Level::Easy).sizes() {
        let puzzles = recipes(size).map(|recipe| finish(Generator::new(recipe, 1)));
        let blocks = Vec::from_iter(puzzles.map(|puzzle| puzzle.blocked().len()));
        assert_eq!(blocks[..3], [blocks[0]; 3]);
    }
}

#[test]
fn following_the_hints_solves_a_generated_puzzle() {
    for recipe in [5, 8, 11].into_iter().flat_map(recipes) {
        let puzzle = finish(Generator::new(recipe, 7));
        let model = std::sync::Arc::new(Model::new(&puzzle).unwrap());
        let hint = |moves: &[Move]| {
            finish(HintSearch::new(&puzzle, model.clone(), puzzle.pieces_or_pins(), moves, None))
        };
        let mut moves = Vec::new();
        while let Hint::Step(step) = hint(&moves) {
            assert!(step.follows() <= if recipe.level == Level::Hard { 3 } else { 0 });
            moves.extend(step.moves());
        }
        assert_eq!(hint(&moves), Hint::Finished);
    }
}

#[test]
fn a_player_who_strays_from_the_hints_still_gets_deductions() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..20 {
        let recipe = Recipe::new(Piece::Queen, 8, Level::ALL[seed as usize % 3]);
        let puzzle = finish(Generator::new(recipe, seed));
        let solution = &brute_force(&puzzle)[0];
        let (pins, out): (Vec<_>, Vec<_>) =
            all_squares(8).filter(|_| rng.u32(..10) == 0).partition(|&it| solution.contains(it));
        let blocked = Vec::from_iter(puzzle.blocked().iter().chain(out));
        let later = crate::puzzle::Classic::new(Piece::Queen, 8, &blocked, &pins).unwrap();
        assert!(finish(Grading::new(&later)).unwrap() <= recipe.level);
    }
}

#[test]
fn make_unique_leaves_the_chosen_solution_and_needs_every_new_block() {
    let mut rng = Rng::with_seed(4);
    for puzzle in small_puzzles(200, 8) {
        let Some(chosen) = rng.choice(brute_force(&puzzle)) else { continue };
        let narrowed = finish(MakeUnique::new(&puzzle, &chosen));
        assert_eq!(brute_force(&narrowed), [chosen]);
        assert_eq!(narrowed.with_opened(|it| !puzzle.blocked().contains(it)), *puzzle);
        for added in narrowed.blocked().iter().filter(|&it| !puzzle.blocked().contains(it)) {
            assert!(brute_force(&narrowed.with_opened(|it| it == added)).len() > 1);
        }
    }
}

fn parts(regions: &Regions) -> usize {
    regions.lettered_squares().len()
}

#[test]
fn generated_stars_have_whole_regions_one_solution_and_their_level() {
    let kinds = [(1, 5), (1, 6), (1, 7), (1, 8), (2, 9), (2, 10), (3, 13), (3, 14)];
    let of = |(per, size)| Level::ALL.map(|level| Recipe { piece: Piece::Star, per, size, level });
    // Expert puzzles take a while, so one size stands for all.
    for recipe in
        kinds.into_iter().flat_map(of).filter(|it| it.level < Level::Expert || it.size == 9)
    {
        let Recipe { size, level, .. } = recipe;
        let puzzle = finish(StarGenerator::new(recipe.checked().unwrap(), size.into()));
        let finding = UniquenessCheck::new(&puzzle).advance(u64::MAX);
        assert_eq!(finding, Some(Finding::Unique), "{}", command::write(&puzzle));
        assert_eq!(parts(puzzle.regions().unwrap()), size as usize);
        assert_eq!(finish(Grading::new(&puzzle)), Some(level));
    }
}

#[test]
fn moving_squares_leaves_the_chosen_stars_alone_and_splits_no_region() {
    let [mut tried, mut made] = [0, 0];
    for puzzle in star_puzzles(300).filter(|it| it.per_line() == 1) {
        let [solution, _, ..] = &brute_force(&puzzle)[..] else { continue };
        let regions = puzzle.regions().unwrap();
        tried += 1;
        let Some(unique) = finish(MakeStarsUnique::new(&puzzle, regions, solution)) else {
            continue;
        };
        made += 1;
        assert_eq!(brute_force(&unique), std::slice::from_ref(solution));
        assert_eq!(unique.with_regions(regions.clone()).as_ref(), Ok(&*puzzle));
        assert!(
            parts(regions) > regions.used().count()
                || parts(unique.regions().unwrap()) == parts(regions)
        );
    }
    assert!(tried > 20 && 10 * made >= 9 * tried, "{made} of {tried}");
}

#[test]
fn an_expert_puzzle_of_queens_has_one_solution_and_its_level() {
    let puzzle = finish(Generator::new(Recipe::new(Piece::Queen, 9, Level::Expert), 0));
    assert_eq!(
        (brute_force(&puzzle).len(), finish(Grading::new(&puzzle))),
        (1, Some(Level::Expert))
    );
}

#[test]
fn where_one_square_is_enough_just_one_moves_and_no_region_shrinks_to_a_single_square() {
    let mut tried = 0;
    for seed in 0..40 {
        // One square away from a new puzzle, so that moving it back is enough.
        let made = finish(StarGenerator::new(Recipe::new(Piece::Star, 7, Level::Medium), seed));
        let (regions, solution) = (made.regions().unwrap(), &brute_force(&made)[0]);
        let squares = made
            .shape()
            .squares()
            .filter(|&it| !solution.contains(it) && !borders::is_bridge(regions, it));
        let spoiled = squares
            .flat_map(|it| borders::Transfer::all_of(regions, it))
            .map(|it| made.with_regions(it.applied(regions)).unwrap());
        let Some(puzzle) = spoiled.into_iter().find(|it| brute_force(it).len() > 2) else {
            continue;
        };
        let before = puzzle.regions().unwrap();
        let unique = finish(MakeStarsUnique::new(&puzzle, before, solution)).unwrap();
        let after = unique.regions().unwrap();
        assert_eq!(
            made.shape().squares().filter(|&it| before.at(it) != after.at(it)).count(),
            1,
            "{seed}"
        );
        assert!(
            after
                .used()
                .all(|it| borders::size_of(after, it) > 1 || borders::size_of(before, it) == 1)
        );
        tried += 1;
    }
    assert!(tried > 20);
}
