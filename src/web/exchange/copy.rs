//! A button that copies text, and says that it has.

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::web::ui::browser::navigator_with;

const NO_CLIPBOARD: &str = "The browser would not copy. Use the address bar, or save a file.";
const CONFIRMATION_MS: u32 = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Makes the text, or says why there is none.
    pub text: Callback<(), Result<String, String>>,
    pub onerror: Callback<String>,
}

#[component]
pub fn CopyButton(Props { label, text, onerror }: &Props) -> Html {
    let is_copied = use_state_eq(|| false);
    use_effect_with((*is_copied, is_copied.setter()), |(is_copied, setter)| {
        let setter = setter.clone();
        let timer = is_copied.then(|| Timeout::new(CONFIRMATION_MS, move || setter.set(false)));
        || drop(timer)
    });
    let onclick = {
        let text = text.clone();
        let onerror = onerror.clone();
        let is_copied = is_copied.setter();
        move |_| {
            let text = text.emit(());
            let onerror = onerror.clone();
            let is_copied = is_copied.clone();
            spawn_local(async move {
                match copy(text).await {
                    Ok(()) => is_copied.set(true),
                    Err(message) => onerror.emit(message),
                }
            });
        }
    };
    html! {
        <button type="button" aria-live="polite" {onclick}>
            { if *is_copied { "Copied" } else { label } }
        </button>
    }
}

async fn copy(text: Result<String, String>) -> Result<(), String> {
    let text = text?;
    let navigator = navigator_with("clipboard").ok_or(NO_CLIPBOARD)?;
    let copied = JsFuture::from(navigator.clipboard().write_text(&text)).await;
    copied.map(drop).map_err(|_| NO_CLIPBOARD.into())
}
