//! The fold that changes the rules: the sides, the number of pieces and walls, or the stars to a row.

use yew::prelude::*;

use super::controls::pieces;
use super::stepper::Stepper;
use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Axis, Goal};
use crate::state::board::edit::Edit;
use crate::state::board::setting::Setting;
use crate::state::solve::rules::{FURTHER_PIECES, about_limit, summary};
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::ui::stars::stars_per_line;
use crate::web::ui::widgets::{button, choice, send};

pub fn rules(session: &Session, dispatch: &Dispatch) -> Html {
    let puzzle = session.puzzle();
    let back = (!puzzle.is_plain()).then(|| send(dispatch, Action::edit(Edit::PlainRules)));
    html! {
        <details class="fold rules">
            <summary>{ "Rules" }{ " " }<em>{ summary(puzzle) }</em></summary>
            if let Some(regions) = puzzle.regions() {
                { stars_per_line(regions, dispatch) }
            } else {
                if puzzle.shape().longest() <= MAX_GENERAL_SIDE {
                    { settings(session, dispatch) }
                } else {
                    <p>{ about_limit() }</p>
                }
                <div class="buttons">{ button("Back to the plain puzzle", back) }</div>
            }
        </details>
    }
}

fn settings(session: &Session, dispatch: &Dispatch) -> Html {
    let puzzle = session.puzzle();
    let shape = puzzle.shape();
    let edit = |edit| send(dispatch, Action::edit(edit));
    let stepper = |setting: Setting| {
        html! {
            <div>
                <span class="caption" aria-hidden="true">{ setting.names()[0] }</span>
                <Stepper {setting} {shape} dispatch={dispatch.clone()} />
            </div>
        }
    };
    let goal = |label: &'static str, goal| {
        choice(label.into(), session.document.goal() == goal, edit(Edit::Goal(goal)))
    };
    let walls = |label: &'static str, has_walls| {
        choice(label.into(), puzzle.has_walls() == has_walls, edit(Edit::Walls(has_walls)))
    };
    // Walls let pieces share a line, so this names a number and not where they stand.
    let full = if shape.rows <= shape.columns { "As many as rows" } else { "As many as columns" };
    let count = puzzle.piece_count().or(session.answer_on_show().map(|it| it.len()));
    html! {
        <>
            { pieces("Other pieces", FURTHER_PIECES, puzzle.piece(), dispatch) }
            <div class="numbers">
                { stepper(Setting::Side(Axis::Row)) }
                { stepper(Setting::Side(Axis::Column)) }
                { stepper(Setting::Pieces(count.map(|it| it as u32))) }
            </div>
            <div class="joined" role="group" aria-label="How many pieces">
                { goal(full, Goal::Full) }
                { goal("As many as fit", Goal::Most) }
            </div>
            <div class="joined" role="group" aria-label="Blocked squares">
                { walls("Attacks pass blocks", false) }
                { walls(if puzzle.piece().slides().is_empty() { "Walls" } else { "Walls stop attacks" }, true) }
            </div>
        </>
    }
}
