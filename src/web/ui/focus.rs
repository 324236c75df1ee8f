//! Keeps the keyboard's place when the control that has the focus leaves the page.

use std::iter::successors;

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::events::use_window_event;
use crate::web::Dispatch;

/// The focus goes to the part of the page that the control was in, and not to a button there: a
/// key that is still held would press it.
#[hook]
pub fn use_lasting_focus(dispatch: &Dispatch) {
    // The element that last had the focus, and then those around it.
    let lineage = use_mut_ref(Vec::new);
    use_window_event("focusin", dispatch, {
        let lineage = lineage.clone();
        move |event, _| {
            let elements = successors(event.target_dyn_into(), |it: &Element| it.parent_element());
            lineage.replace(elements.collect());
        }
    });
    use_effect(move || {
        let is_gone = lineage.borrow().first().is_some_and(|it| !it.is_connected());
        let is_adrift = document().active_element().is_none_or(|it| it.tag_name() == "BODY");
        if is_gone && is_adrift {
            let is_part = |it: &Element| it.matches("section, .board, .panel, main") == Ok(true);
            let around = lineage.take().into_iter().find(|it| it.is_connected() && is_part(it));
            if let Some(part) = around {
                focus_in_place(part.unchecked_ref());
            }
        }
    });
}

fn focus_in_place(part: &HtmlElement) {
    if !part.has_attribute("tabindex") {
        part.set_tab_index(-1);
    }
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = part.focus_with_options(&options);
}
