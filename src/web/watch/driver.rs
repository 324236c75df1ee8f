//! What moves a lesson besides its buttons: the screen's frames, and the keyboard.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Action;
use crate::state::watch::Command;
use crate::web::Dispatch;
use crate::web::browser::window;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub needs_ticks: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn Driver(Props { needs_ticks, dispatch }: &Props) -> Html {
    use_effect_with((*needs_ticks, dispatch.clone()), |(needs_ticks, dispatch)| {
        let request = Rc::new(Cell::new(None));
        if *needs_ticks {
            request_tick(Rc::downgrade(&request), None, dispatch.clone());
        }
        || drop(request)
    });
    use_effect_with(dispatch.clone(), |dispatch| {
        let (dispatch, options) =
            (dispatch.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(command) = event.dyn_ref().and_then(command) {
                    event.prevent_default();
                    dispatch.dispatch(Action::Watch(command));
                }
            });
        || drop(listener)
    });
    Html::default()
}

/// Ticks in every frame, for as long as `slot` has an owner.
fn request_tick(slot: Weak<Cell<Option<AnimationFrame>>>, before: Option<f64>, dispatch: Dispatch) {
    let Some(owned) = slot.upgrade() else { return };
    owned.set(Some(request_animation_frame(move |now| {
        let seconds = (now - before.unwrap_or(now)) / 1000.0;
        dispatch.dispatch(Action::Watch(Command::Tick(seconds)));
        request_tick(slot, Some(now), dispatch);
    })));
}

/// The board, a field, a slider and a button all keep the keys that they use themselves.
fn command(event: &KeyboardEvent) -> Option<Command> {
    let target = event.target_dyn_into::<Element>();
    let is_on = |selector| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut || event.default_prevented() || is_on("textarea, input:not([type=range])") {
        return None;
    }
    Some(match event.key().as_str() {
        " " if is_on("button:not([aria-pressed=true]), summary") => return None,
        " " | "k" | "K" => Command::PlayOrPause,
        "j" | "J" => Command::Back,
        "l" | "L" => Command::Forward,
        "+" | "=" => Command::Faster,
        "-" => Command::Slower,
        _ if is_on("input") => return None,
        "ArrowLeft" | "PageUp" => Command::Back,
        "ArrowRight" | "PageDown" => Command::Forward,
        "Home" => Command::Seek(0),
        "End" => Command::End,
        _ => return None,
    })
}
