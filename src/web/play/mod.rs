//! Play: the board with the player's pieces, the tools, the hints and the way to a new puzzle.

mod booklet;
mod clock;
mod controls;
mod finish;
mod layer;
mod record;
mod shortcuts;
mod spoiler;
mod surroundings;

use yew::prelude::*;

use super::Dispatch;
use super::board::Board;
use super::exchange::{notice, sharing};
use super::ui::browser::today;
use super::ui::page::{Layout, Page};
use super::ui::widgets::{button, full_stop, help, send};
use crate::puzzle::{Feature, Sign};
use crate::state::jobs::Slot;
use crate::state::play::{Action, Advice, Play};
use crate::state::solve::Uniqueness;
use crate::state::solve::wording::blocks;
use crate::state::{self, Tool};
use clock::Ticker;
use record::RecordFold;
use shortcuts::Shortcuts;
pub use spoiler::spoiler_warning;
use surroundings::{Seeder, Today};

const KEYS: [(&str, &str); 6] = [
    ("Arrows", "Move about the board"),
    ("Space", "Use the chosen tool"),
    ("P", "Place or pick up a piece"),
    ("X, right-click", "Pencil a square out"),
    ("H", "Hint; again for more"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

const STAR_KEYS: [(&str, &str); 5] =
    [KEYS[0], ("Space", "A cross, then a star, then empty"), KEYS[3], KEYS[4], KEYS[5]];

pub fn layout(page: Page) -> Layout {
    let Page { session, pointer, dispatch, .. } = page;
    let play = &session.play;
    // The session reads these tools as the piece and the pencil.
    let tool = if play.tool == Sign::Piece { Tool::Pin } else { Tool::Block };
    let keys = if session.puzzle().supports(Feature::Regions) { &STAR_KEYS[..] } else { &KEYS };
    let scene = play.scene();
    let layer = layer::draw(play);
    Layout {
        invitation: play.invitation(pointer),
        board: html! { <Board {scene} {layer} {tool} takes_drags=true dispatch={dispatch.clone()} /> },
        panel: html! {
            <>
                <div class={classes!("play", play.game.is_won().then_some("over"))}>
                    if play.game.is_won() {
                        { finish::finish(page) }
                    } else {
                        { controls::tools(play, dispatch) }
                        { controls::trial(play, dispatch) }
                    }
                    { notice(session, dispatch) }
                    { status(play, session.solve.uniqueness(), dispatch) }
                </div>
                if play.upcoming.needs_seed() {
                    <Seeder dispatch={dispatch.clone()} />
                }
                { sharing(page, controls::start_over(play, dispatch)) }
                { controls::other_puzzles(dispatch) }
                if play.is_clock_running(session.solve.uniqueness()) {
                    <Ticker dispatch={dispatch.clone()} />
                }
                if play.today != Some(today()) {
                    <Today dispatch={dispatch.clone()} />
                }
                <Shortcuts dispatch={dispatch.clone()} />
                <div>
                    { controls::recipe(play, dispatch) }
                    <RecordFold record={play.record.clone()} today={today()} dispatch={dispatch.clone()} />
                    { controls::options(session, booklet::booklet(play, dispatch), dispatch) }
                    { help(&[&play.rules(), blocks(session.puzzle())], keys) }
                </div>
            </>
        },
    }
}

fn status(play: &Play, uniqueness: Uniqueness, dispatch: &Dispatch) -> Html {
    let (verdict, sentence) = play.status(uniqueness);
    let moods = [play.game.is_won().then_some("won"), play.advice.is_some().then_some("hinting")];
    html! {
        <section class={classes!("status", moods)}>
            <p role="status">
                if verdict == "Solving" {
                    <span class="unseen">{ "Solving. " }</span>
                }
                <strong>{ if verdict == "Solving" { "Your move" } else { verdict } }</strong>{ full_stop() }
                <span class="tally">{ play.tally() }</span>{ full_stop() }
                <span class="sentence">{ sentence }</span>
            </p>
            if play.is_clock_running(uniqueness) && !play.is_clock_hidden {
                <span class="clock" role="timer" aria-label="Time">{ play.time() }</span>
            }
            if let Some(fraction) = play.upcoming.awaited_fraction() {
                <div class="pending">
                    <div class="progress">
                        <progress aria-label="Share of the puzzle made" value={fraction.to_string()} />
                    </div>
                    { button("Stop", send(dispatch, state::Action::Stop(Slot::Upcoming))) }
                </div>
            } else if play.advice == Some(Advice::Asked) {
                <div class="pending">{ button("Stop", send(dispatch, state::Action::Stop(Slot::Puzzle))) }</div>
            }
        </section>
    }
}

/// A listener that sends Play one action, whatever the event.
fn act<Event>(dispatch: &Dispatch, action: Action) -> Callback<Event> {
    send(dispatch, state::Action::Play(action))
}
