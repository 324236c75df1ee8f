//! Finds any solution but a given one, for boards where the next in order is out of reach.
//!
//! It blocks the square of one piece and solves again. If that is impossible, every solution has
//! that piece, so it is pinned and the next piece has its turn. Each turn costs one solve.

use crate::classic::solve::Solver;
use crate::puzzle::{Classic, Placement, Square};
use crate::search::{Search, Tuning, Verdict};

/// The solver's work in one step.
const STRIDE: u64 = 1000;

pub struct Another {
    puzzle: Classic,
    untried: Vec<Square>,
    seed: u64,
    solver: Option<Solver>,
    work: u64,
}

impl Another {
    /// The first piece to move depends on the solution, so that asking again leads somewhere new.
    pub fn new(puzzle: &Classic, solution: &Placement) -> Self {
        let mix =
            |sum: u64, square: Square| sum.wrapping_mul(31).wrapping_add(square.column.into());
        let seed = solution.squares().fold(0, mix);
        let mut untried = Vec::from_iter(solution.squares().filter(|&it| !puzzle.is_pinned(it)));
        let first = fastrand::Rng::with_seed(seed).u32(..=untried.len() as u32);
        untried.rotate_left(first as usize);
        Self { puzzle: puzzle.clone(), untried, seed, solver: None, work: 0 }
    }
}

impl Search for Another {
    /// None if the given solution is the only one.
    type Outcome = Option<Placement>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let Some(&moved) = self.untried.last() else { return Some(None) };
        let solver = self.solver.get_or_insert_with(|| {
            self.work += u64::from(self.puzzle.size()) + self.puzzle.listed() as u64;
            Solver::whole(&self.puzzle.with_closed(&[moved]), self.seed, Tuning::Release)
        });
        self.work += STRIDE;
        if let Verdict::Solved(other) = solver.advance(STRIDE)? {
            return Some(Some(other));
        }
        self.puzzle = self.puzzle.with_pinned([moved].into_iter());
        self.solver = None;
        self.untried.pop();
        None
    }
}

#[test]
fn finds_another_solution_exactly_when_there_is_one() {
    for puzzle in crate::testing::small_puzzles(400, 8) {
        let all = crate::testing::brute_force(&puzzle);
        let Some((given, others)) = all.split_first() else { continue };
        match Another::new(&puzzle, given).advance(u64::MAX).unwrap() {
            Some(other) => assert!(others.contains(&other), "{puzzle:?}"),
            None => assert_eq!(others, [], "{puzzle:?}"),
        }
    }
}
