//! Solve: the board with its answer, and the means to edit and share it.

use yew::prelude::*;

use super::board::Board;
use super::panel::{CommandBox, Controls, Examples, Help, Sharing, Status, follow_up};
use super::play::setter;
use super::stage::{Page, Stage};
use crate::state::scene::Scene;
use crate::state::wording;

pub fn stage(page: Page) -> Stage {
    let Page { session, dispatch, .. } = page;
    let (puzzle, tool) = (session.puzzle(), session.tool);
    Stage {
        invitation: wording::invitation(tool, puzzle.piece()),
        board: html! { <Board scene={session.scene()} {tool} dispatch={dispatch.clone()} /> },
        panel: html! {
            <>
                <Status
                    puzzle={puzzle.clone()}
                    outcome={session.outcome.clone()}
                    reason={session.reason().cloned()}
                    dispatch={dispatch.clone()}
                />
                { follow_up(session, dispatch) }
                { editor(page, session.plain_scene()) }
                { setter(session, dispatch) }
                <Help />
            </>
        },
    }
}

/// The part of the panel that changes the board, and takes `scene` away.
pub fn editor(Page { session, fragment, omits_solution, dispatch }: Page, scene: Scene) -> Html {
    let puzzle = session.puzzle();
    html! {
        <>
            <Controls
                piece={puzzle.piece()}
                size={puzzle.size()}
                tool={session.tool}
                can_undo={session.history.can_undo()}
                can_redo={session.history.can_redo()}
                dispatch={dispatch.clone()}
            />
            <Examples dispatch={dispatch.clone()} />
            <section>
                <CommandBox puzzle={puzzle.clone()} dispatch={dispatch.clone()} />
                <Sharing {scene} fragment={fragment.cloned()} {omits_solution} dispatch={dispatch.clone()} />
            </section>
        </>
    }
}
