//! What the page and a worker say to each other: postcard bytes in a transferred buffer.
//!
//! Postcard does not describe its data, which is safe because both ends run the very same module.

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::MessageEvent;

use crate::job::{Portion, Report};

/// Each instruction replaces the one before.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Instruction {
    /// The encoded request follows in the same message.
    Start {
        job: u32,
        portion: Portion,
    },
    Rest,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    /// An instruction has arrived, so the worker is not stuck.
    Accepted,
    Report {
        job: u32,
        portion: u32,
        report: Box<Report>,
    },
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect_throw("plain data can be encoded")
}

/// The value at the front of some bytes, and the bytes after it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}

/// The two arguments of `postMessage` that hand over `head` and then `tail` without another copy.
pub fn pack(head: &impl Serialize, tail: &[u8]) -> (JsValue, Array) {
    let head = encode(head);
    let (middle, end) = (head.len() as u32, (head.len() + tail.len()) as u32);
    let bytes = Uint8Array::new_with_length(end);
    bytes.subarray(0, middle).copy_from(&head);
    bytes.subarray(middle, end).copy_from(tail);
    (bytes.buffer().into(), Array::of1(&bytes.buffer()))
}

pub fn unpack(event: &MessageEvent) -> Vec<u8> {
    Uint8Array::new(&event.data()).to_vec()
}
