//! What `--stats` prints.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::job::{Progress, Strategy};
use crate::words::grouped;

#[derive(Serialize)]
pub struct Effort {
    #[serde(flatten)]
    counts: Counts,
    /// The solver also takes steps that place nothing, and this counts them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<u64>,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Counts {
    DepthFirst { placements: u64, backtracks: u64 },
    Local { steps: u64, restarts: u64 },
}

impl Effort {
    /// Of a search of the textbook, or else of the solver.
    pub fn new(textbook: Option<Strategy>, progress: Progress, time: Duration) -> Self {
        let stats = progress.stats;
        let counts = if textbook.is_some_and(Strategy::takes_a_start) {
            Counts::Local { steps: stats.moves, restarts: stats.restarts }
        } else {
            Counts::DepthFirst { placements: stats.placements, backtracks: stats.backtracks }
        };
        let work = textbook.is_none().then_some(progress.work);
        Self { counts, work, seconds: time.as_secs_f64() }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = match self.counts {
            Counts::DepthFirst { placements, backtracks } => {
                [("placements", placements), ("backtracks", backtracks)]
            }
            Counts::Local { steps, restarts } => [("steps", steps), ("restarts", restarts)],
        };
        for (name, count) in counts.into_iter().chain(self.work.map(|work| ("work", work))) {
            write!(out, "{name} {}, ", grouped(count))?;
        }
        write!(out, "seconds {:.6}", self.seconds)
    }
}
