//! The board: a grid of elements while it is small, and a canvas when it is not.

mod canvas;
mod cells;
mod diagram;
mod frame;
mod gestures;
mod grid;
mod keys;
mod marker;
mod overlay;
mod painter;
mod palette;
pub mod regions;
pub mod sketch;
mod stamps;
mod toolbar;
mod touch;
mod viewport;
mod zoom;

use yew::prelude::*;

use super::Dispatch;
use crate::puzzle::Square;
use crate::state::Tool;
use crate::state::board::scene::Scene;
use canvas::Canvas;
pub use cells::square_of;
use grid::Grid;
pub use keys::plain;
pub use zoom::LARGEST_UNZOOMED;

/// The longest side that gets an element for each square.
pub const LARGEST_GRID: u32 = 64;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// A mode's own SVG, drawn under the pieces of a grid.
    #[prop_or_default]
    pub layer: Html,
    pub tool: Tool,
    /// Whether a finger's every drag is a move, and none scrolls the page.
    #[prop_or_default]
    pub takes_drags: bool,
    /// Whether the colours to paint regions with stand under the board.
    #[prop_or_default]
    pub has_palette: bool,
    /// Where the latest edit sent a piece, which a canvas may not have in view.
    #[prop_or_default]
    pub displaced: Option<Square>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Board(props: &Props) -> Html {
    html! {
        if props.scene.puzzle.shape().longest() <= LARGEST_GRID {
            <Grid ..props.clone() />
        } else {
            <Canvas ..props.clone() />
        }
    }
}
