//! Looks for any solution other than a given one.
//!
//! Another solution keeps the first few pieces of this one, and lacks the next. So one search for each
//! piece settles it. Stars need only one search, with a clause against the given solution.

use super::{Completion, Remainder};
use crate::general::solve::Optimiser;
use crate::puzzle::{Placement, Square};
use crate::search::{Search, Verdict};

pub struct Rival {
    remainder: Remainder,
    pieces: Vec<Square>,
    /// How many pieces each search keeps, the next last.
    untried: Vec<usize>,
    search: Option<Completion>,
    seed: u64,
    /// About what it costs to start a search.
    setup_work: u64,
    work: u64,
}

impl Rival {
    pub fn new(remainder: Remainder, solution: &Placement) -> Self {
        let mix = |sum: u64, column: u32| sum.wrapping_mul(31).wrapping_add(column.into());
        let seed = solution.columns().fold(0, mix);
        let (mut pieces, mut search) = (Vec::from_iter(solution.squares()), None);
        let (untried, setup_work) = match &remainder {
            // The first piece to move depends on the solution, so that asking again leads somewhere new.
            Remainder::Classic(puzzle) => {
                pieces.retain(|&it| !puzzle.is_pinned(it));
                let first = fastrand::Rng::with_seed(seed).u32(..=pieces.len() as u32);
                pieces.rotate_left(first as usize);
                ((0..pieces.len()).rev().collect(), (solution.len() + puzzle.listed()) as u64)
            }
            Remainder::General(model, _) if model.has_quotas() => {
                search =
                    Some(Completion::General(Optimiser::of_others(model.clone(), solution).into()));
                (Vec::new(), 0)
            }
            // The search that keeps the most pieces is the smallest.
            Remainder::General(model, _) => {
                pieces.retain(|&it| model.number_of(it).is_some());
                ((0..pieces.len()).collect(), model.weight())
            }
        };
        Self { remainder, pieces, untried, search, seed, setup_work, work: 0 }
    }
}

impl Search for Rival {
    /// None if the given solution is the only one.
    type Outcome = Option<Placement>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Placement>> {
        if let Some(search) = &mut self.search
            && let Verdict::Solved(other) = search.step_within(&mut self.work)?
        {
            return Some(Some(other));
        }
        let Some(kept) = self.untried.pop() else { return Some(None) };
        self.work += self.setup_work;
        self.search =
            Some(self.remainder.after(&self.pieces[..kept], &[self.pieces[kept]]).solve(self.seed));
        None
    }
}

#[test]
fn a_rival_is_found_exactly_when_there_is_one() {
    use crate::testing::*;

    let general = general_puzzles(600, 5).chain(star_puzzles(150)).map(|it| (*it).clone());
    for puzzle in general.chain(small_puzzles(400, 8).map(Into::into)) {
        let solutions = brute_force(&puzzle);
        let Some((given, others)) = solutions.split_first() else { continue };
        match finish(Rival::new(Remainder::new(&puzzle, given.len()), given)) {
            Some(other) => assert!(others.contains(&other), "{puzzle:?}"),
            None => assert_eq!(others, [], "{puzzle:?}"),
        }
    }
}
