//! The controls that change the board.

use yew::prelude::*;

use super::stepper::Stepper;
use crate::puzzle::Piece;
use crate::state::board::edit::Edit;
use crate::state::board::setting::Setting;
use crate::state::{Action, Tool};
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::page::Page;
use crate::web::ui::widgets::{Click, button, choice, icon_button, send};
use crate::web::{Dispatch, exchange};
use crate::words::capitalised;

pub fn piece_and_size(Page { session, dispatch, .. }: Page) -> Html {
    let puzzle = session.puzzle();
    html! {
        <section class="controls piece-and-size" aria-label="Piece and size">
            { pieces("Piece", [Piece::Queen, Piece::Rook, Piece::Star], puzzle.piece(), dispatch) }
            <Stepper setting={Setting::Size} shape={puzzle.shape()} dispatch={dispatch.clone()} />
        </section>
    }
}

pub fn pieces(
    label: &'static str,
    offered: [Piece; 3],
    chosen: Piece,
    dispatch: &Dispatch,
) -> Html {
    let button = |piece: Piece| {
        let name = capitalised(piece.name()) + "s";
        choice(
            html! { <>{ piece_icon(piece) }{ name }</> },
            piece == chosen,
            send(dispatch, Action::edit(Edit::Piece(piece))),
        )
    };
    html! { <div class="joined" role="group" aria-label={label}>{ for offered.map(button) }</div> }
}

/// The tools, Undo, Clear and Share.
pub fn tools(page: Page) -> Html {
    let Page { session, dispatch, .. } = page;
    let puzzle = session.puzzle();
    let block = if puzzle.has_walls() { ("Wall", icon::WALL) } else { ("Block", icon::BLOCK) };
    let offered = [
        (("Move", icon::MOVE), session.watch.takes_a_start().then_some(Tool::Move)),
        (("Paint", icon::BRUSH), puzzle.regions().map(|it| session.tools.paint(it))),
        (block, Some(Tool::Block)),
        (("Pin", icon::PIN), Some(Tool::Pin)),
    ];
    let tools = offered.into_iter().filter_map(|((label, path), tool)| {
        let onclick = send(dispatch, Action::Choose(tool?));
        Some(pictured(label, icon::draw(path), Some(session.tool()) == tool, onclick))
    });
    let undo = session.document.history.can_undo().then(|| send(dispatch, Action::Undo));
    let redo = session.document.history.can_redo().then(|| send(dispatch, Action::Redo));
    html! {
        <>
            <section class="controls" aria-label="Controls">
                <div class="joined" role="group" aria-label="Tool">{ for tools }</div>
                <div class="joined">
                    { icon_button("Undo", icon::UNDO, undo) }
                    { icon_button("Redo", icon::REDO, redo) }
                </div>
            </section>
            { exchange::sharing(page, button("Clear", send(dispatch, Action::edit(Edit::Clear)))) }
        </>
    }
}

fn pictured(label: &'static str, icon: Html, is_chosen: bool, onclick: Click) -> Html {
    choice(html! { <>{ icon }{ label }</> }, is_chosen, onclick)
}
