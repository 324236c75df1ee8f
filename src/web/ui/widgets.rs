//! The small parts that every panel is made of.
//!
//! A button with no listener is marked as disabled, but keeps the focus that it may have.

use yew::prelude::*;

use super::art::icon;
use crate::state::Action;
use crate::web::Dispatch;

pub type Click = Callback<MouseEvent>;

/// A listener that sends one action, whatever the event.
pub fn send<Event>(dispatch: &Dispatch, action: impl Into<Action>) -> Callback<Event> {
    let (dispatch, action) = (dispatch.clone(), action.into());
    Callback::from(move |_| dispatch.dispatch(action.clone()))
}

fn disabled(onclick: &Option<Click>) -> Option<&'static str> {
    onclick.is_none().then_some("true")
}

pub fn button(label: impl Into<AttrValue>, onclick: impl Into<Option<Click>>) -> Html {
    let onclick = onclick.into();
    html! {
        <button type="button" aria-disabled={disabled(&onclick)} {onclick}>{ label.into() }</button>
    }
}

pub fn icon_button(label: &'static str, path: &'static str, onclick: Option<Click>) -> Html {
    html! {
        <button
            type="button"
            class="square"
            aria-label={label}
            title={label}
            aria-disabled={disabled(&onclick)}
            {onclick}
        >
            { icon::draw(path) }
        </button>
    }
}

/// A button that stays pressed while it is chosen.
pub fn choice(content: Html, is_chosen: bool, onclick: impl Into<Option<Click>>) -> Html {
    let onclick = onclick.into();
    let pressed = is_chosen.to_string();
    html! {
        <button type="button" aria-pressed={pressed} aria-disabled={disabled(&onclick)} {onclick}>
            { content }
        </button>
    }
}

/// The pause that a screen reader needs where the eye sees a new line.
pub fn full_stop() -> Html {
    html! { <span class="unseen">{ ". " }</span> }
}

/// A part of the panel that stays folded until it is wanted.
pub fn fold(title: &'static str, content: Html) -> Html {
    html! { <details class="fold"><summary>{ title }</summary>{ content }</details> }
}

/// A mode's rules, and each of its keys with what it does.
pub fn help(paragraphs: &[&str], keys: &[(&'static str, &'static str)]) -> Html {
    let content = html! {
        <>
            for &paragraph in paragraphs {
                <p>{ paragraph.to_owned() }</p>
            }
            <dl>
                for &(key, effect) in keys {
                    <div><dt>{ key }</dt><dd>{ effect }</dd></div>
                }
            </dl>
        </>
    };
    fold("Help and keys", content)
}
