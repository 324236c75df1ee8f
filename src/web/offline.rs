//! Starts the service worker, so that the page opens with no network.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::ui::browser::navigator_with;

/// The service worker finds the files of each release by itself.
/// Fails where there are no service workers, as on plain HTTP.
pub async fn keep_release() -> Result<(), JsValue> {
    let navigator = navigator_with("serviceWorker").ok_or(JsValue::UNDEFINED)?;
    let registration = navigator.service_worker().register("offline.js");
    JsFuture::from(registration).await.map(drop)
}
