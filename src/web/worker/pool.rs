//! Runs one request at a time on as many workers as it needs.
//!
//! Worker `i` runs portion `i`. The first starts alone, and the others join when the aggregator asks for
//! them. A worker that is stuck or has crashed is replaced, and its portion starts again.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use futures_channel::mpsc;
use futures_util::StreamExt;
use js_sys::Date;
use yew::Callback;

use super::handle::{Handle, Signal};
use super::protocol::{Instruction, encode};
use crate::job::{Aggregator, Answer, Portion, Report, Request};
use crate::state::jobs::{JobUpdate, TimedProgress};

const MOST_WORKERS: u32 = 16;

/// Searches are deterministic, so a crash that comes back this often will always come back.
const MOST_CRASHES: u32 = 2;

/// A quick search shows no progress at all, and a long one shows it at a pace that can be read.
const PROGRESS_MS: f64 = 200.0;

const CRASHED: JobUpdate = JobUpdate::Failed(
    "The solver crashed or could not be loaded. Your board is safe, and a reload may help.",
);

pub struct Pool(Rc<RefCell<Workers>>);

struct Workers {
    this: Weak<RefCell<Self>>,
    handles: Vec<Option<Handle>>,
    /// The number of the latest job. Reports of any other are stale.
    job: u32,
    run: Option<Run>,
}

struct Run {
    request: Rc<Vec<u8>>,
    aggregator: Aggregator,
    /// How many portions have been started.
    started: u32,
    crashes: u32,
    began: f64,
    next_progress: f64,
    listener: Callback<JobUpdate>,
}

impl Pool {
    /// Workers are spawned when they are first needed.
    pub fn new(cores: u32) -> Self {
        let handles = (0..cores.clamp(1, MOST_WORKERS)).map(|_| None).collect();
        Self(Rc::new_cyclic(|this| {
            RefCell::new(Workers { this: this.clone(), handles, job: 0, run: None })
        }))
    }

    /// Replaces whatever is running.
    pub fn start(&self, request: &Request, listener: Callback<JobUpdate>) {
        tell(&self.0, |workers| {
            workers.stop();
            workers.job = workers.job.wrapping_add(1);
            workers.run = Some(Run {
                request: Rc::new(encode(request)),
                aggregator: Aggregator::new(workers.portions()),
                started: 1,
                crashes: 0,
                began: Date::now(),
                next_progress: Date::now() + PROGRESS_MS,
                listener,
            });
            workers.assign(0)
        });
    }

    pub fn stop(&self) {
        self.0.borrow_mut().stop();
    }

    /// Ends the workers, which is the only way to get their memory back.
    pub fn release(&self) {
        self.0.borrow_mut().handles.fill_with(|| None);
    }
}

/// Runs one request on a worker of its own, which then ends. None if that fails.
pub async fn run(request: &Request) -> Option<Answer> {
    let (sender, mut updates) = mpsc::unbounded();
    let pool = Pool::new(1);
    pool.start(request, Callback::from(move |update| _ = sender.unbounded_send(update)));
    loop {
        match updates.next().await? {
            JobUpdate::Answer(answer) => return Some(answer),
            JobUpdate::Failed(_) => return None,
            JobUpdate::Progress(_) | JobUpdate::Draft(_) => {}
        }
    }
}

/// Passes on the news of a step. The listener is called last, because it may start another job.
fn tell(workers: &RefCell<Workers>, step: impl FnOnce(&mut Workers) -> Option<JobUpdate>) {
    let mut workers = workers.borrow_mut();
    let (Some(news), Some(run)) = (step(&mut workers), &workers.run) else { return };
    let listener = run.listener.clone();
    if matches!(news, JobUpdate::Answer(_) | JobUpdate::Failed(_)) {
        workers.stop();
    }
    drop(workers);
    listener.emit(news);
}

impl Workers {
    fn portions(&self) -> u32 {
        self.handles.len() as u32
    }

    fn stop(&mut self) {
        let started = self.run.take().map_or(0, |run| run.started as usize);
        for handle in self.handles[..started].iter().flatten() {
            handle.send(Instruction::Rest, Rc::default());
        }
    }

    /// Gives a worker its portion, if that portion should be running.
    fn assign(&mut self, index: u32) -> Option<JobUpdate> {
        let request = self.run.as_ref().filter(|run| index < run.started)?.request.clone();
        let instruction =
            Instruction::Start { job: self.job, portion: Portion { index, of: self.portions() } };
        let slot = &mut self.handles[index as usize];
        if slot.is_none() {
            let this = self.this.clone();
            *slot = Handle::spawn(Callback::from(move |signal| {
                if let Some(workers) = this.upgrade() {
                    tell(&workers, |workers| workers.hear(index, signal));
                }
            }));
        }
        let Some(handle) = slot else { return Some(CRASHED) };
        handle.send(instruction, request);
        None
    }

    fn hear(&mut self, index: u32, signal: Signal) -> Option<JobUpdate> {
        if let Signal::Report { job, portion, report } = signal {
            return if job == self.job { self.record(portion, *report) } else { None };
        }
        self.handles[index as usize] = None;
        let run = self.run.as_mut().filter(|run| index < run.started)?;
        run.crashes += u32::from(matches!(signal, Signal::Crashed));
        if run.crashes >= MOST_CRASHES { Some(CRASHED) } else { self.assign(index) }
    }

    fn record(&mut self, portion: u32, report: Report) -> Option<JobUpdate> {
        let portions = self.portions();
        let run = self.run.as_mut()?;
        if let Some(answer) = run.aggregator.record(portion, report) {
            return Some(JobUpdate::Answer(answer));
        }
        if run.aggregator.wants_helpers() && run.started < portions {
            run.started = portions;
            return (1..portions).find_map(|index| self.assign(index));
        }
        let now = Date::now();
        (now >= run.next_progress).then(|| {
            run.next_progress = now + PROGRESS_MS;
            let pace = TimedProgress {
                progress: run.aggregator.progress(),
                seconds: (now - run.began) / 1e3,
            };
            run.aggregator
                .draft()
                .map_or(JobUpdate::Progress(pace), |it| JobUpdate::Draft(it.clone()))
        })
    }
}
