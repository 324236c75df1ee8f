//! The controls that change the board.

use yew::prelude::*;

use super::stepper::Stepper;
use crate::puzzle::Piece;
use crate::state::board::edit::Edit;
use crate::state::board::setting::Setting;
use crate::state::{Action, Tool};
use crate::web::exchange;
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::page::Page;
use crate::web::ui::widgets::{Click, button, choice, icon_button, send};

pub fn piece_and_size(Page { session, dispatch, .. }: Page) -> Html {
    let puzzle = session.puzzle();
    let piece = |(label, piece)| {
        let onclick = send(dispatch, Action::edit(Edit::Piece(piece)));
        pictured(label, piece_icon(piece), puzzle.piece() == piece, onclick)
    };
    let pieces = [("Queens", Piece::Queen), ("Rooks", Piece::Rook), ("Stars", Piece::Star)];
    html! {
        <section class="controls piece-and-size" aria-label="Piece and size">
            <div class="joined" role="group" aria-label="Piece">{ for pieces.map(piece) }</div>
            <Stepper setting={Setting::Size} shape={puzzle.shape()} dispatch={dispatch.clone()} />
        </section>
    }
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
