//! Runs a request on threads, against the clock, with a progress line on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Arguments;
use crate::job::{Aggregator, Answer, Progress, Request, threads};
use crate::words::grouped;

/// Gives no answer if the time limit comes first.
pub fn run(request: &Request, arguments: &Arguments) -> Option<Answer> {
    try_run(request, arguments).ok()
}

/// Tells how far it came if the time limit comes first.
pub fn try_run(request: &Request, arguments: &Arguments) -> Result<Answer, Aggregator> {
    let mut clock = Clock::start(arguments.time_limit);
    threads::run(request, arguments.threads, |aggregator| clock.tick(aggregator.progress()))
}

/// Keeps the time limit, and shows progress once a run is long enough to wonder about.
pub struct Clock {
    start: Instant,
    limit: Option<Duration>,
    line: Option<ProgressBar>,
}

impl Clock {
    const PATIENCE: Duration = Duration::from_millis(400);

    pub fn start(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, line: None }
    }

    /// Returns whether there is time left.
    pub fn tick(&mut self, Progress { work, fraction, found, .. }: Progress) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed > Self::PATIENCE {
            let line = self.line.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{wide_msg}").expect("a valid template");
                ProgressBar::no_length().with_style(style)
            });
            let seconds = elapsed.as_secs();
            let steps = grouped(work);
            let percent = 100.0 * fraction;
            let so_far = if found > 0 {
                format!(", at least {} solutions", grouped(found))
            } else {
                String::new()
            };
            line.set_message(format!(
                "Searching: {seconds} s, {steps} steps, about {percent:.1}% done{so_far}"
            ));
        }
        self.limit.is_none_or(|limit| elapsed < limit)
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        if let Some(line) = &self.line {
            line.finish_and_clear();
        }
    }
}
