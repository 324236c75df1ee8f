//! The controls that change the board.

use yew::prelude::*;

use super::stepper::Stepper;
use crate::puzzle::{Piece, Shape};
use crate::state::board::edit::Edit;
use crate::state::board::setting::Setting;
use crate::state::{Action, Tool};
use crate::web::Dispatch;
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::widgets::{self, icon_button, send};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub piece: Piece,
    pub shape: Shape,
    pub has_walls: bool,
    pub tool: Tool,
    /// Where there are regions, the tool that paints them.
    pub paint: Option<Tool>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn Controls(props: &Props) -> Html {
    let dispatch = &props.dispatch;
    let choice = |label: &'static str, icon: Html, is_chosen: bool, action| {
        widgets::choice(html! { <>{ icon }{ label }</> }, is_chosen, send(dispatch, action))
    };
    let piece =
        |label, it| choice(label, piece_icon(it), props.piece == it, Action::Edit(Edit::Piece(it)));
    let tool =
        |label, path, it| choice(label, icon::draw(path), props.tool == it, Action::Choose(it));
    let (block, block_icon) =
        if props.has_walls { ("Wall", icon::WALL) } else { ("Block", icon::BLOCK) };
    let undo = props.can_undo.then(|| send(dispatch, Action::Undo));
    let redo = props.can_redo.then(|| send(dispatch, Action::Redo));
    html! {
        <section class="controls" aria-label="Controls">
            <div class="joined" role="group" aria-label="Piece">
                { piece("Queens", Piece::Queen) }
                { piece("Rooks", Piece::Rook) }
                { piece("Stars", Piece::Star) }
            </div>
            <Stepper setting={Setting::Size} shape={props.shape} dispatch={dispatch.clone()} />
            <div class="joined" role="group" aria-label="What a click does">
                if let Some(paint) = props.paint {
                    { tool("Paint", icon::BRUSH, paint) }
                }
                { tool(block, block_icon, Tool::Block) }
                { tool("Pin", icon::PIN, Tool::Pin) }
            </div>
            <div class="joined">
                { icon_button("Undo", icon::UNDO, undo) }
                { icon_button("Redo", icon::REDO, redo) }
            </div>
        </section>
    }
}
