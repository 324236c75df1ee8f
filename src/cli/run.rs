//! Runs a request on threads, against the clock, with a progress line on a terminal.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Arguments;
use crate::job::{Answer, Job, Ledger, Progress, Report, Request, Share};
use crate::puzzle::limits::grouped;

/// Gives no answer if the time limit comes first.
pub fn run(request: &Request, arguments: &Arguments) -> Option<Answer> {
    try_run(request, arguments).ok()
}

/// Tells how far it came if the time limit comes first.
pub fn try_run(request: &Request, arguments: &Arguments) -> Result<Answer, Progress> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u32;
    let of = arguments.threads.unwrap_or_else(cores);
    let mut clock = Clock::start(arguments.time_limit);
    let mut ledger = Ledger::new(of);

    // Most boards are decided in the opening, before any thread is worth its start.
    let mut first = Job::new(request, Share { index: 0, of });
    let mut is_first_done = false;
    while of == 1 || !ledger.wants_helpers() {
        let report = first.advance(Job::SLICE);
        is_first_done = report.is_final();
        if let Some(answer) = ledger.record(0, report) {
            return Ok(answer);
        }
        clock.tick(ledger.progress()).ok_or_else(|| ledger.progress())?;
    }

    let stop = &AtomicBool::new(false);
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        let mut first = Some(first);
        for index in u32::from(is_first_done)..of {
            let (sender, started) = (sender.clone(), first.take_if(|_| index == 0));
            scope.spawn(move || {
                let job = started.unwrap_or_else(|| Job::new(request, Share { index, of }));
                work(job, stop, |report| _ = sender.send((index, report)));
            });
        }
        drop(sender);
        let answer =
            reports.iter().find_map(|(index, report)| match ledger.record(index, report) {
                None => clock.tick(ledger.progress()).is_none().then_some(None),
                answer => Some(answer),
            });
        stop.store(true, Ordering::Relaxed);
        answer.flatten().ok_or_else(|| ledger.progress())
    })
}

fn work(mut job: Job, stop: &AtomicBool, mut send: impl FnMut(Report)) {
    while !stop.load(Ordering::Relaxed) {
        let report = job.advance(5 * Job::SLICE);
        let is_final = report.is_final();
        send(report);
        if is_final {
            break;
        }
    }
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

    /// Gives nothing once time is up.
    pub fn tick(&mut self, Progress { work, fraction, found }: Progress) -> Option<()> {
        let elapsed = self.start.elapsed();
        if elapsed > Self::PATIENCE {
            let line = self.line.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{wide_msg}").expect("a valid template");
                ProgressBar::no_length().with_style(style)
            });
            let (seconds, steps, percent) = (elapsed.as_secs(), grouped(work), 100.0 * fraction);
            let so_far = if found > 0 {
                format!(", at least {} solutions", grouped(found))
            } else {
                String::new()
            };
            line.set_message(format!(
                "Searching: {seconds} s, {steps} steps, about {percent:.1}% done{so_far}"
            ));
        }
        self.limit.is_none_or(|limit| elapsed < limit).then_some(())
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        self.line.iter().for_each(ProgressBar::finish_and_clear);
    }
}
