//! The page's end of one worker. Dropping the handle ends the worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::Worker;
use yew::Callback;

use super::long_file;
use super::protocol::{Instruction, Reply, decode, pack, unpack};
use crate::job::Report;

/// A worker that takes this long to notice an instruction is deep in work that nobody wants.
const PATIENCE_MS: u32 = 1_000;

/// The script that a worker starts from. Its query names this release's wasm-bindgen glue.
fn script() -> Option<String> {
    let tag = document().query_selector("script[data-glue]").ok()??;
    Some(format!("start-worker.js?for={}", tag.get_attribute("data-glue")?))
}

pub enum Signal {
    Report {
        job: u32,
        portion: u32,
        report: Box<Report>,
    },
    /// It has not taken up its instruction.
    Stuck,
    /// It failed to load, or it panicked.
    Crashed,
}

pub struct Handle {
    connection: Rc<RefCell<Connection>>,
    _listeners: [EventListener; 2],
}

/// At most one instruction is in flight, and only the newest waits behind it.
struct Connection {
    worker: Worker,
    signal: Callback<Signal>,
    is_ready: bool,
    waiting: Option<(Instruction, Rc<Vec<u8>>)>,
    in_flight: Option<Timeout>,
}

impl Handle {
    pub fn spawn(signal: Callback<Signal>) -> Option<Self> {
        let worker = Worker::new(&script()?).ok()?;
        // The page's own compiled module: it needs no download, and cannot be of another release.
        worker.post_message(&wasm_bindgen::module()).ok()?;
        let connection = Connection {
            worker: worker.clone(),
            signal: signal.clone(),
            is_ready: false,
            waiting: None,
            in_flight: None,
        };
        let connection = Rc::new(RefCell::new(connection));
        let on_message = EventListener::new(&worker, "message", {
            let connection = connection.clone();
            let signal = signal.clone();
            move |event| {
                let heard = connection.borrow_mut().hear(&unpack(event.unchecked_ref()));
                if let Some(heard) = heard {
                    signal.emit(heard);
                }
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| signal.emit(Signal::Crashed));
        Some(Self { connection, _listeners: [on_message, on_error] })
    }

    pub fn send(&self, instruction: Instruction, request: Rc<Vec<u8>>) {
        let mut connection = self.connection.borrow_mut();
        connection.waiting = Some((instruction, request));
        connection.flush();
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let mut connection = self.connection.borrow_mut();
        connection.in_flight = None;
        connection.worker.terminate();
    }
}

impl Connection {
    fn hear(&mut self, message: &[u8]) -> Option<Signal> {
        match decode(message).map(|(reply, _)| reply) {
            Some(Reply::Ready) => self.is_ready = true,
            Some(Reply::Accepted) => self.in_flight = None,
            Some(Reply::Report { job, portion, report }) => {
                return Some(Signal::Report { job, portion, report });
            }
            None => return Some(Signal::Crashed),
        }
        self.flush();
        None
    }

    fn flush(&mut self) {
        let is_free = self.is_ready && self.in_flight.is_none();
        if let Some((instruction, request)) = self.waiting.take_if(|_| is_free) {
            long_file::send_to(&self.worker);
            let (message, transfer) = pack(&instruction, &request);
            // If posting fails, no acceptance comes and the timer replaces the worker.
            _ = self.worker.post_message_with_transfer(&message, &transfer);
            let signal = self.signal.clone();
            self.in_flight = Some(Timeout::new(PATIENCE_MS, move || signal.emit(Signal::Stuck)));
        }
    }
}
