//! Tells a finger that means to scroll from one that means to edit: the second rests first.

use yew::prelude::*;

/// How long a finger must rest for its drag to be an edit.
const REST_MS: f64 = 300.0;

/// A finger that stays within so many CSS pixels is at rest.
const SLOP: f64 = 8.0;

/// Where and when a finger came down.
#[derive(Clone, Copy, PartialEq)]
pub struct Touch {
    at: [i32; 2],
    time: f64,
}

impl Touch {
    /// None for a mouse.
    pub fn of(event: &PointerEvent) -> Option<Self> {
        let at = [event.client_x(), event.client_y()];
        (event.pointer_type() != "mouse").then(|| Self { at, time: event.time_stamp() })
    }

    pub fn has_rested(self, event: &Event) -> bool {
        event.time_stamp() - self.time >= REST_MS
    }

    /// Whether the finger has moved off before it rested.
    pub fn is_swipe(self, event: &PointerEvent) -> bool {
        let [across, down] = [event.client_x() - self.at[0], event.client_y() - self.at[1]];
        f64::from(across).hypot(down.into()) > SLOP && !self.has_rested(event)
    }
}
