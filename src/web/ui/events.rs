//! Events that concern the whole window.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Action;
use crate::web::Dispatch;

/// Hears every event of a kind, for as long as the component is on the page.
#[hook]
pub fn use_window_event<F>(kind: &'static str, dispatch: &Dispatch, hear: F)
where
    F: Fn(&Event, &Dispatch) + 'static,
{
    use_effect_with(dispatch.clone(), move |dispatch| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), kind, options, move |event| {
            hear(event, &dispatch);
        });
        || drop(listener)
    });
}

/// Takes from the browser the events that `read` makes an action of.
#[hook]
pub fn use_takeover(kind: &'static str, dispatch: &Dispatch, read: fn(&Event) -> Option<Action>) {
    use_window_event(kind, dispatch, move |event, dispatch| {
        if let Some(action) = read(event) {
            event.prevent_default();
            dispatch.dispatch(action);
        }
    });
}

/// Whether an event happened to an element that matches a CSS selector.
pub fn is_on(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|it| it.matches(selector) == Ok(true))
}
