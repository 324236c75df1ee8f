//! The controls that change the board, or what is shown on it.

use yew::prelude::*;

use super::stepper::Stepper;
use crate::puzzle::Piece;
use crate::state::board::edit::Edit;
use crate::state::board::setting::Setting;
use crate::state::solve::follow_up::Detail;
use crate::state::{Action, Mode, Session, Tool, solve};
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::page::Page;
use crate::web::ui::widgets::{button, choice, fold, icon_button, send};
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

/// The tools, Undo, Clear and Share. Regions are painted from the palette under the board, so their tools
/// are [`folded_tools`].
pub fn tools(page: Page) -> Html {
    let Page { session, dispatch, .. } = page;
    let history = &session.document.history;
    let undo_and_redo = html! {
        <div class="joined">
            { icon_button("Undo", icon::UNDO, history.can_undo().then(|| send(dispatch, Action::Undo))) }
            { icon_button("Redo", icon::REDO, history.can_redo().then(|| send(dispatch, Action::Redo))) }
        </div>
    };
    let clear = button("Clear", send(dispatch, Action::edit(Edit::Clear)));
    if are_tools_folded(session) {
        return exchange::sharing(page, html! { <>{ undo_and_redo }{ clear }</> });
    }
    html! {
        <>
            <section class="controls" aria-label="Controls">
                { tool_choice(session, dispatch) }{ undo_and_redo }
            </section>
            { exchange::sharing(page, clear) }
        </>
    }
}

pub fn folded_tools(session: &Session, dispatch: &Dispatch) -> Html {
    if !are_tools_folded(session) {
        return Html::default();
    }
    let has_map = session.mode == Mode::Solve;
    let content = html! {
        <div class="controls">
            { tool_choice(session, dispatch) }
            if has_map {
                { toggle("Heat map", Detail::Heat, session, dispatch) }
            }
        </div>
    };
    fold(if has_map { "Blocks, pins and the heat map" } else { "Blocks and pins" }, content)
}

fn are_tools_folded(session: &Session) -> bool {
    session.puzzle().regions().is_some() && !session.watch.takes_a_start()
}

fn tool_choice(session: &Session, dispatch: &Dispatch) -> Html {
    let puzzle = session.puzzle();
    let block = if puzzle.has_walls() { ("Wall", icon::WALL) } else { ("Block", icon::BLOCK) };
    let offered = [
        (("Move", icon::MOVE), session.watch.takes_a_start().then_some(Tool::Move)),
        (("Paint", icon::BRUSH), puzzle.regions().map(|it| session.tools.paint(it))),
        (block, Some(Tool::Block)),
        (("Pin", icon::PIN), Some(Tool::Pin)),
    ];
    let tools = offered.into_iter().filter_map(|((label, path), tool)| {
        let content = html! { <>{ icon::draw(path) }{ label }</> };
        Some(choice(content, Some(session.tool()) == tool, send(dispatch, Action::Choose(tool?))))
    });
    html! { <div class="joined" role="group" aria-label="Tool">{ for tools }</div> }
}

/// Shows or hides a detail, if the board has it.
pub fn toggle(label: &'static str, detail: Detail, session: &Session, dispatch: &Dispatch) -> Html {
    let is_on = session.solve.detail == Some(detail);
    let onclick = send(dispatch, solve::Action::Look((!is_on).then_some(detail)));
    html! {
        if detail.suits(session.puzzle()) {
            { choice(label.into(), is_on, onclick) }
        }
    }
}
