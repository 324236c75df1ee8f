//! The root component: one state, the board, and the panel beside it.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;
use yew::prelude::*;

use super::Dispatch;
use super::address::{self, use_address};
use super::board::Board;
use super::browser::{document, window};
use super::panel::{Alert, CommandBox, Controls, Examples, Help, Sharing, Status, follow_up};
use super::solving::use_solving;
use crate::format::link;
use crate::state::{Action, Session, wording};

/// Starts the page in the element `#app`.
pub fn run_page() {
    console_error_panic_hook::set_once();
    let root = document().get_element_by_id("app").expect_throw("index.html has #app");
    yew::Renderer::<App>::with_root(root).render();
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

#[component]
fn App() -> Html {
    let session = use_reducer(|| Session::new(&address::fragment()));
    let dispatch = &session.dispatcher();
    let (puzzle, scene, tool) = (session.puzzle(), session.scene(), session.tool);
    let chosen = session.outcome.chosen();
    let link = use_memo((puzzle.clone(), chosen.cloned()), |(puzzle, chosen)| {
        let solved = chosen.as_ref().and_then(|solution| link::write_solved(puzzle, solution).ok());
        let omits_solution = chosen.is_some() && solved.is_none();
        (solved.or_else(|| link::write(puzzle).ok()).map(AttrValue::from), omits_solution)
    });
    let (fragment, omits_solution) = (*link).clone();

    let came_bare = use_memo((), |()| address::fragment().is_empty());
    let is_untouched = *came_bare && session.revision == 0 && chosen.is_none();
    use_address(fragment.clone().filter(|_| !is_untouched), dispatch);
    use_solving(&session, dispatch);
    use_undo_keys(dispatch);

    html! {
        <>
            <header class="masthead">
                <h1>{ "N-Pieces" }</h1>
                <p>{ wording::invitation(tool, puzzle.piece()) }</p>
            </header>
            <Board {scene} {tool} dispatch={dispatch.clone()} />
            <div class="panel">
                <Status
                    puzzle={puzzle.clone()}
                    outcome={session.outcome.clone()}
                    reason={session.reason().cloned()}
                    dispatch={dispatch.clone()}
                />
                { follow_up(&session, dispatch) }
                <Controls
                    piece={puzzle.piece()}
                    size={puzzle.size()}
                    {tool}
                    can_undo={session.history.can_undo()}
                    can_redo={session.history.can_redo()}
                    dispatch={dispatch.clone()}
                />
                <Examples dispatch={dispatch.clone()} />
                <section>
                    <CommandBox puzzle={puzzle.clone()} dispatch={dispatch.clone()} />
                    <Sharing
                        scene={session.plain_scene()}
                        {fragment}
                        {omits_solution}
                        dispatch={dispatch.clone()}
                    />
                </section>
                <Help />
            </div>
            <Alert message={session.alert.clone()} dispatch={dispatch.clone()} />
        </>
    }
}

/// Undo and redo work everywhere but in a field, which has its own.
#[hook]
fn use_undo_keys(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let (dispatch, options) =
            (dispatch.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
                let target = event.target_dyn_into::<Element>();
                let is_typing = target.is_some_and(|it| it.matches("textarea, input") == Ok(true));
                if is_typing || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
                    return;
                }
                dispatch.dispatch(match (event.key().as_str(), event.shift_key()) {
                    ("z" | "Z", false) => Action::Undo,
                    ("z" | "Z", true) | ("y" | "Y", false) => Action::Redo,
                    _ => return,
                });
                event.prevent_default();
            });
        || drop(listener)
    });
}
