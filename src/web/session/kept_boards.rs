//! Keeps the boards that are not on show through a reload. The address holds only one.
//!
//! Each has an entry in the browser's storage. It holds the board's link, or for a board that is too
//! large for a link, `stored:` and its key in the [`store`].

use wasm_bindgen_futures::spawn_local;
use web_sys::Storage;
use yew::prelude::*;

use super::store;
use crate::job::{Answer, Request};
use crate::notation::link;
use crate::puzzle::Puzzle;
use crate::state::document::{self, Document, first_board};
use crate::state::exchange::is_heavy_link;
use crate::state::{Action, Session};
use crate::web::ui::browser::{local_storage, session_storage};
use crate::web::{Dispatch, worker};

/// What stands before a key of the store. No link starts like this.
const STORED: &str = "stored:";

#[derive(Clone, Copy)]
pub struct Entry {
    storage: fn() -> Option<Storage>,
    key: &'static str,
}

/// The board of the piece that is not on show in this tab.
pub const OTHER: Entry = Entry { storage: session_storage, key: "npieces.other-board.v1" };

// A link may open in a new tab, so these two belong to all tabs.
/// The board that was on show most lately, if it fits in a link.
const LATEST: Entry = Entry { storage: local_storage, key: "npieces.latest-board.v1" };
/// The board before that.
const LAST: Entry = Entry { storage: local_storage, key: "npieces.last-board.v1" };

impl Entry {
    fn get(self) -> Option<String> {
        (self.storage)()?.get_item(self.key).ok()?
    }

    fn set(self, text: &str) -> Option<()> {
        (self.storage)()?.set_item(self.key, text).ok()
    }

    pub async fn recall(self) -> Option<Puzzle> {
        read(self.get()?).await
    }

    /// None if the browser refuses a board that has no link.
    async fn keep(self, puzzle: Puzzle) -> Option<()> {
        if let Ok(fragment) = link::write(&puzzle) {
            self.set(&fragment);
            return Some(());
        }
        let key = store::new_key();
        self.set(&format!("{STORED}{key}"))?;
        store::keep(key, puzzle, Vec::new()).await
    }
}

async fn read(text: String) -> Option<Puzzle> {
    let fragment = match text.strip_prefix(STORED) {
        Some(key) => store::get(key).await?,
        None => text,
    };
    if !is_heavy_link(&fragment) {
        return link::parse(&fragment).ok();
    }
    match worker::run(&Request::Link(fragment.into())).await? {
        Answer::Link(puzzle) => puzzle.ok(),
        _ => None,
    }
}

/// `recalled` is the other piece's board as the page started with it.
#[hook]
pub fn use_kept_boards(session: &Session, recalled: Option<&Puzzle>, dispatch: &Dispatch) {
    let document = &session.document;
    let kept = use_mut_ref(|| recalled.cloned());
    use_effect_with(
        (document.other_board().cloned(), dispatch.clone()),
        move |(other, dispatch)| {
            let is_new = kept.replace(other.clone()) != *other;
            let (other, dispatch) = (other.clone().filter(|_| is_new), dispatch.clone());
            spawn_local(async move {
                if let Some(other) = other
                    && OTHER.keep(other).await.is_none()
                {
                    dispatch.dispatch(Action::Alert(store::UNSTORED.into()));
                }
            });
        },
    );

    let is_ready = !session.exchange.is_opening();
    let has_started = use_mut_ref(|| false);
    let dispatch = dispatch.clone();
    use_effect_with(is_ready.then(|| document.puzzle().clone()), move |puzzle| {
        let Some(puzzle) = puzzle else { return };
        let fragment = link::write(puzzle).ok().filter(|_| *puzzle != first_board());
        if !has_started.replace(true) {
            recall_last(fragment.as_deref(), dispatch);
        }
        LATEST.set(&fragment.unwrap_or_default());
    });
    use_effect_with(last_of_this_visit(document), |last| {
        if let Some(last) = last.clone() {
            spawn_local(async move { _ = LAST.keep(last).await });
        }
    });
}

fn last_of_this_visit(document: &Document) -> Option<Puzzle> {
    document.last_in_history().filter(|&it| *it != first_board()).cloned()
}

/// If the page has opened on another board than the latest, that one is now the last.
fn recall_last(present: Option<&str>, dispatch: Dispatch) {
    if let Some(latest) = LATEST.get().filter(|it| !it.is_empty() && Some(&**it) != present) {
        LAST.set(&latest);
    }
    spawn_local(async move {
        if let Some(last) = LAST.recall().await {
            dispatch.dispatch(document::Action::RecallEarlier(last).into());
        }
    });
}
