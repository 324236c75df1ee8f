//! Solves against the clock, for the verbs that need a solution.

use super::arguments::Arguments;
use super::run::Clock;
use super::status::Status;
use crate::job::{
    Conclusion, Ending, Job, Progress, Settings, Strategy, Verdict, Watched, solve_in_time,
};
use crate::puzzle::{Goal, Placement, Puzzle};
use crate::words::{counted, grouped};

impl Conclusion {
    pub fn of(puzzle: &Puzzle, arguments: &Arguments) -> (Self, Progress) {
        let mut clock = Clock::start(arguments.time_limit);
        let method = arguments.search.solver_method();
        solve_in_time(puzzle, method, arguments.seed, arguments.threads, |it| clock.tick(it))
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
        let conclusion = loop {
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
        (conclusion, progress)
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
