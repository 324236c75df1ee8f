//! Runs a request to its answer, on as many threads as it turns out to need.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Aggregator, Answer, Job, Portion, Report, Request};

/// The most threads that may be asked for.
pub const MOST: u32 = 1024;

/// Runs on at most `most_threads` threads, and at most one for each core. `goes_on` is asked every
/// few milliseconds. Once it says no, the aggregator comes back in place of an answer.
pub fn run(
    request: &Request,
    most_threads: Option<u32>,
    goes_on: impl FnMut(&Aggregator) -> bool,
) -> Result<Answer, Aggregator> {
    let (answer, aggregator) = run_and_tell(request, most_threads, goes_on);
    answer.ok_or(aggregator)
}

/// As [`run`], but gives the aggregator beside an answer too.
pub(super) fn run_and_tell(
    request: &Request,
    most_threads: Option<u32>,
    goes_on: impl FnMut(&Aggregator) -> bool,
) -> (Option<Answer>, Aggregator) {
    let cores = thread::available_parallelism().ok().map(NonZero::get);
    run_in_portions(request, useful_threads(most_threads, cores), goes_on)
}

/// Threads beyond the cores gain nothing. Each repeats the setup, and each must end its slice before
/// the run can stop. Where the system does not tell its cores, the caller knows best.
fn useful_threads(asked: Option<u32>, cores: Option<usize>) -> u32 {
    let cores = cores.map(|cores| cores.min(MOST as usize) as u32);
    match (asked, cores) {
        (Some(asked), Some(cores)) => asked.min(cores),
        (Some(threads), None) | (None, Some(threads)) => threads,
        (None, None) => 1,
    }
}

/// Cuts the work into `of` portions, with a thread for each.
fn run_in_portions(
    request: &Request,
    of: u32,
    mut goes_on: impl FnMut(&Aggregator) -> bool,
) -> (Option<Answer>, Aggregator) {
    let mut aggregator = Aggregator::new(of);

    // Most boards are decided in the opening, before any thread is worth its start.
    let mut first = Job::new(request, Portion { index: 0, of });
    let mut is_first_done = false;
    while of == 1 || !aggregator.wants_helpers() {
        let report = first.advance(Job::SLICE);
        is_first_done = report.is_final();
        let answer = aggregator.record(0, report);
        if answer.is_some() || !goes_on(&aggregator) {
            return (answer, aggregator);
        }
    }

    let stop = &AtomicBool::new(false);
    let mut first = Some(first);
    let answer = thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for index in u32::from(is_first_done)..of {
            let sender = sender.clone();
            let started = first.take_if(|_| index == 0);
            scope.spawn(move || {
                let job = started.unwrap_or_else(|| Job::new(request, Portion { index, of }));
                work(job, stop, |report| _ = sender.send((index, report)));
            });
        }
        drop(sender);
        let mut answer = None;
        for (index, report) in reports {
            answer = aggregator.record(index, report);
            if answer.is_some() || !goes_on(&aggregator) {
                break;
            }
        }
        stop.store(true, Ordering::Relaxed);
        answer
    });
    (answer, aggregator)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Question;
    use crate::notation::command;

    #[test]
    fn there_are_no_more_threads_than_cores_or_than_were_asked_for() {
        assert_eq!(useful_threads(Some(256), Some(2)), 2);
        assert_eq!(useful_threads(Some(3), Some(8)), 3);
        assert_eq!(useful_threads(None, Some(8)), 8);
        assert_eq!(useful_threads(None, Some(5_000)), MOST);
        assert_eq!(useful_threads(Some(4), None), 4);
        assert_eq!(useful_threads(None, None), 1);
    }

    #[test]
    fn a_shard_has_the_same_count_on_any_number_of_threads() {
        let question = Question::Count { shard: Portion { index: 1, of: 3 } };
        let request = question.about(&command::parse("nqueen 14 1 1 2").unwrap());
        let alone = run_in_portions(&request, 1, |_| true).0.unwrap();
        for threads in [2, 7] {
            let mut had_helpers = false;
            let answer = run_in_portions(&request, threads, |aggregator| {
                had_helpers |= aggregator.wants_helpers();
                true
            });
            assert_eq!(answer.0.as_ref(), Some(&alone));
            assert!(had_helpers);
        }
        assert_eq!(run(&request, Some(MOST), |_| true).ok(), Some(alone));
    }
}
