//! Hands a long file to the workers without reading it, since wasm never gives memory back.
//!
//! A request names the file by a number. The file itself travels in a message of its own.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync, Worker};

thread_local! {
    /// The latest such file, with its number. A question about it may have it read again.
    static LATEST: RefCell<Option<(u32, Blob)>> = const { RefCell::new(None) };
}

/// On the page. Returns the file's number.
pub fn offer(file: Blob) -> u32 {
    let number = LATEST.with_borrow(|it| it.as_ref().map_or(0, |(number, _)| number + 1));
    LATEST.set(Some((number, file)));
    number
}

/// On the page, before an instruction. It copies nothing.
pub(super) fn send_to(worker: &Worker) {
    if let Some((number, file)) = LATEST.with_borrow(Clone::clone) {
        _ = worker.post_message(&Array::of2(&number.into(), &file));
    }
}

/// On a worker. Returns whether the message was a file.
pub(super) fn receive(message: &JsValue) -> bool {
    let Some(pair) = message.dyn_ref::<Array>() else { return false };
    LATEST.set(pair.get(0).as_f64().map(|number| (number as u32, pair.get(1).unchecked_into())));
    true
}

/// On a worker, which has nothing else to do meanwhile.
pub(super) fn read(number: u32) -> Option<Vec<u8>> {
    let (_, file) = LATEST.with_borrow(Clone::clone).filter(|it| it.0 == number)?;
    let buffer = FileReaderSync::new().ok()?.read_as_array_buffer(&file).ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
