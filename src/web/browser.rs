//! The few things that components ask of the browser directly.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, HtmlAnchorElement, Url, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Fails where the clipboard is denied, or absent as it is on plain HTTP.
pub async fn copy(text: &str) -> Result<(), JsValue> {
    let navigator = window().navigator();
    if !Reflect::has(&navigator, &"clipboard".into())? {
        return Err(JsValue::UNDEFINED);
    }
    JsFuture::from(navigator.clipboard().write_text(text)).await.map(drop)
}

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    /// Browsers read the address some time after the click.
    const KEEP_MS: u32 = 60_000;

    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEEP_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// A number for an attribute. Rust's own writing of floats would add 12 kB to the gzipped wasm.
pub fn decimal(number: f64) -> String {
    js_sys::JsString::from("").concat(&number.into()).into()
}
