//! The job that counts distinct solutions: first the symmetric ones, and then all, on one thread.

use super::{Answer, Job, Report};
use crate::general::count::SymmetricCount;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// `all` counts every solution.
pub fn job(puzzle: &Puzzle, mut all: Job) -> Job {
    let pieces = puzzle.pieces_or_pins();
    let Some(mut symmetric) = SymmetricCount::new(puzzle, pieces) else {
        return Job::at_once(|| Answer::OutOfReach);
    };
    let mut has_symmetric = false;
    Job::of(move |budget| {
        if !has_symmetric {
            has_symmetric = symmetric.advance(budget).is_some();
            return Report::alone(symmetric.work(), 0.0, None);
        }
        let Report { mut progress, answer, .. } = all.advance(budget);
        progress.work += symmetric.work();
        progress.found = symmetric.distinct_at_least(progress.found);
        let answer = answer.map(|answer| match answer {
            Answer::Count(total) => Answer::Count(symmetric.distinct(&total)),
            other => other,
        });
        Report { progress, answer, ..Report::default() }
    })
}
