//! Solves against the clock, for the verbs that need a solution.

use super::arguments::Arguments;
use super::run::Clock;
use super::status::Status;
use crate::job::{
    Aggregator, Answer, Draft, Ending, Job, Progress, Settings, Strategy, Verdict, Watched, threads,
};
use crate::puzzle::{Goal, Placement, Puzzle, Reason};
use crate::words::{counted, grouped};

pub enum Outcome {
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

impl Outcome {
    /// A search for the most pieces goes on past the time limit until it has something to show.
    pub fn of(puzzle: &Puzzle, arguments: &Arguments) -> (Self, Progress) {
        let request = arguments.solving().about(puzzle);
        let mut clock = Clock::start(arguments.time_limit);
        let goes_on = |aggregator: &Aggregator| {
            clock.tick(aggregator.progress())
                || puzzle.goal() == Goal::Most && aggregator.draft().is_none()
        };
        let (answer, aggregator) = threads::run_and_tell(&request, arguments.threads, goes_on);
        let outcome = match (answer, aggregator.draft()) {
            (Some(Answer::Solved { placement, technique }), _) => {
                Self::Solved { placement, method: technique.name() }
            }
            (Some(Answer::Impossible { reason, technique }), _) => {
                Self::Impossible { reason, method: technique.name() }
            }
            (None, Some(Draft::Best { placement, at_most })) if puzzle.goal() == Goal::Most => {
                Self::BestFound { placement: placement.clone(), at_most: *at_most }
            }
            _ => Self::Undecided,
        };
        (outcome, aggregator.progress())
    }

    pub fn of_textbook(
        puzzle: &Puzzle,
        strategy: Strategy,
        settings: &Settings,
        arguments: &Arguments,
    ) -> (Self, Progress) {
        let method = arguments.search.name();
        let mut clock = Clock::start(arguments.time_limit);
        let mut progress = Progress::default();
        let mut search = Watched::new(puzzle, strategy, settings, &mut progress.stats);
        let outcome = loop {
            match search.step(&mut progress.stats) {
                Some(Ending::Decided(Verdict::Solved(placement))) => {
                    break Self::Solved { placement, method };
                }
                Some(Ending::Decided(Verdict::Impossible(reason))) => {
                    break Self::Impossible { reason, method };
                }
                Some(Ending::GaveUp) => break Self::GaveUp,
                Some(Ending::FoundAll(_)) => unreachable!("no flag asks for all the solutions"),
                None if search.work() < progress.work + Job::SLICE => {}
                None => {
                    progress.work = search.work();
                    if !clock.tick(progress) {
                        break Self::Undecided;
                    }
                }
            }
        };
        (outcome, progress)
    }

    pub fn placement(&self) -> Option<&Placement> {
        match self {
            Self::Solved { placement, .. } | Self::BestFound { placement, .. } => Some(placement),
            Self::Impossible { .. } | Self::Undecided | Self::GaveUp => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Solved { .. } => Status::Answered,
            Self::Impossible { .. } => Status::Impossible,
            Self::BestFound { .. } | Self::Undecided | Self::GaveUp => Status::Undecided,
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
            Self::GaveUp => Some(
                "Undecided: the search gave up. There may still be a solution; try --restarts or another --seed."
                    .into(),
            ),
        }
    }
}
