//! The present entry of the browser's history.
//!
//! Its state is a key. With no fragment in the address, the key finds the board in the store.
//! Browsers limit how often an address may change, so a write may have to wait. Meanwhile the key
//! finds the newer fragment in session storage, and a reload loses nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::AttrValue;

use crate::web::session::store::new_key;
use crate::web::ui::browser::{href, session_storage, with_fragment};

/// Safari allows 100 changes of address in 30 seconds. These allow a burst of 30 and then two a
/// second, which makes 90.
const WRITE_MS: f64 = 500.0;
const BURST_MS: f64 = 30.0 * WRITE_MS;

#[derive(PartialEq)]
pub enum Content {
    /// Empty for the first board.
    Link(String),
    Stored(String),
}

fn waiting_key(key: &str) -> String {
    format!("npieces.address.v1.{key}")
}

pub fn read() -> Content {
    let key = window().history().and_then(|it| it.state()).ok().and_then(|it| it.as_string());
    let waiting =
        key.as_ref().and_then(|key| session_storage()?.get_item(&waiting_key(key)).ok()?);
    let fragment = waiting.unwrap_or_else(|| href().split_once('#').unwrap_or_default().1.into());
    match key {
        Some(key) if fragment.is_empty() => Content::Stored(key),
        _ => Content::Link(fragment),
    }
}

pub struct Writer {
    /// None until the entry is first written. It then gets a new key, because a duplicate of this
    /// tab may share the old one.
    key: Option<String>,
    /// An entry with no fragment is left alone until its board is changed.
    skips_next: bool,
    entries: u32,
    /// When the writes so far will have been made up for, at one in [`WRITE_MS`].
    paid_until: f64,
    waiting: Option<Timeout>,
}

impl Writer {
    pub fn new(entries: u32) -> Self {
        let mut writer =
            Self { key: None, skips_next: false, entries, paid_until: 0.0, waiting: None };
        writer.arrive();
        writer
    }

    /// The visitor has come to another entry.
    pub fn arrive(&mut self) {
        self.key = None;
        self.waiting = None;
        self.skips_next = match read() {
            Content::Link(fragment) => fragment.is_empty(),
            Content::Stored(_) => true,
        };
    }

    /// Each new number of `entries` makes a new entry. Returns its key, unless it was left alone.
    pub fn write(
        shared: &Rc<RefCell<Self>>,
        fragment: Option<AttrValue>,
        entries: u32,
    ) -> Option<String> {
        let mut writer = shared.borrow_mut();
        if std::mem::take(&mut writer.skips_next) {
            return None;
        }
        writer.waiting = None;
        let is_new = std::mem::replace(&mut writer.entries, entries) != entries;
        let wait = writer.paid_until - BURST_MS - Date::now();
        match writer.key.clone() {
            Some(key) if !is_new && wait > 0.0 => {
                let text = fragment.as_deref().unwrap_or_default();
                if let Some(storage) = session_storage() {
                    _ = storage.set_item(&waiting_key(&key), text);
                }
                let shared = shared.clone();
                let write = move || shared.borrow_mut().enter(fragment.as_deref(), false);
                writer.waiting = Some(Timeout::new(wait.min(WRITE_MS) as u32, write));
            }
            _ => writer.enter(fragment.as_deref(), is_new),
        }
        writer.key.clone()
    }

    fn enter(&mut self, fragment: Option<&str>, is_new: bool) {
        self.paid_until = self.paid_until.max(Date::now()) + WRITE_MS;
        let key = self.key.take().filter(|_| !is_new).unwrap_or_else(new_key);
        let enter =
            if is_new { History::push_state_with_url } else { History::replace_state_with_url };
        let url = with_fragment(fragment);
        // A refusal costs only the address bar: Copy link does not read it.
        _ = window().history().and_then(|it| enter(&it, &JsValue::from(&key), "", Some(&url)));
        if let Some(storage) = session_storage() {
            _ = storage.remove_item(&waiting_key(&key));
        }
        self.key = Some(key);
    }
}
