//! The controls that change the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::puzzle::Piece;
use crate::puzzle::limits::MAX_SIZE;
use crate::state::board::edit::Edit;
use crate::state::{Action, Tool};
use crate::web::Dispatch;
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::widgets::{self, icon_button, send};
use crate::words::read_number;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub piece: Piece,
    pub size: u32,
    pub tool: Tool,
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
    let undo = props.can_undo.then(|| send(dispatch, Action::Undo));
    let redo = props.can_redo.then(|| send(dispatch, Action::Redo));
    html! {
        <section class="controls" aria-label="Controls">
            <div class="joined" role="group" aria-label="Piece">
                { piece("Queens", Piece::Queen) }
                { piece("Rooks", Piece::Rook) }
            </div>
            <Size size={props.size} dispatch={dispatch.clone()} />
            <div class="joined" role="group" aria-label="What a click does">
                { tool("Block", icon::BLOCK, Tool::Block) }
                { tool("Pin", icon::PIN, Tool::Pin) }
            </div>
            <div class="joined">
                { icon_button("Undo", icon::UNDO, undo) }
                { icon_button("Redo", icon::REDO, redo) }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SizeProps {
    size: u32,
    dispatch: Dispatch,
}

/// The size applies on Enter or on leaving the field: typing 12 must not crop the board to 1.
#[component]
fn Size(&SizeProps { size, ref dispatch }: &SizeProps) -> Html {
    let grow =
        |is_possible: bool, by| is_possible.then(|| send(dispatch, Action::Edit(Edit::Grow(by))));
    let onchange = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            // The reducer refuses 0, and says what N may be.
            let typed = read_number(&input.value()).unwrap_or(0);
            input.set_value(&size.to_string());
            dispatch.dispatch(Action::Edit(Edit::Resize(typed)));
        }
    };
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| {
            let by = match event.key().as_str() {
                "ArrowUp" => 1,
                "ArrowDown" => -1,
                _ => return,
            };
            event.prevent_default();
            dispatch.dispatch(Action::Edit(Edit::Grow(by)));
        }
    };
    html! {
        <div class={classes!("joined", "size", (size >= 10_000).then_some("long"))}>
            { icon_button("Smaller board", icon::MINUS, grow(size > 1, -1)) }
            // A number field would read 1.000.000 as 1.
            <input
                role="spinbutton"
                inputmode="numeric"
                autocomplete="off"
                aria-label="Board size N"
                title="Board size N"
                aria-valuemin="1"
                aria-valuemax={MAX_SIZE.to_string()}
                aria-valuenow={size.to_string()}
                value={size.to_string()}
                {onchange} {onkeydown}
            />
            { icon_button("Larger board", icon::PLUS, grow(size < MAX_SIZE, 1)) }
        </div>
    }
}
