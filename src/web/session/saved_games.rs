//! Gives Play the browser's storage, and tells it when another tab may have changed that.

use yew::prelude::*;

use crate::state::play::saved::{Refused, Storage};
use crate::state::{Action, play};
use crate::web::Dispatch;
use crate::web::ui::browser::local_storage;
use crate::web::ui::events::use_window_event;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|nth| storage.key(nth).ok()?).collect()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let storage = local_storage().ok_or(Refused)?;
        match text {
            Some(text) => storage.set_item(key, text).map_err(|_| Refused),
            None => storage.remove_item(key).map_err(|_| Refused),
        }
    }
}

#[hook]
pub fn use_other_tabs(dispatch: &Dispatch) {
    let catch_up =
        |_: &Event, dispatch: &Dispatch| dispatch.dispatch(Action::Play(play::Action::CatchUp));
    use_window_event("storage", dispatch, catch_up);
    // A tab that the browser had put to sleep has missed the news.
    use_window_event("visibilitychange", dispatch, catch_up);
}
