//! What moves a lesson besides its buttons: the screen's frames, and the keyboard.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::state::Action;
use crate::state::watch::Command;
use crate::web::Dispatch;
use crate::web::board::plain;
use crate::web::ui::events::{is_on, use_takeover, use_window_event};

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
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), "keydown", first, move |event| {
            if let Some(command) = event.dyn_ref().and_then(remote_command) {
                event.prevent_default();
                event.stop_propagation();
                dispatch.dispatch(Action::Watch(command));
            }
        });
        || drop(listener)
    });
    use_window_event("click", dispatch, |event, _| release_arrows(event));
    Html::default()
}

/// Most presenters' remotes send the page keys, so these step whatever has the focus.
fn remote_command(event: &KeyboardEvent) -> Option<Command> {
    match plain(event).filter(|_| !is_on(event, "dialog, dialog *"))?.as_str() {
        "PageUp" => Some(Command::Back),
        "PageDown" => Some(Command::Forward),
        _ => None,
    }
}

/// Other remotes send arrows, so a square or a slider keeps those only if a key has led to it.
fn release_arrows(click: &Event) {
    let focused = document().active_element();
    let takes_arrows = |it: &Element| it.matches("[role=gridcell], [type=range]") == Ok(true);
    if let Some(focused) = focused.filter(takes_arrows)
        && click.unchecked_ref::<MouseEvent>().detail() > 0
    {
        _ = focused.unchecked_into::<HtmlElement>().blur();
    }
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
    if event.default_prevented() || is_on("textarea, input:not([type=range])") {
        return None;
    }
    Some(match plain(event)?.as_str() {
        " " if is_on("button:not([aria-pressed=true]), summary") => return None,
        " " | "k" | "K" => Command::PlayOrPause,
        "j" | "J" => Command::Back,
        "l" | "L" => Command::Forward,
        "+" | "=" => Command::Faster,
        "-" => Command::Slower,
        _ if is_on("input") => return None,
        "ArrowLeft" => Command::Back,
        "ArrowRight" => Command::Forward,
        "Home" => Command::Seek(0),
        "End" => Command::End,
        _ => return None,
    })
}
