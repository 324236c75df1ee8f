//! Files made in the page, and handed to the browser to save.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

use crate::web::browser::document;

/// In pixels. The larger makes the largest canvas that iOS allows.
const PICTURE_SIDES: [u32; 2] = [1600, 4096];

/// Browsers read a file's address some time after the click that saves it.
const KEEP_MS: u32 = 60_000;

/// An address for a blob, which holds the blob's memory until it is dropped.
#[derive(PartialEq)]
pub struct Address(pub String);

impl Address {
    pub fn of(blob: &Blob) -> Result<Self, JsValue> {
        Url::create_object_url_with_blob(blob).map(Self)
    }
}

impl Drop for Address {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

pub fn blob(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
}

fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

/// Paints a square SVG as a PNG.
pub async fn png(svg: &Blob) -> Result<Blob, JsValue> {
    let (image, address) = (create::<HtmlImageElement>("img")?, Address::of(svg)?);
    image.set_src(&address.0);
    JsFuture::from(image.decode()).await?;

    let side = (2 * image.natural_width()).clamp(PICTURE_SIDES[0], PICTURE_SIDES[1]);
    let canvas = create::<HtmlCanvasElement>("canvas")?;
    canvas.set_width(side);
    canvas.set_height(side);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    context
        .unchecked_into::<CanvasRenderingContext2d>()
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            side.into(),
            side.into(),
        )?;
    let encoded = Promise::new(&mut |resolve, reject| {
        _ = canvas.to_blob(&resolve).map_err(|error| reject.call1(&JsValue::NULL, &error));
    });
    JsFuture::from(encoded).await?.dyn_into()
}

pub fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let (anchor, address) = (create::<HtmlAnchorElement>("a")?, Address::of(blob)?);
    anchor.set_href(&address.0);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEEP_MS, move || drop(address)).forget();
    Ok(())
}
