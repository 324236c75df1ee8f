//! Confirms that a puzzle has exactly one solution, by a complete search of its own.
//!
//! For chess pieces off the classic boards, it knows nothing but `Puzzle::attacks`. It sorts the safe squares greedily
//! into sets whose squares all attack each other, and backs up if those are fewer than the pieces that
//! are missing. That bound is far weaker than the solver's, so this search gives up after some seconds.

use super::Refutation;
use super::star_search::StarSearch;
use super::taken::TakenSquares;
use crate::puzzle::{Family, General, Puzzle, Square};

const PATIENCE: u64 = 200_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Unique,
    /// There is no solution, or there are several.
    NotUnique,
    /// The check ran out of patience, and has shown nothing.
    GaveUp,
}

pub enum UniquenessCheck {
    Classic(Refutation),
    General(Enumeration),
    Stars(StarSearch),
}

impl UniquenessCheck {
    /// Where the goal is the most pieces, no square may be free.
    pub fn new(puzzle: &Puzzle) -> Self {
        match puzzle.family() {
            Family::Classic(classic) => Self::Classic(Refutation::of_all_but_one(&classic)),
            Family::General(_) if let Some(regions) = puzzle.regions() => {
                Self::Stars(StarSearch::new(puzzle, regions))
            }
            Family::General(general) => Self::General(Enumeration::new(general)),
        }
    }

    /// Does about `budget` more work, in units of roughly ten nanoseconds.
    pub fn advance(&mut self, budget: u64) -> Option<Finding> {
        let (is_unique, is_spent) = match self {
            Self::Classic(refutation) => (refutation.advance(budget).map(|it| it.is_ok()), false),
            Self::General(search) => (search.advance(budget), search.work > PATIENCE),
            Self::Stars(search) => (search.advance(budget), search.work > PATIENCE),
        };
        match is_unique {
            Some(true) => Some(Finding::Unique),
            Some(false) => Some(Finding::NotUnique),
            None => is_spent.then_some(Finding::GaveUp),
        }
    }
}

pub struct Enumeration {
    puzzle: General,
    /// The nodes still to visit: the safe squares, and how many pieces are missing.
    stack: Vec<(Vec<Square>, usize)>,
    solutions: u32,
    work: u64,
}

impl Enumeration {
    fn new(puzzle: General) -> Self {
        let safe = TakenSquares::of_pins(&puzzle).open().collect();
        let missing = puzzle.piece_count().map_or(0, |count| count - puzzle.pins().len());
        Self { puzzle, stack: vec![(safe, missing)], solutions: 0, work: 0 }
    }

    /// Tells whether there is exactly one solution, once that is known.
    fn advance(&mut self, budget: u64) -> Option<bool> {
        let until = self.work.saturating_add(budget);
        while self.work < until {
            let Some((safe, missing)) = self.stack.pop() else {
                return Some(self.solutions == 1);
            };
            self.work += 10 + (safe.len() * missing) as u64 / 2;
            self.visit(safe, missing);
            if self.solutions > 1 {
                return Some(false);
            }
        }
        None
    }

    fn visit(&mut self, mut safe: Vec<Square>, missing: usize) {
        if missing == 0 {
            self.solutions += 1;
            return;
        }
        let mut sets: Vec<Vec<Square>> = Vec::new();
        for &square in &safe {
            match sets.iter_mut().find(|set| set.iter().all(|&it| self.puzzle.attacks(it, square)))
            {
                Some(set) => set.push(square),
                None => sets.push(vec![square]),
            }
        }
        if let Some(smallest) =
            sets.iter().min_by_key(|it| it.len()).filter(|_| sets.len() >= missing)
        {
            let square = smallest[0];
            safe.retain(|&it| it != square);
            let left =
                safe.iter().copied().filter(|&it| !self.puzzle.attacks(square, it)).collect();
            self.stack.extend([(safe, missing), (left, missing - 1)]);
        }
    }
}

#[test]
fn only_a_general_puzzle_with_one_solution_passes() {
    for puzzle in crate::testing::general_puzzles(1_000, 4).chain(crate::testing::star_puzzles(300))
    {
        let solutions = crate::testing::brute_force(&puzzle);
        let is_peaceful =
            super::check_pieces(&puzzle, &Vec::from_iter(puzzle.pins().iter())).is_ok();
        if is_peaceful {
            let counted =
                solutions.first().map_or(Puzzle::clone(&puzzle), |it| puzzle.with_as_many_as(it));
            let finding = UniquenessCheck::new(&counted).advance(u64::MAX).unwrap();
            let expected = if solutions.len() == 1 { Finding::Unique } else { Finding::NotUnique };
            assert_eq!(finding, expected, "{puzzle:?}");
        }
    }
}

#[test]
fn a_check_that_runs_out_of_patience_says_so() {
    let puzzle = crate::notation::command::parse("nqueen 4x5 0").unwrap();
    let Family::General(general) = puzzle.family() else { unreachable!() };
    let search = Enumeration { work: PATIENCE, ..Enumeration::new(general) };
    assert_eq!(UniquenessCheck::General(search).advance(1), Some(Finding::GaveUp));
}
