//! A modal dialog, open for as long as it is on the page.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::art::icon;
use super::events::is_on;
use super::widgets::{Click, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub class: &'static str,
    /// Called once the visitor has closed it, and the focus is back where it came from.
    pub onclose: Callback<Event>,
    pub children: Html,
}

#[component]
pub fn Dialog(Props { title, class, onclose, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            _ = dialog.show_modal();
        }
    });
    let close = Callback::from({
        let node = node.clone();
        move |_| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    // Its content fills it, so only the backdrop is the dialog's own. But a drag that starts or
    // ends on the content is a click on the dialog too.
    let has_touched_content = use_mut_ref(|| false);
    let onpointerdown = {
        let has_touched_content = has_touched_content.clone();
        move |event: PointerEvent| *has_touched_content.borrow_mut() = !is_on(&event, "dialog")
    };
    let onpointerup = {
        let has_touched_content = has_touched_content.clone();
        move |event: PointerEvent| *has_touched_content.borrow_mut() |= !is_on(&event, "dialog")
    };
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            if is_on(&event, "dialog") && !*has_touched_content.borrow() {
                close.emit(event);
            }
        }
    };
    html! {
        <dialog
            ref={node}
            class={*class}
            aria-label={*title}
            {onclose} {onpointerdown} {onpointerup} {onclick}
            // The shortcuts of the page behind it rest.
            onkeydown={|event: KeyboardEvent| event.stop_propagation()}
        >
            <div>
                <h2>{ *title }</h2>
                { icon_button("Close", icon::BLOCK, Some(close)) }
                { children.clone() }
            </div>
        </dialog>
    }
}

/// A listener that opens a dialog, and while it is open, the one for its `onclose`.
#[hook]
pub fn use_opener() -> (Click, Option<Callback<Event>>) {
    let is_open = use_state_eq(|| false);
    let open = is_open.setter();
    let close = is_open.setter();
    ((move |_| open.set(true)).into(), is_open.then(|| (move |_| close.set(false)).into()))
}

/// Closes a dialog that is about the board on show, to make way for another board.
pub fn close_for_import() {
    if let Ok(Some(dialog)) = document().query_selector("dialog:not(.import)") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

/// What went wrong in a dialog, which would cover the page's own alert.
pub fn trouble(message: Option<&String>) -> Html {
    html! {
        if let Some(message) = message {
            <p class="trouble" role="alert">{ message.clone() }</p>
        }
    }
}
