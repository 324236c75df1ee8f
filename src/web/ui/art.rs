//! The pieces and marks, as SVG path data in a square of side [`UNIT`]. The grid, the canvas and
//! the buttons all draw from these.

use yew::prelude::*;

pub use crate::artwork::{CROSS, Figure, PLATE, TILE, UNIT, chequer, figure, stamped};
pub use crate::artwork::{grid_lines, outline, region_borders, region_colour};
use crate::puzzle::{Piece, Square};

/// Marks that only the page draws. Like [`TILE`], each starts from the square's corner.
pub const DOT: &str = "m43 50a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
pub const RING: &str = "m7 50a43 43 0 1 0 86 0a43 43 0 1 0-86 0";
pub const STRIKE: &str = "m14 14l72 72m0-72l-72 72";
pub const PENCIL_MARK: &str = "m39 39l22 22m0-22l-22 22";
pub const FRAME: &str = "m4 4h92v92h-92z";
pub const DASH: &str = "m42 50h16";
pub const TOP_RIM: &str = "m0 0h100v5h-100z";
pub const BOTTOM_RIM: &str = "m0 86h100v14h-100z";

/// Some squares as one rounded shape, once it is stroked: a line between the middles of each two that touch.
pub fn patch(squares: &[Square]) -> String {
    let mut path = String::new();
    for (nth, from) in squares.iter().enumerate() {
        for to in squares[nth..].iter().filter(|&to| to == from || to.touches(*from)) {
            path += &format!("M{}L{}", middle(*from), middle(*to));
        }
    }
    path
}

/// As a point of a path.
pub fn middle(Square { row, column }: Square) -> String {
    format!("{} {}", column * UNIT + UNIT / 2, row * UNIT + UNIT / 2)
}

pub fn translation(to: Square) -> String {
    format!("translate({} {})", to.column * UNIT, to.row * UNIT)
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
    pub const WALL: &str = "M3 4.5h14v11H3zM3 10h14M8 4.5V10M12 10v5.5";
    pub const PIN: &str = "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v6";
    pub const BRUSH: &str = "M16.5 3.5L9 11M8.5 11.5c-4-1-3 4-5.5 5c4 1 7.5-1 5.5-5z";
    pub const MOVE: &str = "M3 10h14M6 7l-3 3l3 3M14 7l3 3l-3 3";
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
