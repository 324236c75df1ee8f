//! The pieces and marks, as SVG path data in a square of side [`UNIT`]. The grid, the canvas and
//! the buttons all draw from these.

use yew::prelude::*;

use crate::puzzle::{Piece, Square};

pub const UNIT: u32 = 100;

/// A filled outline, and the lines engraved on it.
pub struct Figure {
    pub body: &'static str,
    pub engraving: &'static str,
}

const QUEEN: Figure = Figure {
    body: "M31 67C29 56 24 46 18.5 37.5A5 5 0 1 1 21.5 35.5C26 41 31 46 36.5 49\
           C36.5 42 35.5 34 33.5 27A5 5 0 1 1 36.5 26.2C38.5 33 41 39.5 44.5 45\
           C46.5 38 48 30 48.5 22.3A5.3 5.3 0 1 1 51.5 22.3C52 30 53.5 38 55.5 45\
           C59 39.5 61.5 33 63.5 26.2A5 5 0 1 1 66.5 27C64.5 34 63.5 42 63.5 49\
           C69 46 74 41 78.5 35.5A5 5 0 1 1 81.5 37.5C76 46 71 56 69 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 31 67Z",
    engraving: "M35 66.5Q50 63.5 65 66.5M35.5 74Q50 71.5 64.5 74M30 81.5H70",
};

const ROOK: Figure = Figure {
    body: "M27 16H37.5V24H44.5V16H55.5V24H62.5V16H73V32Q73 34 71.5 35L65 40C65 50 66 59 68 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 32 67C34 59 35 50 35 40L28.5 35Q27 34 27 32Z",
    engraving: "M33 32.5H67M39 40H61M36 67H64M35.5 74H64.5M30 81.5H70",
};

/// Each mark starts with a move from the square's corner, so that many can share one path.
pub const TILE: &str = "m0 0h100v100h-100z";
pub const CROSS: &str = "m31 31l38 38m0-38l-38 38";
pub const DOT: &str = "m43 50a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
pub const RING: &str = "m7 50a43 43 0 1 0 86 0a43 43 0 1 0-86 0";
pub const FRAME: &str = "m4 4h92v92h-92z";
pub const DASH: &str = "m42 50h16";

/// The plate that a pinned piece stands out of.
pub const PLATE: &str = "m14 4h72q10 0 10 10v72q0 10-10 10h-72q-10 0-10-10v-72q0-10 10-10z";

pub fn figure(piece: Piece) -> Figure {
    match piece {
        Piece::Queen => QUEEN,
        Piece::Rook => ROOK,
    }
}

/// One path with a mark on each square.
pub fn stamped(mark: &str, squares: impl Iterator<Item = Square>) -> String {
    squares
        .map(|Square { row, column }| format!("M{} {}{mark}", column * UNIT, row * UNIT))
        .collect()
}

pub fn piece(piece: Piece) -> Html {
    let Figure { body, engraving } = figure(piece);
    html! {
        <>
            <path class="body" d={body} />
            <path class="engraving" d={engraving} />
        </>
    }
}

pub fn piece_icon(kind: Piece) -> Html {
    html! { <svg class="icon figure" viewBox="8 8 84 84" aria-hidden="true">{ piece(kind) }</svg> }
}

/// Line drawings for buttons, on a square of side 20.
pub mod icon {
    use yew::prelude::*;

    pub const BLOCK: &str = "M5 5l10 10M15 5L5 15";
    pub const PIN: &str = "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v6";
    pub const UNDO: &str = "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9";
    pub const REDO: &str = "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3";
    pub const PREVIOUS: &str = "M12.5 4.5L7 10l5.5 5.5";
    pub const NEXT: &str = "M7.5 4.5L13 10l-5.5 5.5";
    pub const MINUS: &str = "M5 10h10";
    pub const PLUS: &str = "M5 10h10M10 5v10";
    pub const FIT: &str = "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4";

    pub fn draw(path: &'static str) -> Html {
        html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg> }
    }
}

/// With no listener the button is marked as disabled, but keeps the focus that it may have.
pub fn icon_button(
    label: &'static str,
    path: &'static str,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <button
            type="button"
            class="square"
            aria-label={label}
            title={label}
            aria-disabled={onclick.is_none().then_some("true")}
            {onclick}
        >
            { icon::draw(path) }
        </button>
    }
}
