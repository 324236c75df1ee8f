//! Decodes a picture's file. The page leaves that to the browser.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::Picture;

impl Picture {
    /// None unless the bytes are PNG, JPEG or WebP. A picture past the limit is refused before it is decoded.
    pub fn decode(bytes: &[u8]) -> Option<Result<Self, String>> {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled)?;
        Some(decode(ImageReader::with_format(Cursor::new(bytes), format)))
    }
}

fn decode(reader: ImageReader<Cursor<&[u8]>>) -> Result<Picture, String> {
    let damaged =
        |error: ImageError| format!("the picture is damaged ({})", error.to_string().trim());
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let [width, height] =
        Picture::size_to_read(width, height).map_err(|error| error.to_string())?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?.resize_exact(
        width,
        height,
        FilterType::Triangle,
    );
    image.apply_orientation(orientation);
    Ok(image.into_rgba8().into())
}
