//! The root component: one state, the board, and the panel beside it.

use std::rc::Rc;

use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::address::{self, use_address};
use super::jobs::use_jobs;
use super::kept_boards::{self, use_kept_boards};
use super::saved_games::{LocalStorage, use_other_tabs};
use super::store;
use crate::puzzle::Puzzle;
use crate::state::board::pointer::Pointer;
use crate::state::{Action, Mode, Session};
use crate::web::board::{LARGEST_GRID, LARGEST_UNZOOMED};
use crate::web::exchange::{Importer, notice, printout};
use crate::web::solve::{self, Alert};
use crate::web::ui::browser::{show_board, today};
use crate::web::ui::double_click;
use crate::web::ui::events::{is_on, use_takeover};
use crate::web::ui::focus::use_lasting_focus;
use crate::web::ui::page::{Layout, Page};
use crate::web::ui::widgets::{choice, send};
use crate::web::{Dispatch, offline, play, watch};

/// Starts the page in the element `#app`.
pub fn run_page() {
    double_click::guard();
    store::open();
    spawn_local(async {
        // A press on the other piece before its board was back would write over that board.
        let other_board = kept_boards::OTHER.recall().await;
        yew::Renderer::<App>::with_root_and_props(root(), Props { other_board }).render();
    });
    spawn_local(async { _ = offline::keep_release().await });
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

#[derive(PartialEq, Properties)]
struct Props {
    other_board: Option<Puzzle>,
}

#[component]
fn App(Props { other_board }: &Props) -> Html {
    let session = use_reducer(|| {
        Session::start(address::first_action(), other_board.clone(), Rc::new(LocalStorage))
    });
    let dispatch = &session.dispatcher();
    let link = use_memo(session.link(), |link| {
        let (fragment, omits_solution) = link.write();
        (fragment.map(AttrValue::from), omits_solution)
    });
    let fragment = link.0.as_ref();
    let omits_solution = link.1;

    use_address(&session, fragment.cloned(), dispatch);
    use_kept_boards(&session, other_board.as_ref(), dispatch);
    use_other_tabs(dispatch);
    use_jobs(&session, dispatch);
    use_takeover("keydown", dispatch, undo_key);
    use_lasting_focus(dispatch);
    // For the styles.
    use_effect_with((session.mode, session.puzzle().piece()), |(mode, piece)| {
        _ = root().set_attribute("data-mode", mode.name());
        _ = root().set_attribute("data-piece", piece.name());
    });
    // What an import turns out to be is said near the board.
    use_effect_with(session.exchange.is_importing(), |&is_importing| {
        if is_importing {
            show_board();
        }
    });
    if session.exchange.is_opening() {
        return opening();
    }

    let pointer = pointer(session.puzzle());
    let page = Page { session: &session, fragment, omits_solution, pointer, dispatch };
    let Layout { invitation, board, panel } = match session.mode {
        Mode::Solve => solve::layout(page),
        Mode::Watch => watch::layout(page),
        Mode::Play => play::layout(page),
    };
    html! {
        <>
            <header class="masthead">
                <h1>{ "N-Pieces" }</h1>
                // A player needs the rules all along, so there the notice is in the panel.
                if session.mode != Mode::Play {
                    { notice(&session, dispatch) }
                }
                if session.mode == Mode::Play || session.notice().is_none() {
                    <p class="invitation">{ invitation }</p>
                }
            </header>
            { board }
            { mode_switch(&session, dispatch) }
            <div class="panel">{ panel }{ manual(session.mode) }</div>
            <Importer ambiguity={session.exchange.ambiguity()} dispatch={dispatch.clone()} />
            { play::spoiler_warning(session.gate.question, dispatch) }
            { printout(&session) }
            <Alert message={session.alert.clone()} dispatch={dispatch.clone()} />
        </>
    }
}

fn mode_switch(session: &Session, dispatch: &Dispatch) -> Html {
    let onclick = |mode| match mode {
        Mode::Play if session.is_untouched() => {
            let dispatch = dispatch.clone();
            Callback::from(move |_| dispatch.dispatch(Action::StartPlaying(today())))
        }
        _ => send(dispatch, Action::Switch(mode)),
    };
    html! {
        <nav class="modes joined" aria-label="Mode">
            for mode in Mode::ALL {
                { choice(mode.name().into(), mode == session.mode, onclick(mode)) }
            }
        </nav>
    }
}

/// It opens beside the page, so that Undo and a running search are not lost.
fn manual(mode: Mode) -> Html {
    let href = match mode {
        Mode::Solve => "manual/solve.html",
        Mode::Watch => "manual/teach.html",
        Mode::Play => "manual/play.html",
    };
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

/// A finger needs larger squares than a mouse.
fn pointer(puzzle: &Puzzle) -> Pointer {
    let is_finger =
        window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|it| it.matches());
    let largest = if is_finger { LARGEST_UNZOOMED } else { LARGEST_GRID };
    Pointer { is_finger, must_zoom: puzzle.shape().longest() > largest }
}

/// A field has an undo of its own, for what is being typed. A number that has been applied is not.
fn is_typing(event: &Event) -> bool {
    let is_applied =
        |field: HtmlInputElement| field.get_attribute("aria-valuetext") == Some(field.value());
    is_on(event, "textarea, input") && !event.target_dyn_into().is_some_and(is_applied)
}

fn undo_key(event: &Event) -> Option<Action> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    if is_typing(event) || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match (event.key().as_str(), event.shift_key()) {
        ("z" | "Z", false) => Some(Action::Undo),
        ("z" | "Z", true) | ("y" | "Y", false) => Some(Action::Redo),
        _ => None,
    }
}
