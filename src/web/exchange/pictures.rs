//! Has the browser decode a picture, for a worker to find the board in.

use gloo_file::{Blob, ObjectUrl};
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlImageElement;

use super::files::{create, new_canvas};
use crate::picture::Picture;

const UNDECODABLE: &str = "it is damaged, or a kind of picture that this browser cannot open";

const SCRAMBLED: &str = "this browser scrambles the pictures that a page reads, to prevent tracking; allow this site to read canvas data";

/// The picture, or the cause of having none.
pub async fn decode(file: Blob) -> Result<Picture, String> {
    let address = ObjectUrl::from(file);
    let image = load(&address).await.map_err(|_| UNDECODABLE)?;
    let [width, height] = Picture::size_to_read(image.natural_width(), image.natural_height())
        .map_err(|error| error.to_string())?;
    if is_canvas_scrambled() == Ok(true) {
        return Err(SCRAMBLED.into());
    }
    let rgba = pixels(&image, width, height).map_err(|_| UNDECODABLE)?;
    Ok(Picture { width, height, rgba })
}

/// Loading gives the size, and leaves the decoding until the picture is drawn.
async fn load(address: &str) -> Result<HtmlImageElement, JsValue> {
    let image = create::<HtmlImageElement>("img")?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(address);
    JsFuture::from(loaded).await?;
    Ok(image)
}

fn pixels(image: &HtmlImageElement, width: u32, height: u32) -> Result<Vec<u8>, JsValue> {
    let (canvas, context) = new_canvas(width, height)?;
    // Scaling down would otherwise skip thin lines.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into())?;
    let [width, height] = [width, height].map(f64::from);
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    let data = context.get_image_data(0.0, 0.0, width, height)?;
    // Safari is slow to free a canvas, and limits the memory of all of them together.
    canvas.set_width(0);
    Ok(data.data().0)
}

/// Some browsers change a few pixels by one, which does no harm. Others give noise, or a blank.
fn is_canvas_scrambled() -> Result<bool, JsValue> {
    let (_, context) = new_canvas(8, 8)?;
    context.set_fill_style_str("rgb(40, 120, 200)");
    context.fill_rect(0.0, 0.0, 8.0, 8.0);
    let read = context.get_image_data(0.0, 0.0, 8.0, 8.0)?.data().0;
    Ok(read
        .into_iter()
        .zip([40, 120, 200, 255].into_iter().cycle())
        .any(|(read, drawn)| read.abs_diff(drawn) > 8))
}
