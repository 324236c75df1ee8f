//! What can be asked, and what comes back.

use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Algorithm, Method, Order, Polynomials, Portion, Tally, Verdict};
use crate::classic::explain::Explainer;
use crate::deduce::{Hint, Level};
use crate::generate::Recipe;
use crate::notation::{ReadError, ReadOptions, Reading};
use crate::picture::Picture;
use crate::puzzle::{Explanation, Move, Placement, Puzzle, Reason, Walkthrough};
use crate::verify::{check_placement, check_reason, insist};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    About(Puzzle, Question),
    /// A new `Puzzle` with one solution.
    Generate {
        recipe: Recipe,
        seed: u64,
    },
    /// The puzzle that a text or a picture holds.
    Read {
        input: Input,
        options: ReadOptions,
    },
    /// The reading, with the number of stars that it leaves open. `Read` includes this.
    StarsPerLine(Box<Reading>),
    /// The puzzle of a link's fragment.
    Link(Arc<str>),
    /// A `Fragment` of any length.
    WriteLink(Puzzle),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Is answered by `Solved` or `Impossible`. Where the goal is the most pieces, `Solved` means
    /// proven, and the best found shows in [`super::Aggregator::draft`] on the way.
    Solve { method: Method, seed: u64 },
    /// How many solutions a shard holds. [`Question::COUNT`] asks for them all.
    Count { shard: Portion },
    /// A `Count` in which the solutions that the board's own symmetries map onto each other are one.
    Distinct,
    /// The solution's place in the list, if that is soon reached.
    Rank(Placement),
    /// How many solutions use each square. Past [`Tally::LARGEST_MAP`], just the total.
    Heat,
    /// The rook polynomials of the open and of the blocked squares. Is `Impossible` if pins attack.
    Polynomials,
    /// The solution after `from` in an order, wrapping round. If that takes long, `Another`.
    /// If it `is_distinct`, it is the first of its turns and mirror images.
    Neighbour { from: Placement, order: Order, is_distinct: bool },
    /// Why not, given the `reason` of the puzzle's [`Answer::Impossible`]. Improvements show in
    /// [`super::Aggregator::draft`] on the way. After `effort` units of work, the best found is the answer.
    Explain { reason: Reason, effort: u64, seed: u64 },
    /// The `Walkthrough` of a small puzzle that has no solution.
    Walkthrough,
    /// Why no more pieces fit than so many, which are the most. Is answered by `Impossible`, or by `OutOfReach`
    /// if they fill the board.
    WhyNoMore(usize),
    /// The `Proof` for VeriPB, given the reason of the puzzle's [`Answer::Impossible`]. A long one is `OutOfReach`.
    Prove(Reason),
    /// The `Puzzle` with more blocks, or among walls more pins, so that this solution is its only one.
    /// For stars it has other regions instead, and may be `OutOfReach`.
    MakeUnique(Placement),
    /// The `Level` of a board that can be played.
    Level,
    /// Which `Techniques` the hints use on their way to this solution.
    Techniques(Placement),
    /// What a player who has made these moves should see next. A solution that is `known` saves a search.
    Hint { moves: Vec<Move>, known: Option<Placement> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Text(Arc<Vec<u8>>),
    /// The number of a long file, which the page does not hold. A worker loads it before the job starts.
    File(u32),
    Picture(Arc<Picture>),
}

impl Question {
    pub const SOLVE: Self = Self::Solve { method: Method::Auto, seed: 0 };
    pub const COUNT: Self = Self::Count { shard: Portion::WHOLE };

    /// With an effort of a few seconds at most.
    pub fn explain(reason: Reason, seed: u64) -> Self {
        Self::Explain { reason, effort: Explainer::EFFORT, seed }
    }

    pub fn about(self, puzzle: &Puzzle) -> Request {
        Request::About(puzzle.clone(), self)
    }
}

/// The verifier has passed its placement or reason. A job that is stopped first has no answer: it
/// is undecided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Solved {
        placement: Placement,
        algorithm: Algorithm,
    },
    Impossible {
        reason: Reason,
        algorithm: Algorithm,
    },
    Count(BigUint),
    /// From 1.
    Rank(u64),
    Heat(Tally),
    Polynomials(Polynomials),
    /// No method would finish in any useful time.
    OutOfReach,
    /// An only solution is its own neighbour. There is none if the puzzle is impossible.
    Neighbour(Option<Placement>),
    /// A solution that is not the next in order, which was out of reach.
    Another(Placement),
    Explained(Box<Explanation>),
    /// None if there is none that a person could follow.
    Walkthrough(Option<Walkthrough>),
    Puzzle(Puzzle),
    Hint(Hint),
    /// None unless the puzzle has exactly one solution.
    Level(Option<Level>),
    Techniques(Vec<String>),
    Read(Box<Result<Reading, ReadError>>),
    /// The puzzle, or why the link cannot be opened.
    Link(Result<Puzzle, String>),
    Fragment(String),
    Proof(String),
}

impl From<Reading> for Answer {
    fn from(reading: Reading) -> Self {
        Self::Read(Ok(reading).into())
    }
}

impl From<Vec<String>> for Answer {
    fn from(names: Vec<String>) -> Self {
        Self::Techniques(names)
    }
}

impl From<Hint> for Answer {
    fn from(hint: Hint) -> Self {
        Self::Hint(hint)
    }
}

impl From<Option<Walkthrough>> for Answer {
    fn from(walkthrough: Option<Walkthrough>) -> Self {
        Self::Walkthrough(walkthrough)
    }
}

impl From<Option<Level>> for Answer {
    fn from(level: Option<Level>) -> Self {
        Self::Level(level)
    }
}

impl Answer {
    /// Panics if the verifier rejects the verdict.
    pub(super) fn verified(puzzle: &Puzzle, verdict: Verdict, algorithm: Algorithm) -> Self {
        match verdict {
            Verdict::Solved(placement) => {
                insist(check_placement(puzzle, &placement));
                Self::Solved { placement, algorithm }
            }
            Verdict::Impossible(reason) => {
                insist(check_reason(puzzle, &reason));
                Self::Impossible { reason, algorithm }
            }
        }
    }

    /// Of the answer to [`Question::WhyNoMore`].
    pub fn why_no_more(&self, puzzle: &Puzzle, most: usize) -> String {
        match (self, puzzle.with_one_more_than(most)) {
            (Self::Impossible { reason, .. }, Some(fuller)) => {
                format!("One more does not fit. {}", reason.sentence(&fuller))
            }
            _ => "One more does not fit, since every square has one.".into(),
        }
    }

    /// Joins what two portions say once they have run out of tasks.
    pub(super) fn joined(mut self, other: &Self) -> Self {
        match (&mut self, other) {
            (Self::Count(sum), Self::Count(part)) => *sum += part,
            (Self::Heat(sum), Self::Heat(part)) => *sum += part,
            _ => {}
        }
        self
    }
}
