//! Turns the bytes of a file into text, or names what the file is instead.

use std::borrow::Cow;

use crate::puzzle::limits::MAX_INPUT;

/// How files that are not text begin, and what to do about each.
const NOT_TEXT: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "this is a workbook or a zip archive; save the board as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "this is a workbook or a document; save the board as CSV or plain text"),
    (b"\x1f\x8b", "this file is compressed; unpack it first"),
    (b"%PDF-", "this is a PDF, and only text can be read"),
];

/// For whoever knows the length of a file before loading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("input is limited to {} MiB", MAX_INPUT >> 20)]
pub struct TooMuchInput;

/// Whether a file begins as a PNG, JPEG, GIF, WebP, HEIC or AVIF does.
pub fn is_picture(bytes: &[u8]) -> bool {
    let marks: [(usize, &[u8]); 7] = [
        (0, b"\x89PNG"),
        (0, b"\xff\xd8\xff"),
        (0, b"GIF87a"),
        (0, b"GIF89a"),
        (8, b"WEBPVP8"),
        (4, b"ftypheic"),
        (4, b"ftypavif"),
    ];
    marks.iter().any(|&(at, mark)| bytes.get(at..at + mark.len()) == Some(mark))
}

/// UTF-8, unless a byte-order mark says UTF-16. Bad bytes become U+FFFD, which no board may hold.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.len() > MAX_INPUT as usize {
        return Err(TooMuchInput.to_string());
    }
    if is_picture(bytes) {
        return Err(
            "this is a picture, which only the page can read; paste or drop it there".into()
        );
    }
    if let Some(&(_, advice)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(advice.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err("this file is not text in UTF-8; save the board as UTF-8".into());
    }
    Ok(text)
}
