//! Watch: a lesson on the board, with its narration, transport, pseudocode and search tree.

mod chalk;
mod chart;
mod driver;
mod notes;
mod transport;

use yew::prelude::*;

use super::Dispatch;
use super::board::Board;
use super::solve_mode::editor;
use super::stage::{Page, Stage};
use super::widgets::{button, full_stop, send};
use crate::state::Action;
use crate::state::edit::Edit;
use crate::state::scene::Scene;
use crate::state::watch::drawing::{self, Drawing};
use crate::state::watch::{Command, LARGEST_LESSON, narration};
use driver::Driver;

/// The board that is offered in place of one that is too large.
const CLASSIC_SIZE: u32 = 8;

pub fn stage(page: Page) -> Stage {
    let Page { session, dispatch, .. } = page;
    let (puzzle, tool) = (session.puzzle(), session.tool);
    let (scene, layer, lesson) = match &session.lesson {
        None => (Scene::new(puzzle.clone(), None), Html::default(), too_large(dispatch)),
        Some(lesson) => {
            let frame = lesson.frame();
            let panel = html! {
                <div class="lesson">
                    <Driver needs_ticks={lesson.needs_ticks()} dispatch={dispatch.clone()} />
                    { notes::narration(puzzle, lesson) }
                    { transport::controls(lesson, dispatch) }
                    { transport::strategies(lesson, dispatch) }
                    { notes::pseudocode(frame) }
                    { chart::figure(puzzle, frame) }
                </div>
            };
            let layer = chalk::draw(&Drawing::new(puzzle, frame), puzzle.piece());
            (drawing::scene(puzzle, frame), layer, panel)
        }
    };
    Stage {
        invitation: narration::invitation(tool),
        panel: html! { <>{ lesson }{ editor(page, notes::help()) }</> },
        board: html! { <Board {scene} {layer} {tool} dispatch={dispatch.clone()} /> },
    }
}

fn too_large(dispatch: &Dispatch) -> Html {
    let shrink = send(dispatch, Action::Edit(Edit::Resize(CLASSIC_SIZE)));
    let sentence = format!("A lesson needs a board of at most {LARGEST_LESSON}×{LARGEST_LESSON}.");
    html! {
        <div class="lesson">
            <section class="narration">
                <p role="status">
                    <span class="unseen">{ "Stopped. " }</span>
                    <strong>{ "Too large to watch" }</strong>{ full_stop() }
                    { sentence }
                </p>
            </section>
            { button(format!("Crop it to {CLASSIC_SIZE}×{CLASSIC_SIZE}"), shrink) }
        </div>
    }
}

/// A listener that gives the lesson one command, whatever the event.
fn order<Event>(dispatch: &Dispatch, command: Command) -> Callback<Event> {
    send(dispatch, Action::Watch(command))
}
