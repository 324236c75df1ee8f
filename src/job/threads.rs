//! Runs a request to its answer, on as many threads as it turns out to need.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Answer, Job, Ledger, Report, Request, Share};

/// The most threads that may be asked for.
pub const MOST: u32 = 1024;

/// With no number of `threads`, there is one for each core. `goes_on` is asked every few
/// milliseconds. Once it says no, the ledger comes back in place of an answer.
pub fn run(
    request: &Request,
    threads: Option<u32>,
    mut goes_on: impl FnMut(&Ledger) -> bool,
) -> Result<Answer, Ledger> {
    let of =
        threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get) as u32);
    let mut ledger = Ledger::new(of);

    // Most boards are decided in the opening, before any thread is worth its start.
    let (mut first, mut is_first_done) = (Job::new(request, Share { index: 0, of }), false);
    while of == 1 || !ledger.wants_helpers() {
        let report = first.advance(Job::SLICE);
        is_first_done = report.is_final();
        match ledger.record(0, report) {
            Some(answer) => return Ok(answer),
            None if goes_on(&ledger) => {}
            None => return Err(ledger),
        }
    }

    let (stop, mut first) = (&AtomicBool::new(false), Some(first));
    let answer = thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for index in u32::from(is_first_done)..of {
            let (sender, started) = (sender.clone(), first.take_if(|_| index == 0));
            scope.spawn(move || {
                let job = started.unwrap_or_else(|| Job::new(request, Share { index, of }));
                work(job, stop, |report| _ = sender.send((index, report)));
            });
        }
        drop(sender);
        let mut answer = None;
        for (index, report) in reports {
            answer = ledger.record(index, report);
            if answer.is_some() || !goes_on(&ledger) {
                break;
            }
        }
        stop.store(true, Ordering::Relaxed);
        answer
    });
    answer.ok_or(ledger)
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
