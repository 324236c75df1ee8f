//! Keeps the address bar and the board in step, in both directions.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HashChangeEvent, History};
use yew::prelude::*;

use super::Dispatch;
use super::browser::window;
use crate::state::Action;

/// Safari allows 100 changes of address in 30 seconds. These allow a burst of 30 and then two a
/// second, which makes 90.
const WRITE_MS: f64 = 500.0;
const BURST_MS: f64 = 30.0 * WRITE_MS;

fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// Some apps escape a link as they pass it on.
fn fragment_of(url: &str) -> String {
    let fragment = url.split_once('#').unwrap_or_default().1;
    js_sys::decode_uri_component(fragment).map_or_else(|_| fragment.into(), String::from)
}

pub fn fragment() -> String {
    fragment_of(&href())
}

/// This page's address with another fragment, or with none.
pub fn with_fragment(fragment: Option<&str>) -> String {
    let href = href();
    let page = href.split('#').next().unwrap_or_default();
    fragment.map_or_else(|| page.into(), |fragment| format!("{page}#{fragment}"))
}

/// Shows `fragment` in the address bar, and opens any link that is pasted there. Each new number of
/// `loads` gets an entry in the history, so that Back leads to the board before.
#[hook]
pub fn use_address(fragment: Option<AttrValue>, loads: u32, dispatch: &Dispatch) {
    // A pasted link may be broken, so the address is due to be written even if the board stays.
    let pasted_at = use_state(|| 0.0);
    use_effect_with((dispatch.clone(), pasted_at.setter()), |(dispatch, pasted_at)| {
        let (dispatch, pasted_at) = (dispatch.clone(), pasted_at.clone());
        let listener = EventListener::new(&window(), "hashchange", move |event| {
            dispatch.dispatch(Action::Open(fragment_of(
                &event.unchecked_ref::<HashChangeEvent>().new_url(),
            )));
            pasted_at.set(event.time_stamp());
        });
        || drop(listener)
    });

    let (paid_until, entered) = (use_mut_ref(|| 0.0_f64), use_mut_ref(|| loads));
    use_effect_with((fragment, loads, *pasted_at), move |(fragment, ..)| {
        let url = with_fragment(fragment.as_deref());
        let wait = *paid_until.borrow() - BURST_MS - Date::now();
        let write = move || {
            paid_until.replace_with(|until| until.max(Date::now()) + WRITE_MS);
            let is_new = entered.replace(loads) != loads;
            let enter =
                if is_new { History::push_state_with_url } else { History::replace_state_with_url };
            // A refusal costs only the address bar: Copy link does not read it.
            _ = window().history().and_then(|it| enter(&it, &JsValue::NULL, "", Some(&url)));
        };
        let mut later = None;
        if wait > 0.0 {
            later = Some(Timeout::new(wait.min(WRITE_MS) as u32, write));
        } else {
            write();
        }
        || drop(later)
    });
}
