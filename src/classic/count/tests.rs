//! Every counter and the walk, held to brute force.

use fastrand::Rng;

use super::*;
use crate::classic::solve::Board;
use crate::puzzle::{Classic, Piece, Placement, Square};
use crate::search::{Order, Portion, Search, Stop, Tally, Tuning};
use crate::testing::{brute_force, map_of, random_puzzle, small_puzzles};

/// Boards whose blocks, and at times a pin, keep each of the subgroups of the square's symmetries.
fn symmetric_puzzles(count: u64) -> impl Iterator<Item = Classic> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(4..=9);
        let last = size - 1;
        let kept = [rng.usize(..8), rng.usize(..8)];
        let images = |Square { row: r, column: c }| {
            let s = last - r;
            let d = last - c;
            let all = [(r, c), (c, r), (s, c), (r, d), (s, d), (c, s), (d, r), (d, s)];
            kept.map(|nth| Square::new(all[nth].0, all[nth].1))
        };
        let mut blocked = Vec::from_iter(
            (0..rng.u32(..4)).map(|_| Square::new(rng.u32(..size), rng.u32(..size))),
        );
        for _ in 0..4 {
            blocked.extend(blocked.clone().into_iter().flat_map(images));
        }
        let middle = Square::new(size / 2, size / 2);
        let pins = Vec::from_iter((seed % 4 == 0 && !blocked.contains(&middle)).then_some(middle));
        Classic::new(Piece::Queen, size, &blocked, &pins).unwrap()
    })
}

/// Tight enough for the walk to need its guide, and for the tree to be several levels deep.
fn tight_puzzles(count: u64) -> impl Iterator<Item = Classic> {
    (0..count).map(|seed| random_puzzle(&mut Rng::with_seed(seed), Piece::Queen, 13, 60, 0))
}

#[test]
fn every_queens_counter_agrees_with_brute_force_in_any_parts() {
    let queens = small_puzzles(300, 9).filter(|it| it.piece() == Piece::Queen);
    for puzzle in queens.chain(symmetric_puzzles(150)).chain(tight_puzzles(20)) {
        let Ok(board) = Board::new(&puzzle, Tuning::Brief) else { continue };
        let map = map_of(&puzzle, &brute_force(&puzzle));
        let total = Tally { total: map.total.clone(), ..Tally::default() };
        for (blank, expected) in [(Tally::default(), total), (Tally::with_map(puzzle.shape()), map)]
        {
            for (shards, portions) in [(1, 1), (3, 2)] {
                let mut sums = Vec::new();
                for nth in 0..shards * portions {
                    let shard = Portion { index: nth % shards, of: shards };
                    let part =
                        Part { shard, portion: Portion { index: nth / shards, of: portions } };
                    let counters = queens::every_counter(&board, part, &blank);
                    sums.resize(counters.len(), blank.clone());
                    for (sum, mut counter) in sums.iter_mut().zip(counters) {
                        *sum += &counter.advance(u64::MAX).unwrap().unwrap();
                    }
                }
                sums.iter().for_each(|sum| assert_eq!(*sum, expected, "{puzzle:?}"));
            }
        }
    }
}

fn until_the_end(walk: &mut Walk) -> Vec<Placement> {
    let next = || match walk.advance(u64::MAX)? {
        Stop::Solution(solution) => Some(solution),
        Stop::End | Stop::Nowhere => None,
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn walks_meet_every_solution_in_order_from_any_start() {
    for puzzle in small_puzzles(300, 8).chain(tight_puzzles(20)) {
        let mut all = brute_force(&puzzle);
        for order in [Order::Ascending, Order::Descending] {
            assert_eq!(
                until_the_end(&mut Walk::new(&puzzle, order, Tuning::Brief)),
                all,
                "{puzzle:?}"
            );
            if let Some(middle) = all.get(all.len() / 2) {
                let mut walk = Walk::after(&puzzle, order, middle, Tuning::Brief);
                assert_eq!(until_the_end(&mut walk), all[all.len() / 2 + 1..], "{puzzle:?}");
                assert_eq!(until_the_end(&mut walk), all, "{puzzle:?}");
            }
            let enumeration =
                enumeration::Enumeration::new(&puzzle, Tally::default(), Tuning::Brief)
                    .advance(u64::MAX);
            assert_eq!(enumeration.unwrap().total, all.len().into(), "{puzzle:?}");
            all.reverse();
        }
    }
}

#[test]
fn a_sampler_finds_a_solution_for_each_usable_square_of_its_row() {
    // No solution of the open 6×6 has a queen in a corner.
    let mut sampler = sampler::Sampler::new(&Classic::new(Piece::Queen, 6, &[], &[]).unwrap());
    sampler.advance(u64::MAX);
    assert_eq!(sampler.found(), 4);
}

#[test]
fn rooks_never_walk_into_a_dead_end() {
    // Each row is open up to a staircase. Most of the ways to start have no way to finish.
    let size = 150;
    let is_closed = |it: &Square| it.column / 2 * 2 + it.row / 2 * 2 >= size;
    let blocked = Vec::from_iter(crate::testing::all_squares(size).filter(is_closed));
    let puzzle = Classic::new(Piece::Rook, size, &blocked, &[]).unwrap();
    let mut walk = Walk::new(&puzzle, Order::Ascending, Tuning::Brief);
    let mut next = || match walk.advance(u64::from(size).pow(3)) {
        Some(Stop::Solution(solution)) => Vec::from_iter(solution.columns()),
        stop => panic!("{stop:?}"),
    };
    let mut expected = Vec::from_iter((0..size).map(|row| (size - 1 - row) ^ 1));
    assert_eq!(next(), expected);
    expected.swap(148, 149);
    assert_eq!(next(), expected);
}
