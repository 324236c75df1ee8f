//! The choice of search, in a table that compares them, and the settings of the chosen one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::order;
use crate::job::Strategy;
use crate::state::Action;
use crate::state::watch::{Command, Lesson, Replay, captions, script};
use crate::web::Dispatch;
use crate::web::ui::widgets::{button, choice};
use crate::words::read_number;

pub fn table(lesson: &Lesson, dispatch: &Dispatch) -> Html {
    let row = |replay: &Replay| {
        let strategy = replay.step().strategy;
        let is_chosen = strategy == lesson.step().strategy;
        // The button's click comes here too, so the whole row is the target.
        let onclick = order(dispatch, Command::Choose(strategy));
        html! {
            <tr class={classes!(is_chosen.then_some("chosen"))} {onclick}>
                <th scope="row">
                    { choice(script::name(strategy).into(), is_chosen, Callback::noop()) }
                </th>
                <td>{ captions::effort(replay) }</td>
                <td>{ captions::result(replay) }</td>
            </tr>
        }
    };
    let group = |is_of_textbook| {
        let replays = lesson.replays();
        let members = replays.filter(|it| it.step().strategy.is_of_textbook() == is_of_textbook);
        html! { <tbody>{ for members.map(row) }</tbody> }
    };
    html! {
        <table class="searches" aria-label="Search">
            <thead>
                <tr class="caption">
                    for heading in ["Search", "Placements", "Result"] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            { for [true, false].map(group) }
        </table>
    }
}

pub fn settings(lesson: &Lesson, dispatch: &Dispatch) -> Html {
    let strategy = lesson.step().strategy;
    let settings = lesson.settings();
    let reach = if settings.finds_all {
        "Stop at the first solution"
    } else {
        "Go on past the first solution"
    };
    html! {
        <div class="settings">
            if strategy.can_find_all() {
                { button(reach, order(dispatch, Command::FindAll(!settings.finds_all))) }
            }
            if strategy == Strategy::HillClimb {
                { limit("Sideways", settings.sideways, Command::Sideways, dispatch) }
            }
            if strategy.takes_a_start() {
                { limit("Restarts", settings.restarts, Command::Restarts, dispatch) }
                { button("New start", order(dispatch, Command::NewStart)) }
            }
        </div>
    }
}

fn limit(name: &'static str, most: u32, set: fn(u32) -> Command, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = read_number(&input.value());
        input.set_value(&most.to_string());
        let refusal = || Action::Alert(format!("{name} takes a whole number, 0 or more."));
        dispatch.dispatch(typed.map_or_else(refusal, |most| Action::Watch(set(most))));
    };
    html! {
        <label>
            { name }
            <input inputmode="numeric" autocomplete="off" value={most.to_string()} {onchange} />
        </label>
    }
}
