//! A link as a QR code, for a room full of phones.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The light border that a scanner needs, in modules.
const MARGIN: i32 = 4;

/// None if the text is too long for a code.
pub fn draw(text: &str) -> Option<Html> {
    // A screen has no smudges to correct, and fewer modules can be read from further away.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(modules, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * MARGIN);
    Some(html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label="QR code of the link">
            <path d={modules} />
        </svg>
    })
}
