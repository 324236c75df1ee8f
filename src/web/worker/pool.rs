//! Runs one request at a time on as many workers as it needs.
//!
//! Worker `i` runs share `i`. The first starts alone, and the others join when the ledger asks for
//! them. A worker that is stuck or has crashed is replaced, and its share starts again.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use js_sys::Date;
use yew::Callback;

use super::handle::{Handle, Signal};
use super::protocol::{Order, encode};
use crate::job::{Ledger, Report, Request, Share};
use crate::state::errand::{News, Pace};

const MOST_WORKERS: u32 = 16;

/// Searches are deterministic, so a crash that comes back this often will always come back.
const MOST_CRASHES: u32 = 2;

/// A quick search shows no progress at all, and a long one shows it at a pace that can be read.
const PROGRESS_MS: f64 = 200.0;

const CRASHED: News = News::Failed(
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
    ledger: Ledger,
    /// How many shares have been started.
    started: u32,
    crashes: u32,
    began: f64,
    next_progress: f64,
    listener: Callback<News>,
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
    pub fn start(&self, request: &Request, listener: Callback<News>) {
        tell(&self.0, |workers| {
            workers.stop();
            workers.job = workers.job.wrapping_add(1);
            workers.run = Some(Run {
                request: Rc::new(encode(request)),
                ledger: Ledger::new(workers.shares()),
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
}

/// Passes on the news of a step. The listener is called last, because it may start another job.
fn tell(workers: &RefCell<Workers>, step: impl FnOnce(&mut Workers) -> Option<News>) {
    let mut workers = workers.borrow_mut();
    let (Some(news), Some(run)) = (step(&mut workers), &workers.run) else { return };
    let listener = run.listener.clone();
    if matches!(news, News::Answer(_) | News::Failed(_)) {
        workers.stop();
    }
    drop(workers);
    listener.emit(news);
}

impl Workers {
    fn shares(&self) -> u32 {
        self.handles.len() as u32
    }

    fn stop(&mut self) {
        let started = self.run.take().map_or(0, |run| run.started as usize);
        for handle in self.handles[..started].iter().flatten() {
            handle.send(Order::Rest, Rc::default());
        }
    }

    /// Gives a worker its share, if that share should be running.
    fn assign(&mut self, index: u32) -> Option<News> {
        let request = self.run.as_ref().filter(|run| index < run.started)?.request.clone();
        let order = Order::Start { job: self.job, share: Share { index, of: self.shares() } };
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
        handle.send(order, request);
        None
    }

    fn hear(&mut self, index: u32, signal: Signal) -> Option<News> {
        if let Signal::Report { job, share, report } = signal {
            return if job == self.job { self.record(share, report) } else { None };
        }
        self.handles[index as usize] = None;
        let run = self.run.as_mut().filter(|run| index < run.started)?;
        run.crashes += u32::from(matches!(signal, Signal::Crashed));
        if run.crashes >= MOST_CRASHES { Some(CRASHED) } else { self.assign(index) }
    }

    fn record(&mut self, share: u32, report: Report) -> Option<News> {
        let shares = self.shares();
        let run = self.run.as_mut()?;
        if let Some(answer) = run.ledger.record(share, report) {
            return Some(News::Answer(answer));
        }
        if run.ledger.wants_helpers() && run.started < shares {
            run.started = shares;
            return (1..shares).find_map(|index| self.assign(index));
        }
        let now = Date::now();
        (now >= run.next_progress).then(|| {
            run.next_progress = now + PROGRESS_MS;
            let pace = Pace { progress: run.ledger.progress(), seconds: (now - run.began) / 1e3 };
            run.ledger.draft().map_or(News::Progress(pace), |it| News::Draft(it.clone().into()))
        })
    }
}
