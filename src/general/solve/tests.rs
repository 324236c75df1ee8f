//! Holds each search to brute force on its own, since in the optimiser another may always be first.

use std::sync::Arc;

use super::repair::Repair;
use super::squared;
use super::tight::Tight;
use crate::general::Model;
use crate::puzzle::{Goal, Piece, Placement};
use crate::search::{Search, Tuning, Verdict};
use crate::testing::{brute_force, finish, general_puzzles};

/// The boards of queens and kings that have a free square, each with all its largest placements.
fn boards() -> impl Iterator<Item = (Arc<Model>, Vec<Placement>)> {
    let puzzles =
        general_puzzles(1_200, 6).filter(|it| [Piece::Queen, Piece::King].contains(&it.piece()));
    puzzles.filter_map(|puzzle| {
        let model = Model::new(&puzzle).ok().filter(|it| !it.squares.is_empty())?;
        Some((model.tuned(Tuning::Brief).into(), brute_force(&puzzle.with_goal(Goal::Most).ok()?)))
    })
}

#[test]
fn backtracking_by_weights_finds_the_most_pieces_and_no_more() {
    for (model, largest) in boards() {
        let most = largest[0].len() - model.placed.len();
        let pieces = finish(Tight::new(model.clone(), most)).unwrap();
        assert!(largest.contains(&model.placement(&pieces)));
        assert_eq!(finish(Tight::new(model, most + 1)), None);
    }
}

#[test]
fn extra_lines_change_no_verdict() {
    let mut verdicts = [0, 0];
    for (model, largest) in boards() {
        let most = largest[0].len() - model.placed.len();
        let has_lines = |queens| {
            (0..2).all(|family| {
                model.groups.iter().filter(|it| it.family == family).count() >= queens
            })
        };
        for queens in
            [most, most + 1].into_iter().filter(|&it| squared::suits(&model, it) && has_lines(it))
        {
            match finish(squared::search(&model, queens)) {
                Verdict::Solved(found) => {
                    assert!(largest.contains(&model.placement(&model.numbers_of(&found))))
                }
                Verdict::Impossible(_) => assert!(queens > most),
            }
            verdicts[queens - most] += 1;
        }
    }
    assert!(verdicts[0] > 100 && verdicts[1] > 10, "{verdicts:?}");
}

#[test]
fn repair_gains_a_piece_at_a_time_up_to_the_most() {
    for (model, largest) in boards() {
        let mut pieces = Vec::new();
        while model.placed.len() + pieces.len() < largest[0].len() {
            pieces = Repair::new(&model, &pieces, 0).advance(100_000_000).unwrap();
        }
        assert!(largest.contains(&model.placement(&pieces)));
    }
}
