//! Runs a request on threads, against the clock, with a progress line on a terminal.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::arguments::Arguments;
use super::terminal::progress_line;
use crate::job::{Aggregator, Answer, Draft, Progress, Request, threads};
use crate::puzzle::Explanation;
use crate::words::grouped;

/// Gives no answer if the time limit comes first.
pub fn run(request: &Request, arguments: &Arguments) -> Option<Answer> {
    Clock::start(arguments.time_limit).run(request, arguments.threads).ok()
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

    /// Tells how far it came if the time limit comes first.
    pub fn run(&mut self, request: &Request, threads: Option<u32>) -> Result<Answer, Aggregator> {
        threads::run(request, threads, |it| self.tick(it.progress()))
    }

    pub fn has_time(&self) -> bool {
        self.limit.is_none_or(|limit| self.start.elapsed() < limit)
    }

    /// Works on an explanation until it `is_enough`. The time limit counts once there is something to show.
    pub fn explain(
        &mut self,
        request: &Request,
        is_enough: fn(&Explanation) -> bool,
    ) -> Explanation {
        let goes_on = |it: &Aggregator| {
            let has_time = self.tick(it.progress());
            drafted(it).is_none_or(|it| has_time && !is_enough(it))
        };
        match threads::run(request, Some(1), goes_on) {
            Ok(Answer::Explained(explanation)) => *explanation,
            Ok(_) => unreachable!("an explanation was asked for"),
            Err(aggregator) => {
                drafted(&aggregator).expect("it goes on until there is a draft").clone()
            }
        }
    }

    /// Returns whether there is time left.
    pub fn tick(&mut self, Progress { work, fraction, found, .. }: Progress) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed > Self::PATIENCE {
            let line = self.line.get_or_insert_with(|| progress_line("{wide_msg}"));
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
        self.has_time()
    }
}

fn drafted(aggregator: &Aggregator) -> Option<&Explanation> {
    if let Draft::Explanation(explanation) = aggregator.draft()? { Some(explanation) } else { None }
}
