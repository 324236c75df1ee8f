//! The questions that follow a verdict: which to ask next, and what is known so far.
//!
//! A follow-up belongs to one board. An edit replaces it whole, so nothing in it can be stale.

use std::cmp::Ordering;
use std::rc::Rc;

use num_bigint::BigUint;

use crate::job::{Answer, Job, Level, Order, Question, Slide, Tally};
use crate::puzzle::{Explanation, Feature, Goal, Placement, Puzzle};
use crate::state::Outcome;
use crate::state::jobs::{TimedProgress, is_heavy};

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
    /// How many solutions are left if those that are turns or mirror images of another are dropped.
    Distinct,
    Polynomials,
    /// A slide of the walkthrough, from 0.
    Walkthrough(usize),
    /// The reason that the walkthrough stands in for, with its figures.
    Arithmetic,
    /// Why no more pieces fit than the most.
    NoMore,
}

impl Detail {
    /// A part of one explanation is closed, so that it is not shown for the next board.
    pub fn outlasts_edits(self) -> bool {
        !matches!(self, Self::Most | Self::Walkthrough(_) | Self::Arithmetic)
    }

    pub fn suits(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Heat => puzzle.shape().longest() <= Tally::LARGEST_MAP,
            Self::Most | Self::Walkthrough(_) | Self::Arithmetic | Self::Distinct => true,
            Self::NoMore => puzzle.goal() == Goal::Most,
            Self::Digits if !puzzle.is_classic() => true,
            Self::Digits | Self::Polynomials => puzzle.supports(Feature::Polynomials),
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

/// Where a solution comes in list order.
#[derive(Clone, Debug, PartialEq)]
struct Rank {
    of: Placement,
    /// From 1. None if it is out of reach.
    number: Option<BigUint>,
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
    /// The answer to [`Question::Distinct`].
    pub distinct: Option<Rc<Answer>>,
    /// The answer to [`Question::WhyNoMore`].
    pub no_more: Option<Rc<Answer>>,
    /// The answer to [`Question::Prove`].
    pub proof: Option<Rc<Answer>>,
    pub explanation: Option<Rc<Explanation>>,
    /// The slides of the answer to [`Question::Walkthrough`]. They are empty if it found none.
    pub walkthrough: Option<Rc<[Slide]>>,
    /// The answer to [`Question::Level`], which is asked once there is known to be one solution.
    pub level: Option<Option<Level>>,
    /// Presses of Next, less those of Previous, that are still to be answered.
    pub steps: i32,
    /// Whether the visitor has asked for the whole count.
    pub wants_count: bool,
    pub wants_unique: bool,
    pub wants_proof: bool,
    /// Whether the unasked count, or the explanation, has had its turn.
    pub has_had_turn: bool,
    /// Whether a worker has failed, so that nothing more starts unasked.
    pub has_failed: bool,
    /// Of the long job.
    pub pace: Option<TimedProgress>,
    jumps: Vec<Jump>,
    rank: Option<Rank>,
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

    /// Where a solution comes in list order, from 1.
    pub fn rank_of(&self, solution: &Placement) -> Option<&BigUint> {
        self.rank.as_ref().filter(|rank| rank.of == *solution)?.number.as_ref()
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

    /// While the distinct solutions are on show, a step goes to one of those.
    pub fn quick_question(&self, outcome: &Outcome, detail: Option<Detail>) -> Option<Question> {
        let is_distinct = detail == Some(Detail::Distinct) && self.steps != 0;
        let neighbour = |order| {
            outcome.solution().map(|from| Question::Neighbour {
                from: from.clone(),
                order,
                is_distinct,
            })
        };
        match self.steps.cmp(&0) {
            Ordering::Greater => return neighbour(Order::Ascending),
            Ordering::Less => return neighbour(Order::Descending),
            Ordering::Equal if self.has_failed => return None,
            Ordering::Equal => {}
        }
        if let Some(reason) = outcome.reason() {
            if !reason.is_plain_to_see() && self.walkthrough.is_none() {
                return Some(Question::Walkthrough);
            }
            (!self.has_had_turn).then(|| Question::explain(reason.clone(), 0))
        } else if self.has_exactly(2) && self.pair.is_none() {
            neighbour(Order::Ascending)
        } else if self.is_heavy {
            None
        } else if self.has_exactly(1) {
            self.level.is_none().then_some(Question::Level)
        } else if self.count.is_none() {
            outcome.solution().filter(|_| !self.has_had_turn).map(|_| Question::COUNT)
        } else {
            let is_due =
                |shown: &&Placement| self.rank.as_ref().is_none_or(|rank| rank.of != **shown);
            outcome.solution().filter(is_due).cloned().map(Question::Rank)
        }
    }

    /// A count goes first, so that a look at a detail never throws its work away.
    pub fn long_question(&self, outcome: &Outcome, detail: Option<Detail>) -> Option<Question> {
        let is_solved = outcome.solution().is_some();
        let is_decided = is_solved || outcome.reason().is_some();
        match detail {
            _ if is_solved && self.wants_count && self.count.is_none() => Some(Question::COUNT),
            _ if self.wants_proof && self.proof.is_none() => {
                outcome.reason().cloned().map(Question::Prove)
            }
            Some(Detail::Heat) if is_solved && self.heat.is_none() => Some(Question::Heat),
            Some(Detail::Distinct) if is_solved && self.distinct.is_none() => {
                Some(Question::Distinct)
            }
            Some(Detail::NoMore) if self.no_more.is_none() => {
                outcome.solution().map(|it| Question::WhyNoMore(it.len()))
            }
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
            (Question::WhyNoMore(_), answer) => self.no_more = Some(answer.into()),
            (Question::Prove(_), answer) => self.proof = Some(answer.into()),
            (Question::Distinct, answer) => self.distinct = Some(answer.into()),
            (Question::Rank(of), Answer::Rank(number)) => {
                self.rank = Some(Rank { of, number: Some(number.into()) });
            }
            (Question::Rank(of), _) => self.rank = Some(Rank { of, number: None }),
            // It may come round to the same solution, which then is not the only one.
            (Question::Neighbour { is_distinct: true, .. }, Answer::Neighbour(Some(to))) => {
                self.steps -= self.steps.signum();
                return Some(to);
            }
            (Question::Neighbour { from, order, .. }, Answer::Neighbour(Some(to))) => {
                self.move_rank(&from, &to, order);
                return self.arrive(from, to);
            }
            (Question::Neighbour { from, order, .. }, Answer::Another(to)) => {
                if !self.has_exactly(2) {
                    self.jumps.drain(..self.jumps.len().saturating_sub(MOST_JUMPS - 1));
                    self.jumps.push(Jump { order, from: from.clone(), to: to.clone() });
                }
                return self.arrive(from, to);
            }
            (_, Answer::Level(level)) => self.level = Some(level),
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

    /// A step in order moves the rank by one, round the ends, so it need not be asked again.
    fn move_rank(&mut self, from: &Placement, to: &Placement, order: Order) {
        if self.steps != 0
            && let (Some(number), Some(count)) = (self.rank_of(from), self.count.as_deref())
        {
            let before = match order {
                Order::Ascending => number % count,
                Order::Descending => (number + count - 2_u8) % count,
            };
            self.rank = Some(Rank { of: to.clone(), number: Some(before + 1_u8) });
        }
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
