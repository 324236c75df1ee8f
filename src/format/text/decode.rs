//! Turns the bytes of a file into text, whichever encoding it was saved in.

use std::borrow::Cow;

use crate::format::{Fault, TooMuchInput};
use crate::puzzle::limits::MAX_INPUT;

/// How files that are not text begin, and what to do about each.
const NOT_TEXT: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "this is a workbook or a zip archive; save the board as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "this is a workbook or a document; save the board as CSV or plain text"),
    (b"\x1f\x8b", "this file is compressed; unpack it first"),
    (b"%PDF-", "this is a PDF, and only text can be read"),
];

const PICTURE: &str = "this is a picture, which only the page can read; paste or drop it there";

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

/// UTF-8 is borrowed. Whatever is not Unicode is taken as Windows-1252, which covers Latin-1.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > MAX_INPUT as usize {
        return Err(Fault::of_whole(TooMuchInput));
    }
    if is_picture(bytes) {
        return Err(Fault::of_whole(PICTURE));
    }
    if let Some((_, advice)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Fault::of_whole(advice));
    }
    // Boards are mostly ASCII, so with no byte-order mark the zero bytes show the order.
    let zeros =
        |first| bytes.iter().take(256).skip(first).step_by(2).filter(|&&it| it == 0).count();
    let is_often = |zeros: usize| 4 * zeros > bytes.len().min(256);
    Ok(match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes).into(),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => match [zeros(0), zeros(1)].map(is_often) {
            [false, true] => utf16(bytes, u16::from_le_bytes).into(),
            [true, false] => utf16(bytes, u16::from_be_bytes).into(),
            [true, true] => return Err(Fault::of_whole("this is not a text file")),
            [false, false] => str::from_utf8(bytes).map_or_else(|_| mixed(bytes).into(), Cow::from),
        },
    })
}

/// Half a character at the end shows that the file was cut, so it must not vanish.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let character = |four: &[u8]| char::from_u32(unit(four.try_into().ok()?));
    bytes.chunks(4).map(|four| character(four).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Keeps whatever is UTF-8, since a title may have been added in another editor.
fn mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
    }
    text
}

/// Of the characters that Latin-1 lacks, only the punctuation can matter to a board.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91..=0x97 => ['‘', '’', '“', '”', '•', '–', '—'][usize::from(byte - 0x91)],
        0x80..=0x9f => '?',
        _ => byte.into(),
    }
}
