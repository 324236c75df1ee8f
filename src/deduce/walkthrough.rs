//! Shows a person why a small puzzle has no solution.
//!
//! It takes a group that needs a piece and has the fewest free squares, and refutes each of those as a hint
//! refutes a wrong move. Where several groups are as small, it keeps the one with the least to follow.

use super::reasoning::{self, Aim, Finding, Reasoning};
use super::{Layout, Notes, SMALL};
use crate::general::Model;
use crate::puzzle::{Move, Puzzle, Sign, Square, Step, Unit, Walkthrough};
use crate::search::Search;
use crate::verify::{check_walkthrough, insist};

/// The longest side of a board that gets a walkthrough.
const LARGEST_WALKED: u32 = 12;

/// The work after which the search gives up. Once it has a walkthrough, it stops much sooner.
const EFFORT: u64 = 500_000_000;
const EFFORT_FOR_SHORTER: u64 = EFFORT / 20;

/// Nobody would look through more steps than this.
const MOST_STEPS: usize = 3_000;

pub struct WalkthroughSearch {
    puzzle: Puzzle,
    model: Model,
    /// The groups that are yet to be tried, the next last.
    attempts: Vec<Attempt>,
    /// Of the next square of that group.
    reasoning: Option<Reasoning>,
    best: Option<Walkthrough>,
    work: u64,
}

struct Attempt {
    group: Unit,
    squares: Vec<Square>,
    /// Against the first of the squares.
    steps: Vec<Step>,
}

fn length(steps: &[Step]) -> usize {
    steps.iter().map(|it| 1 + it.follows()).sum()
}

fn missing(puzzle: &Puzzle, model: &Model) -> usize {
    puzzle.pieces_or_pins().saturating_sub(model.placed.len())
}

impl WalkthroughSearch {
    /// None if the board is too large, if no group needs a piece, or if one that does has no free square.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.shape().longest() > LARGEST_WALKED {
            return None;
        }
        let model = Model::new(puzzle).ok()?;
        let layout = Layout::<SMALL>::new(puzzle, &model, missing(puzzle, &model));
        let notes = Notes::blank(&layout);
        let attempt = |group: usize| Attempt {
            group: layout.groups[group].unit,
            squares: notes.named(notes.squares(group)),
            steps: Vec::new(),
        };
        let mut attempts = Vec::from_iter(notes.needed().map(attempt));
        let fewest = attempts.iter().map(|it| it.squares.len()).min().filter(|&it| it > 0)?;
        attempts.retain(|it| it.squares.len() == fewest);
        attempts.reverse();
        Some(Self { puzzle: puzzle.clone(), model, attempts, reasoning: None, best: None, work: 0 })
    }

    fn conclude(&mut self) -> Option<Walkthrough> {
        let pieces = self.puzzle.pieces_or_pins();
        self.best.take().inspect(|it| insist(check_walkthrough(&self.puzzle, pieces, it)))
    }
}

impl Search for WalkthroughSearch {
    /// None if the argument is too long.
    type Outcome = Option<Walkthrough>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let (effort, most_steps) = match &self.best {
            Some(best) => (EFFORT_FOR_SHORTER, length(&best.steps) - 1),
            None => (EFFORT, MOST_STEPS),
        };
        let Some(attempt) = self.attempts.last_mut().filter(|_| self.work < effort) else {
            return Some(self.conclude());
        };
        if length(&attempt.steps) > most_steps {
            self.attempts.pop();
            return None;
        }
        let Some(&square) = attempt.squares.get(attempt.steps.len()) else {
            self.best =
                self.attempts.pop().map(|it| Walkthrough { group: it.group, steps: it.steps });
            return None;
        };
        let reasoning = self.reasoning.get_or_insert_with(|| {
            let aim = Aim::Refute(Move { square, sign: Sign::Piece });
            reasoning::start(&self.puzzle, &self.model, missing(&self.puzzle, &self.model), aim)
        });
        match reasoning.step_within(&mut self.work)? {
            Finding::NoTrial => return None,
            Finding::Step(step) => attempt.steps.push(*step),
            Finding::Nothing => _ = self.attempts.pop(),
        }
        self.reasoning = None;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deduce::Voice;
    use crate::notation::command;
    use crate::puzzle::Goal;
    use crate::testing::{brute_force, finish, general_puzzles, small_puzzles, star_puzzles};

    fn walk(puzzle: &Puzzle) -> Option<Walkthrough> {
        finish(WalkthroughSearch::new(puzzle)?)
    }

    #[test]
    fn only_an_impossible_puzzle_has_a_walkthrough() {
        let classic = small_puzzles(400, 7).map(|it| Puzzle::clone(&it));
        let others = general_puzzles(400, 5).chain(star_puzzles(150)).map(|it| Puzzle::clone(&it));
        let mut walked = 0;
        for puzzle in classic.chain(others).filter(|it| it.goal() != Goal::Most) {
            if let Some(walkthrough) = walk(&puzzle) {
                assert_eq!(brute_force(&puzzle), [], "{}", command::write(&puzzle));
                assert!(Voice::drawn(&puzzle).walkthrough(&walkthrough).len() > 2);
                walked += 1;
            }
        }
        assert!(walked > 50, "{walked}");
    }

    /// As a visitor does on the first screen.
    #[test]
    fn blocking_queens_until_none_fit_always_ends_in_a_walkthrough() {
        let open = command::parse("nqueen 8 0").unwrap();
        let all = brute_force(&open);
        for seed in 0..12 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut solutions, mut blocked) = (all.clone(), Vec::new());
            while let Some(shown) = solutions.first() {
                let square = rng.choice(Vec::from_iter(shown.squares())).unwrap();
                solutions.retain(|it| !it.contains(square));
                blocked.push(square);
            }
            let puzzle = Puzzle::new(open.rules().clone(), open.shape(), &blocked, &[]).unwrap();
            assert!(walk(&puzzle).is_some(), "{}", command::write(&puzzle));
        }
    }

    #[test]
    fn the_verifier_wants_every_square_of_the_group() {
        let puzzle = command::parse("nqueen 4 2 1 2 1 3").unwrap();
        let mut walkthrough = walk(&puzzle).unwrap();
        assert_eq!(Voice::drawn(&puzzle).groups(&[walkthrough.group]), "row 1");
        assert_eq!(check_walkthrough(&puzzle, 4, &walkthrough), Ok(()));
        let solvable = command::parse("nqueen 4 1 1 2").unwrap();
        assert!(check_walkthrough(&solvable, 4, &walkthrough).is_err());
        walkthrough.steps.pop();
        assert!(check_walkthrough(&puzzle, 4, &walkthrough).is_err());
    }
}
