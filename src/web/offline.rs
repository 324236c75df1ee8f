//! Hands the service worker the files of this release, so that the page opens with no network.

use js_sys::encode_uri_component;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::browser::{document, navigator_with};
use super::worker;

/// The list is part of the service worker's address, so each release installs one of its own.
/// Fails where there are no service workers, as on plain HTTP.
pub async fn keep_release() -> Result<(), JsValue> {
    let navigator = navigator_with("serviceWorker").ok_or(JsValue::UNDEFINED)?;
    let tags = document().query_selector_all("link[href], script[src]")?;
    let linked = (0..tags.length()).filter_map(|index| {
        let tag: Element = tags.item(index)?.unchecked_into();
        tag.get_attribute("href").or_else(|| tag.get_attribute("src"))
    });
    let field = |name, file: String| format!("{name}={}&", encode_uri_component(&file));
    let query: String = linked
        .map(|file| field("linked", file))
        .chain(worker::script().map(|file| field("worker", file)))
        .collect();
    let registration = navigator.service_worker().register(&format!("offline.js?{query}"));
    JsFuture::from(registration).await.map(drop)
}
