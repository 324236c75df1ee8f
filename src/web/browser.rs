//! The few things that components ask of the browser directly.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Navigator, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The navigator, if it has a feature. Plain HTTP goes without the clipboard, among others.
pub fn navigator_with(feature: &str) -> Option<Navigator> {
    Some(window().navigator()).filter(|it| js_sys::Reflect::has(it, &feature.into()) == Ok(true))
}

/// On a phone, the board is out of sight of the buttons at the end of the panel.
pub fn show_board() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// A number for an attribute. Rust's own writing of floats would add 12 kB to the gzipped wasm.
pub fn decimal(number: f64) -> String {
    js_sys::JsString::from("").concat(&number.into()).into()
}
