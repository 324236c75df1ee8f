//! Keeps the game and the choice of shading in the browser's storage, as far as it allows.

use wasm_bindgen::JsValue;
use web_sys::Storage;
use yew::prelude::*;

use crate::state;
use crate::state::play::{Action, Play, saved};
use crate::web::Dispatch;
use crate::web::browser::window;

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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub dispatch: Dispatch,
}

/// Shows nothing unless saving fails.
#[component]
pub fn Keeper(Props { play, dispatch }: &Props) -> Html {
    let (game, has_failed) = (&play.game, use_state_eq(|| false));
    let key = use_memo(game.puzzle().clone(), saved::key);
    use_effect_with((key.clone(), dispatch.clone()), |(key, dispatch)| {
        if let Some(text) = key.as_deref().and_then(load) {
            dispatch.dispatch(state::Action::Play(Action::Resume(text)));
        }
    });
    let progress = play.has_begun.then(|| saved::write(game));
    use_effect_with((key, progress, has_failed.setter()), |(key, progress, has_failed)| {
        if let (Some(key), Some(text)) = (key.as_deref(), progress) {
            has_failed.set(store(key, text.as_deref()).is_err());
        }
    });

    let (is_loaded, dispatch) = (use_mut_ref(|| false), dispatch.clone());
    use_effect_with(play.is_shaded, move |&is_shaded| {
        if is_loaded.replace(true) {
            _ = store(&saved::shading_key(), is_shaded.then_some("on"));
        } else if load(&saved::shading_key()).is_some() {
            dispatch.dispatch(state::Action::Play(Action::Shade(true)));
        }
    });

    html! {
        if *has_failed {
            <p class="note unsaved">{ UNSAVED }</p>
        }
    }
}
