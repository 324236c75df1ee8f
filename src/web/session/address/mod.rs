//! Keeps the browser's history and the board in step, in both directions.

mod entry;
mod store;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub use entry::with_fragment;

use crate::state::{Action, Link, Session};
use crate::web::Dispatch;
use entry::{Content, Writer};
use store::Store;

const UNSTORED: &str = "This board is too large for a link, and this browser will not keep it, so a \
    reload would lose it. Save it as a file.";

/// The page as its address opens it.
pub fn first_session() -> Session {
    match entry::read() {
        Content::Link(fragment) => Session::new(&fragment),
        Content::Stored(_) => {
            let mut session = Session::new("");
            session.apply(Action::AwaitStored);
            session
        }
    }
}

/// Writes what is on show to the present entry, and opens whichever entry the visitor goes to.
#[hook]
pub fn use_address(session: &Session, fragment: Option<AttrValue>, dispatch: &Dispatch) {
    let store = use_memo((), |()| Store::open());
    let writer = use_mut_ref(|| Writer::new(session.entries));
    // A pasted link may be broken, so the address is due to be written even if the board stays.
    let arrived_at = use_state(|| 0.0);

    use_effect_with(dispatch.clone(), {
        let store = store.clone();
        let writer = writer.clone();
        let arrived_at = arrived_at.setter();
        move |dispatch| {
            if let Content::Stored(key) = entry::read() {
                open_stored(key, store.clone(), dispatch.clone());
            }
            let dispatch = dispatch.clone();
            let listener = EventListener::new(&window(), "popstate", move |event| {
                writer.borrow_mut().arrive();
                match entry::read() {
                    Content::Link(fragment) => dispatch.dispatch(Action::Open(fragment)),
                    Content::Stored(key) => open_stored(key, store.clone(), dispatch.clone()),
                }
                arrived_at.set(event.time_stamp());
            });
            || drop(listener)
        }
    });

    let shown = (!session.is_opening()).then(|| session.link());
    let dispatch = dispatch.clone();
    use_effect_with((shown, session.entries, *arrived_at), move |(shown, entries, _)| {
        if let Some(link) = shown.clone()
            && let Some(key) = Writer::write(&writer, fragment.clone(), *entries)
            && fragment.is_none()
        {
            // Writing millions of squares is worth a task of its own.
            Timeout::new(0, move || keep(key, &link, store, dispatch)).forget();
        }
    });
}

fn open_stored(key: String, store: Rc<Store>, dispatch: Dispatch) {
    dispatch.dispatch(Action::AwaitStored);
    spawn_local(async move {
        let fragment = store.get(&key).await;
        if entry::read() == Content::Stored(key) {
            dispatch.dispatch(fragment.map_or(Action::MissStored, Action::Open));
        }
    });
}

fn keep(key: String, link: &Link, store: Rc<Store>, dispatch: Dispatch) {
    let fragment = link.write_unlimited();
    spawn_local(async move {
        if store.put(&key, &fragment).await.is_none() {
            dispatch.dispatch(Action::Alert(UNSTORED.into()));
        }
    });
}
