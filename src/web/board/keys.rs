//! The keys that the grid and the canvas share.

use yew::KeyboardEvent;

use crate::puzzle::{Axis, Piece, Regions, Shape, Square};
use crate::state::board::edit::Edit;
use crate::state::solve::stars::palette;
use crate::state::{Action, Tool};

/// How many rows Page Up and Page Down move.
const PAGE: i32 = 8;

/// Where a key takes the cursor, with each arrow worth `stride` squares.
pub fn movement(event: &KeyboardEvent, from: Square, shape: Shape, stride: i32) -> Option<Square> {
    let far = shape.longest() as i32;
    let with_control = event.ctrl_key() || event.meta_key();
    let (rows, columns) = match (event.key().as_str(), with_control) {
        _ if event.alt_key() => return None,
        ("ArrowUp", false) => (-stride, 0),
        ("ArrowDown", false) => (stride, 0),
        ("ArrowLeft", false) => (0, -stride),
        ("ArrowRight", false) => (0, stride),
        ("PageUp", false) => (-PAGE * stride, 0),
        ("PageDown", false) => (PAGE * stride, 0),
        ("Home", false) => (0, -far),
        ("End", false) => (0, far),
        ("Home", true) => (-far, -far),
        ("End", true) => (far, far),
        _ => return None,
    };
    let moved =
        |axis, by| from.line(axis).index.saturating_add_signed(by).min(shape.count(axis) - 1);
    Some(Square::new(moved(Axis::Row, rows), moved(Axis::Column, columns)))
}

/// What a key does to the board, with the cursor on a square.
pub fn action(event: &KeyboardEvent, tool: Tool, cursor: Square) -> Option<Action> {
    Some(match plain(event)?.as_str() {
        " " | "Enter" => Action::Press(tool, cursor),
        "x" | "X" => Action::Press(Tool::Block, cursor),
        "p" | "P" => Action::Press(Tool::Pin, cursor),
        "q" | "Q" => Action::edit(Edit::Piece(Piece::Queen)),
        "r" | "R" => Action::edit(Edit::Piece(Piece::Rook)),
        "s" | "S" => Action::edit(Edit::Piece(Piece::Star)),
        "k" | "K" => Action::edit(Edit::Piece(Piece::King)),
        "n" | "N" => Action::edit(Edit::Piece(Piece::Knight)),
        "b" | "B" => Action::edit(Edit::Piece(Piece::Bishop)),
        _ => return None,
    })
}

/// What a key does where regions can be painted.
pub fn painting(event: &KeyboardEvent, regions: &Regions, cursor: Square) -> Option<Action> {
    match plain(event)?.as_str() {
        "c" | "C" => Some(Action::Choose(Tool::Paint(regions.at(cursor)))),
        digit => {
            let region = *palette(regions).get(digit.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(Action::Press(Tool::Paint(region), cursor))
        }
    }
}

/// The key, unless it is part of one of the browser's shortcuts.
pub fn plain(event: &KeyboardEvent) -> Option<String> {
    (!(event.ctrl_key() || event.meta_key() || event.alt_key())).then(|| event.key())
}
