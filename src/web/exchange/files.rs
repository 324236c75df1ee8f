//! Files made in the page, and handed to the browser to save.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

use crate::web::ui::browser::reset_canvas;

/// The longer side, in pixels. The larger makes the largest canvas that iOS allows.
const PICTURE_SIDES: [u32; 2] = [1600, 4096];

/// Browsers read a file's address some time after the click that saves it.
const KEEP_MS: u32 = 60_000;

pub fn blob(text: &str, media_type: &str) -> Blob {
    Blob::new_with_options(text, Some(media_type))
}

pub fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

pub fn new_canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas = create::<HtmlCanvasElement>("canvas")?;
    let context = reset_canvas(&canvas, width, height)?;
    Ok((canvas, context))
}

/// Paints an SVG as a PNG.
pub async fn png(svg: Blob) -> Result<Blob, JsValue> {
    let image = create::<HtmlImageElement>("img")?;
    let address = ObjectUrl::from(svg);
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;

    let sides = [image.natural_width(), image.natural_height()];
    let longer = sides[0].max(sides[1]).max(1);
    let wanted = (2 * longer).clamp(PICTURE_SIDES[0], PICTURE_SIDES[1]);
    let [width, height] = sides.map(|side| (side * wanted).div_ceil(longer));
    let (canvas, context) = new_canvas(width, height)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let encoded = Promise::new(&mut |resolve, reject| {
        _ = canvas.to_blob(&resolve).map_err(|error| reject.call1(&JsValue::NULL, &error));
    });
    JsFuture::from(encoded).await?.dyn_into::<web_sys::Blob>().map(Blob::from)
}

pub fn save(name: &str, blob: Blob) -> Result<(), JsValue> {
    let anchor = create::<HtmlAnchorElement>("a")?;
    let address = ObjectUrl::from(blob);
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEEP_MS, move || drop(address)).forget();
    Ok(())
}
