//! What moves a lesson besides its buttons: the screen's frames, and the keyboard.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::state::Action;
use crate::state::watch::Command;
use crate::web::Dispatch;
use crate::web::events::{is_on, use_takeover};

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
    use_takeover("keydown", dispatch, |event| command(event.dyn_ref()?).map(Action::Watch));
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
    let is_on = |selector| is_on(event, selector);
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
