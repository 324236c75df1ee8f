//! Solves against the clock, for the verbs that need a solution.

use super::arguments::Arguments;
use super::run::Clock;
use super::status::Status;
use crate::job::{Aggregator, Answer, Draft, Request, Technique, threads};
use crate::puzzle::{Goal, Placement, Puzzle, Reason};
use crate::words::{counted, grouped};

pub enum Outcome {
    /// Where the goal is the most pieces, it is proven that no more fit.
    Solved {
        placement: Placement,
        technique: Technique,
    },
    Impossible {
        reason: Reason,
        technique: Technique,
    },
    /// The time limit came before the proof.
    BestFound {
        placement: Placement,
        at_most: usize,
    },
    Undecided,
}

impl Outcome {
    /// A search for the most pieces goes on past the time limit until it has something to show.
    pub fn of(puzzle: &Puzzle, arguments: &Arguments) -> Self {
        let request = Request {
            method: arguments.method,
            seed: arguments.seed,
            ..Request::new(puzzle.clone())
        };
        let mut clock = Clock::start(arguments.time_limit);
        let goes_on = |aggregator: &Aggregator| {
            clock.tick(aggregator.progress())
                || puzzle.goal() == Goal::Most && aggregator.draft().is_none()
        };
        match threads::run(&request, arguments.threads, goes_on) {
            Ok(Answer::Solved { placement, technique }) => Self::Solved { placement, technique },
            Ok(Answer::Impossible { reason, technique }) => Self::Impossible { reason, technique },
            Ok(_) => Self::Undecided,
            Err(aggregator) => match aggregator.draft() {
                Some(Draft::Best { placement, at_most }) if puzzle.goal() == Goal::Most => {
                    Self::BestFound { placement: placement.clone(), at_most: *at_most }
                }
                _ => Self::Undecided,
            },
        }
    }

    pub fn placement(&self) -> Option<&Placement> {
        match self {
            Self::Solved { placement, .. } | Self::BestFound { placement, .. } => Some(placement),
            Self::Impossible { .. } | Self::Undecided => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Solved { .. } => Status::Answered,
            Self::Impossible { .. } => Status::Impossible,
            Self::BestFound { .. } | Self::Undecided => Status::Undecided,
        }
    }

    /// What the pieces alone do not tell.
    pub fn remark(&self, puzzle: &Puzzle) -> Option<String> {
        let count = |placement: &Placement| counted(placement.len(), puzzle.piece().name());
        match self {
            Self::Solved { placement, .. } => (puzzle.goal() == Goal::Most)
                .then(|| format!("There is room for {} and no more (proven).", count(placement))),
            Self::Impossible { reason, .. } => {
                Some(format!("No solution. {}", reason.sentence(puzzle)))
            }
            Self::BestFound { placement, at_most } => Some(format!(
                "Undecided: the time limit came first. The best found is {}, and no more than {} can fit.",
                count(placement),
                grouped(at_most)
            )),
            Self::Undecided => {
                Some("Undecided: the time limit came first. There may still be a solution.".into())
            }
        }
    }
}
