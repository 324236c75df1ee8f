//! Drops the second click of a double click, if the first has put something else under the pointer.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// All that a click acts on. The board is one thing, so quick clicks on its squares all count.
const CONTROLS: &str = "button, summary, label, input, textarea, [role=grid], canvas, dialog";

/// Safari on a phone does not count taps, so a tap this soon and this near is a second one.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: i32 = 24;

/// What a visitor takes a control to be: its tag and its name.
type Meaning = Option<(String, Option<String>)>;

#[derive(Default)]
struct Guard {
    is_touch: bool,
    latest: Option<(MouseEvent, Meaning)>,
    is_dropping: bool,
}

pub fn guard() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for kind in ["pointerdown", "mousedown", "click"] {
        let guard = guard.clone();
        let hear = move |event: &Event| guard.borrow_mut().hear(kind, event.unchecked_ref());
        EventListener::new_with_options(&window(), kind, options, hear).forget();
    }
}

impl Guard {
    fn hear(&mut self, kind: &str, event: &MouseEvent) {
        let is_dropped = match kind {
            "pointerdown" => {
                self.is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
                false
            }
            "mousedown" => {
                self.is_dropping = self.is_stray(event);
                self.latest = Some((event.clone(), meaning(event)));
                self.is_dropping
            }
            // A click with no count comes from a key or a screen reader.
            _ => std::mem::take(&mut self.is_dropping) && event.detail() > 0,
        };
        if is_dropped {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    fn is_stray(&self, press: &MouseEvent) -> bool {
        let Some((first, first_meaning)) = &self.latest else { return false };
        let distance = (press.screen_x() - first.screen_x())
            .abs()
            .max((press.screen_y() - first.screen_y()).abs());
        let is_second_tap = self.is_touch
            && press.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS
            && distance < DOUBLE_TAP_PIXELS;
        (press.detail() > 1 || is_second_tap) && meaning(press) != *first_meaning
    }
}

fn meaning(event: &Event) -> Meaning {
    let control = event.target_dyn_into::<Element>()?.closest(CONTROLS).ok()??;
    let name = control.get_attribute("aria-label").or_else(|| control.text_content());
    Some((control.tag_name(), name))
}
