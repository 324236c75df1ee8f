//! The questions that follow a verdict: which to ask next, and what is known so far.
//!
//! A follow-up belongs to one board. An edit replaces it whole, so nothing in it can be stale.

use std::cmp::Ordering;
use std::rc::Rc;

use num_bigint::BigUint;

use crate::job::{Answer, Job, Order, Question, Tally};
use crate::puzzle::{Explanation, Piece, Placement, Puzzle};
use crate::state::Outcome;
use crate::state::session::jobs::{TimedProgress, is_heavy};

/// The work after which a count that nobody asked for gives up.
pub const UNASKED_COUNT_WORK: u64 = 300 * Job::SLICE;

/// How many steps out of order can be retraced.
const MOST_JUMPS: usize = 16;

/// What the visitor has chosen to see besides the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Heat,
    /// The most pieces that fit on an impossible board.
    Most,
    /// Every digit of a long count.
    Digits,
    Polynomials,
    /// Why no choice of diagonals adds up.
    Arithmetic,
}

impl Detail {
    /// What belongs to one explanation would, if left on, pass for a later board's.
    pub fn outlasts_edits(self) -> bool {
        !matches!(self, Self::Most | Self::Arithmetic)
    }

    pub fn suits(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Heat => puzzle.shape().longest() <= Tally::LARGEST_MAP,
            Self::Most | Self::Arithmetic => true,
            Self::Digits | Self::Polynomials => match puzzle.piece() {
                Piece::Queen => false,
                Piece::Rook => true,
            },
        }
    }
}

/// A step that led to some other solution, because the next in order was out of reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    pub order: Order,
    pub from: Placement,
    pub to: Placement,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FollowUp {
    pub count: Option<Rc<BigUint>>,
    /// The most solutions that an unfinished count has seen.
    pub found: u64,
    /// Both solutions, if there are exactly two.
    pub pair: Option<[Placement; 2]>,
    pub heat: Option<Rc<Tally>>,
    /// The answer to [`Question::Polynomials`].
    pub polynomials: Option<Rc<Answer>>,
    pub explanation: Option<Rc<Explanation>>,
    /// Presses of Next, less those of Previous, that are still to be answered.
    pub steps: i32,
    /// Whether the visitor has asked for the whole count.
    pub wants_count: bool,
    pub wants_unique: bool,
    /// Whether the unasked count, or the explanation, has had its turn.
    pub has_had_turn: bool,
    /// Whether a worker has failed, so that nothing more starts unasked.
    pub has_failed: bool,
    /// Of the long job.
    pub pace: Option<TimedProgress>,
    jumps: Vec<Jump>,
    /// A heavy board is counted only on request.
    is_heavy: bool,
}

impl FollowUp {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { is_heavy: is_heavy(puzzle), ..Self::default() }
    }

    pub fn has_exactly(&self, solutions: u8) -> bool {
        self.count.as_deref() == Some(&solutions.into())
    }

    /// The jump that led to a solution, if it was the latest.
    pub fn jump_to(&self, solution: &Placement) -> Option<&Jump> {
        self.jumps.last().filter(|jump| jump.to == *solution)
    }

    /// Asks for the solution after the one on show. Returns it at once if that retraces a jump.
    pub fn step(&mut self, shown: &Placement, order: Order) -> Option<Placement> {
        if self.steps == 0 && self.jump_to(shown).is_some_and(|jump| jump.order != order) {
            return self.jumps.pop().map(|jump| jump.from);
        }
        self.steps += match order {
            Order::Ascending => 1,
            Order::Descending => -1,
        };
        None
    }

    pub fn quick_question(&self, outcome: &Outcome) -> Option<Question> {
        let neighbour = |order| {
            outcome.solution().map(|from| Question::Neighbour { from: from.clone(), order })
        };
        match self.steps.cmp(&0) {
            Ordering::Greater => return neighbour(Order::Ascending),
            Ordering::Less => return neighbour(Order::Descending),
            Ordering::Equal if self.has_failed => return None,
            Ordering::Equal => {}
        }
        if let Some(reason) = outcome.reason() {
            (!self.has_had_turn).then(|| Question::explain(reason.clone()))
        } else if self.has_exactly(2) && self.pair.is_none() {
            neighbour(Order::Ascending)
        } else {
            let is_due = self.count.is_none() && !self.has_had_turn && !self.is_heavy;
            outcome.solution().filter(|_| is_due).map(|_| Question::COUNT)
        }
    }

    /// A count goes first, so that a look at a detail never throws its work away.
    pub fn long_question(&self, outcome: &Outcome, detail: Option<Detail>) -> Option<Question> {
        let is_solved = outcome.solution().is_some();
        let is_decided = is_solved || outcome.reason().is_some();
        match detail {
            _ if is_solved && self.wants_count && self.count.is_none() => Some(Question::COUNT),
            Some(Detail::Heat) if is_solved && self.heat.is_none() => Some(Question::Heat),
            Some(Detail::Polynomials) if is_decided && self.polynomials.is_none() => {
                Some(Question::Polynomials)
            }
            _ => None,
        }
    }

    /// Takes in an answer. Returns the solution to show next, if it is the answer to a step.
    pub fn learn(&mut self, question: Question, answer: Answer) -> Option<Placement> {
        match (question, answer) {
            (Question::Polynomials, answer) => self.polynomials = Some(answer.into()),
            (Question::Neighbour { from, .. }, Answer::Neighbour(Some(to))) => {
                return self.arrive(from, to);
            }
            (Question::Neighbour { from, order }, Answer::Another(to)) => {
                if !self.has_exactly(2) {
                    self.jumps.drain(..self.jumps.len().saturating_sub(MOST_JUMPS - 1));
                    self.jumps.push(Jump { order, from: from.clone(), to: to.clone() });
                }
                return self.arrive(from, to);
            }
            (_, Answer::Count(count)) => self.count = Some(count.into()),
            (_, Answer::Heat(tally)) => {
                self.count = Some(tally.total.clone().into());
                self.heat = Some(tally.into());
            }
            (_, Answer::Explained(explanation)) => {
                self.explanation = Some(explanation.into());
                self.has_had_turn = true;
            }
            _ => unreachable!("an answer fits its question"),
        }
        None
    }

    fn arrive(&mut self, from: Placement, to: Placement) -> Option<Placement> {
        if from == to {
            self.count = Some(Rc::new(1_u8.into()));
            self.steps = 0;
            None
        } else if self.steps == 0 {
            self.pair = Some([from, to]);
            None
        } else {
            self.steps -= self.steps.signum();
            self.found = self.found.max(2);
            Some(to)
        }
    }
}
