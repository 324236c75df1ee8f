//! The few things that components ask of the browser directly.

use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, Navigator, ScrollIntoViewOptions,
    ScrollLogicalPosition, Storage,
};

use crate::state::play::Day;

/// By the visitor's own calendar.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date()).expect("today is a day")
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The navigator, if it has a feature. Plain HTTP goes without the clipboard, among others.
pub fn navigator_with(feature: &str) -> Option<Navigator> {
    Some(window().navigator()).filter(|it| js_sys::Reflect::has(it, &feature.into()) == Ok(true))
}

pub fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// This page's address with another fragment, or with none.
pub fn with_fragment(fragment: Option<&str>) -> String {
    let href = href();
    let page = href.split('#').next().unwrap_or_default();
    fragment.map_or_else(|| page.into(), |fragment| format!("{page}#{fragment}"))
}

/// None if the browser forbids it.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// It lasts as long as the tab. None if the browser forbids it.
pub fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// On a phone, the board is out of sight of the buttons at the end of the panel.
pub fn show_board() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// As [`show_board`], for a button that may be pressed again and again. It leaves a wide page where it is.
pub fn reveal_board() {
    let board = document().query_selector(".board").ok().flatten();
    if board.is_some_and(|it| it.get_bounding_client_rect().top() < 0.0) {
        show_board();
    }
}

/// Scrolls no further than it takes to bring an element into view.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Sizes a canvas, which also clears it.
pub fn reset_canvas(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}
