//! Keeps the browser's history and the board in step, in both directions.

mod entry;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store;
use crate::state::{Action, Link, Session, exchange};
use crate::web::Dispatch;
use entry::{Content, Writer};

/// What the address says to open as the page starts.
pub fn first_action() -> exchange::Action {
    match entry::read() {
        Content::Link(fragment) => exchange::Action::Open(fragment),
        Content::Stored(_) => exchange::Action::AwaitStored,
    }
}

/// Writes what is on show to the present entry, and opens whichever entry the visitor goes to.
#[hook]
pub fn use_address(session: &Session, fragment: Option<AttrValue>, dispatch: &Dispatch) {
    let writer = use_mut_ref(|| Writer::new(session.entries));
    // A pasted link may be broken, so the address is due to be written even if the board stays.
    let arrived_at = use_state(|| 0.0);

    use_effect_with(dispatch.clone(), {
        let writer = writer.clone();
        let arrived_at = arrived_at.setter();
        move |dispatch| {
            if let Content::Stored(key) = entry::read() {
                open_stored(key, dispatch.clone());
            }
            let dispatch = dispatch.clone();
            let listener = EventListener::new(&window(), "popstate", move |event| {
                writer.borrow_mut().arrive();
                match entry::read() {
                    Content::Link(fragment) => {
                        dispatch.dispatch(exchange::Action::Open(fragment).into())
                    }
                    Content::Stored(key) => open_stored(key, dispatch.clone()),
                }
                arrived_at.set(event.time_stamp());
            });
            || drop(listener)
        }
    });

    let shown = (!session.exchange.is_opening()).then(|| session.link());
    let dispatch = dispatch.clone();
    use_effect_with((shown, session.entries, *arrived_at), move |(shown, entries, _)| {
        if let Some(link) = shown.clone()
            && let Some(key) = Writer::write(&writer, fragment.clone(), *entries)
            && fragment.is_none()
        {
            // The board is drawn first.
            Timeout::new(0, move || keep(key, &link, dispatch)).forget();
        }
    });
}

fn open_stored(key: String, dispatch: Dispatch) {
    dispatch.dispatch(exchange::Action::AwaitStored.into());
    spawn_local(async move {
        let fragment = store::get(&key).await;
        if entry::read() == Content::Stored(key) {
            dispatch.dispatch(
                fragment.map_or(exchange::Action::MissStored, exchange::Action::Open).into(),
            );
        }
    });
}

fn keep(key: String, link: &Link, dispatch: Dispatch) {
    let keeping = store::keep(key, link.puzzle().clone(), link.mode().link_fields());
    spawn_local(async move {
        if keeping.await.is_none() {
            dispatch.dispatch(Action::Alert(store::UNSTORED.into()));
        }
    });
}
