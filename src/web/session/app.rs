//! The root component: one state, the board, and the panel beside it.

use std::rc::Rc;

use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;
use yew::prelude::*;

use super::address::{self, use_address};
use super::jobs::use_jobs;
use super::layout::{Layout, Page, mode_switch};
use super::other_board::use_other_board;
use crate::puzzle::Puzzle;
use crate::state::{Action, Mode, Session};
use crate::web::board::{LARGEST_GRID, LARGEST_UNZOOMED};
use crate::web::exchange::{Importer, doubt, printout};
use crate::web::solve::{self, Alert};
use crate::web::ui::browser::show_board;
use crate::web::ui::double_click;
use crate::web::ui::events::{is_on, use_takeover};
use crate::web::ui::focus::use_lasting_focus;
use crate::web::{offline, play, watch};

/// Starts the page in the element `#app`.
pub fn run_page() {
    double_click::guard();
    yew::Renderer::<App>::with_root(root()).render();
    wasm_bindgen_futures::spawn_local(async { _ = offline::keep_release().await });
}

fn root() -> Element {
    document().get_element_by_id("app").expect_throw("index.html has #app")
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
    let session = use_reducer(address::first_session);
    let dispatch = &session.dispatcher();
    let link = use_memo(session.link(), |link| {
        let (fragment, omits_solution) = link.write();
        (fragment.map(AttrValue::from), omits_solution)
    });
    let fragment = link.0.as_ref();
    let omits_solution = link.1;

    use_address(&session, fragment.cloned(), dispatch);
    use_other_board(&session, dispatch);
    use_jobs(&session, dispatch);
    use_takeover("keydown", dispatch, undo_key);
    use_lasting_focus(dispatch);
    // For the styles.
    use_effect_with((session.mode, session.puzzle().piece()), |(mode, piece)| {
        _ = root().set_attribute("data-mode", mode.name());
        _ = root().set_attribute("data-piece", piece.name());
    });
    // What an import turns out to be is said under the title.
    use_effect_with(session.is_importing(), |&is_importing| {
        if is_importing {
            show_board();
        }
    });
    play::use_saved_game(&session.play, dispatch);
    if session.is_opening() {
        return opening();
    }

    let page = Page { session: &session, fragment, omits_solution, dispatch };
    let Layout { invitation, board, panel } = match session.mode {
        Mode::Solve => solve::layout(page),
        Mode::Watch => watch::layout(page),
        Mode::Play => play::layout(page),
    };
    html! {
        <>
            <header class="masthead">
                <h1>{ "N-Pieces" }</h1>
                <div aria-live="polite">
                    if let Some(notice) = session.notice() {
                        <p class="notice">{ notice }</p>
                    }
                    if let Some(ambiguity) = session.doubt() {
                        { doubt(&ambiguity, dispatch) }
                    }
                </div>
                if session.notice().is_none() {
                    <p class="invitation">{ in_own_words(invitation, session.puzzle()) }</p>
                }
            </header>
            { board }
            { mode_switch(&session, dispatch) }
            <div class="panel">{ panel }{ manual(session.mode) }</div>
            <Importer ambiguity={session.ambiguity()} dispatch={dispatch.clone()} />
            { play::spoiler_warning(session.spoiler, dispatch) }
            { printout(&session) }
            <Alert message={session.alert.clone()} dispatch={dispatch.clone()} />
        </>
    }
}

/// It opens beside the page, so that Undo and a running search are not lost.
fn manual(mode: Mode) -> Html {
    let href = format!("manual/using.html#{}", mode.name().to_ascii_lowercase());
    html! { <a class="manual" {href} target="_blank">{ "Manual" }</a> }
}

/// As index.html looks before the wasm arrives. An edit now would go to the wrong board.
fn opening() -> Html {
    html! {
        <>
            <header class="masthead">
                <h1>{ "N-Pieces" }</h1>
                <p aria-live="polite">{ "Opening a large board…" }</p>
            </header>
            <div class="board"><div class="frame"><div class="squares waiting-board" /></div></div>
        </>
    }
}

/// A finger does not click, and needs larger squares than a mouse.
fn in_own_words(mut invitation: String, puzzle: &Puzzle) -> String {
    let is_touch =
        window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|it| it.matches());
    if puzzle.shape().longest() > if is_touch { LARGEST_UNZOOMED } else { LARGEST_GRID } {
        invitation = invitation.replace("Click", "Zoom in. Click");
    }
    if is_touch { invitation.replace("Click", "Tap") } else { invitation }
}

/// Undo and redo work everywhere but in a field, which has its own.
fn undo_key(event: &Event) -> Option<Action> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    if is_on(event, "textarea, input") || event.alt_key() || !(event.ctrl_key() || event.meta_key())
    {
        return None;
    }
    match (event.key().as_str(), event.shift_key()) {
        ("z" | "Z", false) => Some(Action::Undo),
        ("z" | "Z", true) | ("y" | "Y", false) => Some(Action::Redo),
        _ => None,
    }
}
