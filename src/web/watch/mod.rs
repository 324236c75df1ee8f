//! Watch: a lesson on the board, with its narration, transport, pseudocode and search tree.

mod chart;
mod driver;
mod layer;
mod notes;
mod searches;
mod transport;

use yew::prelude::*;

use super::Dispatch;
use super::board::Board;
use super::solve::{extras, piece_and_size, tools};
use super::ui::page::{Layout, Page};
use super::ui::widgets::{button, full_stop, send};
use crate::puzzle::{Placement, Puzzle};
use crate::state::Action;
use crate::state::board::edit::Edit;
use crate::state::board::scene::Scene;
use crate::state::watch::drawing::{self, Drawing};
use crate::state::watch::{Command, LARGEST_LESSON, captions};
use chart::Chart;
use driver::Driver;

/// The board that is offered in place of one that is too large.
const CROPPED_SIZE: u32 = 8;

pub fn layout(page: Page) -> Layout {
    let Page { session, pointer, dispatch, .. } = page;
    let puzzle = session.puzzle();
    let tool = session.tool();
    let (scene, layer, lesson) = match &session.watch.lesson {
        None => (
            Scene::new(puzzle.clone(), Placement::default()),
            Html::default(),
            no_lesson(puzzle, dispatch),
        ),
        Some(lesson) => {
            let step = lesson.step();
            let panel = html! {
                <div class="lesson">
                    <Driver needs_ticks={lesson.needs_ticks()} dispatch={dispatch.clone()} />
                    { transport::controls(lesson, dispatch) }
                    { notes::narration(puzzle, lesson) }
                    { notes::legend(puzzle, lesson) }
                    { searches::table(lesson, dispatch) }
                    <div class="method">
                        { notes::pseudocode(puzzle, lesson) }
                        { searches::settings(lesson, dispatch) }
                    </div>
                    <Chart replay={lesson.chosen().clone()} dispatch={dispatch.clone()} />
                </div>
            };
            let layer = layer::draw(&Drawing::new(puzzle, step), puzzle);
            (drawing::scene(puzzle, step), layer, panel)
        }
    };
    Layout {
        invitation: captions::invitation(tool, puzzle, pointer),
        panel: html! {
            <>
                { lesson }
                <div class="bars">{ piece_and_size(page) }{ tools(page) }</div>
                { extras(page, notes::help(puzzle)) }
            </>
        },
        board: html! { <Board {scene} {layer} {tool} has_palette=true dispatch={dispatch.clone()} /> },
    }
}

fn no_lesson(puzzle: &Puzzle, dispatch: &Dispatch) -> Html {
    let (headline, sentence, remedy, edit) = match captions::unsuited(puzzle) {
        Some(sentence) => {
            ("Nothing to watch", sentence, "Use the plain rules".into(), Edit::PlainRules)
        }
        None => (
            "Too large to watch",
            format!("A lesson needs a board of at most {LARGEST_LESSON}×{LARGEST_LESSON}."),
            format!("Crop it to {CROPPED_SIZE}×{CROPPED_SIZE}"),
            Edit::Resize(CROPPED_SIZE),
        ),
    };
    html! {
        <div class="no-lesson">
            <section class="narration">
                <p role="status">
                    <span class="unseen">{ "Stopped. " }</span>
                    <strong>{ headline }</strong>{ full_stop() }
                    { sentence }
                </p>
            </section>
            { button(remedy, send(dispatch, Action::edit(edit))) }
        </div>
    }
}

/// A listener that gives the lesson one command, whatever the event.
fn order<Event>(dispatch: &Dispatch, command: Command) -> Callback<Event> {
    send(dispatch, Action::Watch(command))
}
