//! Keeps the game, its clock and the player's settings in the browser's storage, as far as it allows, and
//! follows the moves that another tab makes on the same board.

use std::rc::Rc;

use gloo_utils::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;
use yew::prelude::*;

use crate::notation::link;
use crate::state::play::{Action, Play, saved};
use crate::state::{self, Mode};
use crate::web::Dispatch;
use crate::web::ui::events::use_window_event;

const UNSAVED: &str = "This browser will not save your moves, so a reload would lose them.";

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn load(key: &str) -> Option<String> {
    storage().and_then(|storage| storage.get_item(key)).ok()?
}

fn store(key: &str, text: Option<&str>) -> Result<(), JsValue> {
    match text {
        Some(text) => storage()?.set_item(key, text),
        None => storage()?.remove_item(key),
    }
}

/// The link of the game that was last moved in, unless it is over.
pub fn unfinished_game() -> Option<String> {
    load(&saved::unfinished_key())
        .filter(|it| Mode::of_link(it) == Mode::Play && link::parse(it).is_ok())
}

fn note_unfinished(play: &Play) {
    let board = play.game.puzzle();
    if play.game.is_under_way() {
        _ = store(&saved::unfinished_key(), play.link().as_deref());
    } else if unfinished_game().is_some_and(|it| link::parse(&it).is_ok_and(|it| it == *board)) {
        _ = store(&saved::unfinished_key(), None);
    }
}

fn saved_seconds(key: &str) -> u32 {
    load(&saved::clock_key(key)).and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// One board's entry in the storage.
#[derive(Default)]
struct Entry {
    key: Option<String>,
    /// As it was last read or written here. Anything else is another tab's doing.
    text: Option<String>,
    has_failed: bool,
}

impl Entry {
    fn read(&mut self, dispatch: &Dispatch) {
        let Some(key) = &self.key else { return };
        let seen = saved::read_seen(load(&saved::seen_key(key)).as_deref());
        dispatch.dispatch(state::Action::Play(Action::See(seen)));
        dispatch.dispatch(state::Action::Play(Action::CatchUpClock(saved_seconds(key))));
        let text = load(key);
        if text != self.text {
            self.text = text.clone();
            dispatch.dispatch(state::Action::Play(Action::Resume(text)));
        }
    }

    /// Warns once for each board.
    fn write(&mut self, text: Option<String>, dispatch: &Dispatch) {
        let Some(key) = &self.key else { return };
        if store(key, text.as_deref()).is_ok() {
            self.text = text;
        } else if !std::mem::replace(&mut self.has_failed, true) {
            dispatch.dispatch(state::Action::Alert(UNSAVED.into()));
        }
    }
}

#[hook]
pub fn use_saved_game(play: &Play, dispatch: &Dispatch) {
    let entry = use_mut_ref(Entry::default);
    let key = use_memo(play.game.puzzle().clone(), saved::key);
    use_effect_with((key.clone(), play.changes), {
        let entry = entry.clone();
        let play = play.clone();
        let dispatch = dispatch.clone();
        move |(key, _)| {
            let mut entry = entry.borrow_mut();
            if entry.key == **key {
                entry.write(saved::write(&play.game), &dispatch);
                note_unfinished(&play);
            } else {
                *entry = Entry { key: Option::clone(key), ..Entry::default() };
                entry.read(&dispatch);
            }
        }
    });
    // A board that is only looked at leaves nothing behind.
    let seconds =
        if play.game.moves().is_empty() && play.game.hints == 0 { 0 } else { play.seconds };
    use_effect_with((key.clone(), seconds), |(key, seconds): &(Rc<Option<String>>, _)| {
        if let Some(key) = key.as_deref().filter(|key| *seconds > saved_seconds(key)) {
            _ = store(&saved::clock_key(key), Some(&seconds.to_string()));
        }
    });
    use_effect_with((key, play.seen), |(key, seen): &(Rc<Option<String>>, _)| {
        if let (Some(key), Some(text)) = (key.as_deref(), saved::write_seen(*seen)) {
            _ = store(&saved::seen_key(key), Some(text));
        }
    });

    // A tab that the browser had put to sleep has missed the news.
    let catch_up = move |_: &Event, dispatch: &Dispatch| entry.borrow_mut().read(dispatch);
    use_window_event("storage", dispatch, catch_up.clone());
    use_window_event("visibilitychange", dispatch, catch_up);
    use_saved_setting(saved::shading_key, play.is_shaded, Action::Shade, dispatch);
    use_saved_setting(saved::hidden_clock_key, play.is_clock_hidden, Action::HideClock, dispatch);
}

#[hook]
fn use_saved_setting(
    key: fn() -> String,
    is_on: bool,
    set: fn(bool) -> Action,
    dispatch: &Dispatch,
) {
    let is_loaded = use_mut_ref(|| false);
    let dispatch = dispatch.clone();
    use_effect_with(is_on, move |&is_on| {
        if is_loaded.replace(true) {
            _ = store(&key(), is_on.then_some("on"));
        } else if load(&key()).is_some() {
            dispatch.dispatch(state::Action::Play(set(true)));
        }
    });
}
