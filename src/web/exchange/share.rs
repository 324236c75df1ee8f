//! A link to hand on: by QR code, by clipboard, or by the system's share sheet.

use js_sys::Error;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlInputElement, Navigator, ShareData};
use yew::prelude::*;

use super::copy::CopyButton;
use super::qr;
use crate::web::ui::browser::{navigator_with, with_fragment};
use crate::web::ui::dialog::{Dialog, trouble, use_opener};
use crate::web::ui::widgets::button;

const NO_CODE: &str = "This link is too long for a QR code.";
const NO_SHEET: &str = "The browser would not send it. Copy the link instead.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// What the link does.
    pub about: &'static str,
    pub fragment: AttrValue,
    #[prop_or_default]
    pub onopen: Callback<()>,
}

#[component]
pub fn Share(&Props { label, about, ref fragment, ref onopen }: &Props) -> Html {
    let (open, onclose) = use_opener();
    let onopen = onopen.clone();
    let open = Callback::from(move |event| {
        onopen.emit(());
        open.emit(event);
    });
    html! {
        <>
            { button(label, open) }
            if let Some(onclose) = onclose {
                <Dialog title={label} class="share" {onclose}>
                    <Ways {about} url={with_fragment(Some(fragment))} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WaysProps {
    about: &'static str,
    url: AttrValue,
}

#[component]
fn Ways(WaysProps { about, url }: &WaysProps) -> Html {
    let error = use_state(|| None);
    let onerror = Callback::from({
        let error = error.setter();
        move |message| error.set(Some(message))
    });
    let text = Callback::from({
        let url = url.clone();
        move |()| Ok(url.to_string())
    });
    let send = navigator_with("share").map(|navigator| {
        let url = url.clone();
        let onerror = onerror.clone();
        Callback::from(move |_| spawn_local(send(navigator.clone(), url.clone(), onerror.clone())))
    });
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p class="note">{ *about }</p>
            { qr::draw(url).unwrap_or_else(|| html! { <p class="note">{ NO_CODE }</p> }) }
            <div class="buttons">
                if send.is_some() {
                    { button("Send…", send) }
                }
                <CopyButton label="Copy link" {text} {onerror} />
            </div>
            <input aria-label="Link" readonly=true value={url} onfocus={select} />
            { trouble(error.as_ref()) }
        </>
    }
}

async fn send(navigator: Navigator, url: AttrValue, onerror: Callback<String>) {
    let data = ShareData::new();
    data.set_title("N-Pieces");
    data.set_url(&url);
    if let Err(error) = JsFuture::from(navigator.share_with_data(&data)).await {
        // Closing the sheet is no fault.
        if error.unchecked_into::<Error>().name() != "AbortError" {
            onerror.emit(NO_SHEET.into());
        }
    }
}
