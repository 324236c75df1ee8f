//! What Play adds to the board's own keys and clicks: H for a hint, and a right-click to pencil.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::generate::Sign;
use crate::state;
use crate::state::play::Action;
use crate::web::Dispatch;
use crate::web::board::{plain, square_of};
use crate::web::browser::window;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn Shortcuts(Props { dispatch }: &Props) -> Html {
    use_effect_with(dispatch.clone(), |dispatch| {
        let listen = |kind: &'static str, read: fn(&Event) -> Option<Action>| {
            let (dispatch, options) =
                (dispatch.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&window(), kind, options, move |event| {
                if let Some(action) = read(event) {
                    event.prevent_default();
                    dispatch.dispatch(state::Action::Play(action));
                }
            })
        };
        let listeners = [listen("keydown", hint), listen("contextmenu", pencil)];
        || drop(listeners)
    });
    Html::default()
}

/// A key that is held down must not give the whole puzzle away.
fn hint(event: &Event) -> Option<Action> {
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.repeat())?;
    plain(event)?.eq_ignore_ascii_case("h").then_some(Action::Hint)
}

fn pencil(event: &Event) -> Option<Action> {
    Some(Action::Press(Sign::Pencil, square_of(event)?))
}
