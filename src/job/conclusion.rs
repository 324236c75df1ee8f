//! Solves against a deadline, for the command line and the library.

use super::{Aggregator, Answer, Draft, Method, Progress, Question, threads};
use crate::puzzle::{Goal, Placement, Puzzle, Reason};

pub enum Conclusion {
    /// Where the goal is the most pieces, it is proven that no more fit.
    Solved {
        placement: Placement,
        method: &'static str,
    },
    Impossible {
        reason: Reason,
        method: &'static str,
    },
    /// The time limit came before the proof.
    BestFound {
        placement: Placement,
        at_most: usize,
    },
    Undecided,
    /// A local search has no restart left.
    GaveUp,
}

/// `has_time` is asked every few milliseconds. A search for the most pieces goes on past the deadline
/// until it has something to show.
pub fn solve_in_time(
    puzzle: &Puzzle,
    method: Method,
    seed: u64,
    most_threads: Option<u32>,
    mut has_time: impl FnMut(Progress) -> bool,
) -> (Conclusion, Progress) {
    let wants_most = puzzle.goal() == Goal::Most;
    let goes_on = |it: &Aggregator| has_time(it.progress()) || wants_most && it.draft().is_none();
    let request = Question::Solve { method, seed }.about(puzzle);
    let (answer, aggregator) = threads::run_and_tell(&request, most_threads, goes_on);
    let conclusion = match (answer, aggregator.draft()) {
        (Some(Answer::Solved { placement, algorithm }), _) => {
            Conclusion::Solved { placement, method: algorithm.name() }
        }
        (Some(Answer::Impossible { reason, algorithm }), _) => {
            Conclusion::Impossible { reason, method: algorithm.name() }
        }
        (None, Some(Draft::Best { placement, at_most })) => {
            Conclusion::BestFound { placement: placement.clone(), at_most: *at_most }
        }
        _ => Conclusion::Undecided,
    };
    (conclusion, aggregator.progress())
}
