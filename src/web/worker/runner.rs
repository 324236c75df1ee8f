//! The worker's end: runs one job in slices of time, and looks for a new instruction between them.
//!
//! It yields by a message to itself, which unlike a timer has no least delay.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::long_file;
use super::protocol::{Instruction, Reply, decode, pack, unpack};
use crate::job::{Input, Job, Portion, Request};

/// Short enough for a new instruction to be taken up within a frame.
const SLICE_MS: f64 = 8.0;

/// A long job takes longer slices, since every report costs the page some of a core.
const LONG_SLICE_MS: f64 = 40.0;
const SHORT_SLICES: u32 = 30;

/// Turns this thread into a worker of the page.
pub fn run_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new().unwrap_throw();
    let runner = Runner { scope: scope.clone(), alarm: channel.port1(), is_due: false, task: None };
    runner.reply(&Reply::Ready);

    let ordered = Rc::new(RefCell::new(runner));
    let woken = ordered.clone();
    let on_instruction = move |event: &web_sys::Event| {
        let message: &MessageEvent = event.unchecked_ref();
        if !long_file::receive(&message.data()) {
            ordered.borrow_mut().accept(unpack(message));
        }
    };
    EventListener::new(&scope, "message", on_instruction).forget();
    EventListener::new(&channel.port2(), "message", move |_| woken.borrow_mut().work()).forget();
    channel.port2().start();
}

struct Runner {
    scope: DedicatedWorkerGlobalScope,
    alarm: MessagePort,
    /// Whether a message on `alarm` is on its way.
    is_due: bool,
    task: Option<Task>,
}

struct Task {
    id: u32,
    portion: Portion,
    /// Left encoded until the first slice, so that an instruction that is overtaken costs nothing.
    request: Vec<u8>,
    job: Option<Job>,
    slices: u32,
}

impl Runner {
    fn accept(&mut self, message: Vec<u8>) {
        self.task = match decode(&message).expect("the page runs the same wasm") {
            (Instruction::Start { job, portion }, request) => {
                Some(Task { id: job, portion, request: request.to_vec(), job: None, slices: 0 })
            }
            (Instruction::Rest, _) => None,
        };
        self.reply(&Reply::Accepted);
        self.schedule();
    }

    fn work(&mut self) {
        self.is_due = false;
        let Some(task) = &mut self.task else { return };
        let job = task.job.get_or_insert_with(|| {
            let bytes = std::mem::take(&mut task.request);
            let (mut request, _) = decode::<Request>(&bytes).expect("the page runs the same wasm");
            if let Request::Read { input, .. } = &mut request
                && let Input::File(number) = *input
                && let Some(bytes) = long_file::read(number)
            {
                *input = Input::Text(bytes.into());
            }
            Job::new(&request, task.portion)
        });
        task.slices += 1;
        let slice = if task.slices <= SHORT_SLICES { SLICE_MS } else { LONG_SLICE_MS };
        let deadline = Date::now() + slice;
        let report = job.advance_while(|| Date::now() < deadline);
        let job = task.id;
        let portion = task.portion.index;
        let is_final = report.is_final();
        self.reply(&Reply::Report { job, portion, report: report.into() });
        if is_final {
            self.task = None;
        }
        self.schedule();
    }

    fn schedule(&mut self) {
        if self.task.is_some() && !self.is_due {
            self.is_due = true;
            self.alarm.post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn reply(&self, reply: &Reply) {
        let (message, transfer) = pack(reply, &[]);
        self.scope.post_message_with_transfer(&message, &transfer).unwrap_throw();
    }
}
