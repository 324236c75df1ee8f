//! Play: the board with the player's pieces, the tools, the hints and the way to a new puzzle.

mod controls;
mod layer;
mod setter;
mod shortcuts;
mod storage;

use yew::prelude::*;

pub use setter::setter;

use super::Dispatch;
use super::board::Board;
use super::panel::send;
use super::stage::{Page, Stage};
use crate::generate::Sign;
use crate::state::play::{Action, Play};
use crate::state::{self, Tool};
use shortcuts::Shortcuts;
use storage::Keeper;

pub fn stage(Page { session, dispatch, .. }: Page) -> Stage {
    let play = &session.play;
    // The session reads these tools as the piece and the pencil.
    let tool = if play.tool == Sign::Piece { Tool::Pin } else { Tool::Block };
    let (scene, layer) = (play.scene(), layer::draw(play));
    Stage {
        invitation: play.invitation(),
        board: html! { <Board {scene} {layer} {tool} dispatch={dispatch.clone()} /> },
        panel: html! {
            <>
                <div class="play">
                    { controls::tools(play, dispatch) }
                    { status(play) }
                </div>
                { controls::options(play, dispatch) }
                { controls::new_puzzle(play, dispatch) }
                <Keeper play={play.clone()} dispatch={dispatch.clone()} />
                <Shortcuts dispatch={dispatch.clone()} />
                { help() }
            </>
        },
    }
}

fn status(play: &Play) -> Html {
    let (verdict, sentence) = play.status();
    let is_won = play.game.is_won();
    html! {
        <section class={classes!("status", is_won.then_some("won"), play.advice.is_some().then_some("hinting"))}>
            <p role="status">
                <strong>{ verdict }</strong><span class="unseen">{ ". " }</span>
                <span class="tally">{ play.tally() }</span><span class="unseen">{ ". " }</span>
                <span class="sentence">{ sentence }</span>
            </p>
        </section>
    }
}

fn help() -> Html {
    const KEYS: [(&str, &str); 6] = [
        ("Arrows", "Move about the board"),
        ("Space", "Use the chosen tool"),
        ("P", "Place or pick up a piece"),
        ("X, right-click", "Pencil a square out"),
        ("H", "Hint; again for more"),
        ("Ctrl+Z", "Undo; with Shift, redo"),
    ];
    html! {
        <section class="help">
            <details>
                <summary>{ "Rules and keys" }</summary>
                <p>
                    { "Put one piece in every row and every column. Queens may not share a diagonal \
                       either. A blocked square only refuses a piece: attacks pass through it." }
                </p>
                <dl>
                    for (key, effect) in KEYS {
                        <div><dt>{ key }</dt><dd>{ effect }</dd></div>
                    }
                </dl>
            </details>
        </section>
    }
}

/// A listener that sends Play one action, whatever the event.
fn act<Event>(dispatch: &Dispatch, action: Action) -> Callback<Event> {
    send(dispatch, state::Action::Play(action))
}

/// With no listener the button is marked as disabled, but keeps the focus that it may have.
fn button(label: &'static str, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button type="button" aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { label }
        </button>
    }
}
