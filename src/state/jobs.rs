//! What the state wants from the workers, and what it hears back.

use crate::job::{Answer, Draft, Progress, Request};
use crate::puzzle::Puzzle;

/// Each slot has workers of its own and runs one job at a time, so none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The answer to the latest edit.
    Verdict,
    /// One worker, for what follows a verdict unasked and for Previous and Next.
    Quick,
    /// What the visitor has asked for, and is prepared to wait for.
    Long,
    /// One worker, for hints, the puzzle of a day and Make unique.
    Puzzle,
    /// One worker, for the next new puzzle.
    Upcoming,
    /// One worker, for reading what was pasted, dropped or chosen.
    Import,
}

/// A job that should be running. The same request always gets the same answer, so news of any other
/// is all that can be stale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WantedJob {
    pub slot: Slot,
    pub request: Request,
}

#[derive(Clone, Debug)]
pub enum JobUpdate {
    Progress(TimedProgress),
    Draft(Draft),
    Answer(Answer),
    Failed(&'static str),
}

/// How far a job has come, and in how long.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimedProgress {
    pub progress: Progress,
    pub seconds: f64,
}

impl TimedProgress {
    /// None until there is enough to go by.
    pub fn seconds_left(self) -> Option<f64> {
        let Self { progress: Progress { fraction, .. }, seconds } = self;
        (seconds >= 1.0 && fraction > 0.0).then(|| seconds * (1.0 - fraction) / fraction)
    }
}

/// Whether merely handing the puzzle to a worker takes a noticeable time.
pub fn is_heavy(puzzle: &Puzzle) -> bool {
    puzzle.shape().longest() as usize + puzzle.listed() > 20_000
}
