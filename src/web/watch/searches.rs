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

/// It holds the textbook's searches or Solve's own, whichever the chosen one is among.
pub fn table(lesson: &Lesson, dispatch: &Dispatch) -> Html {
    let chosen = lesson.step().strategy;
    let is_listed = |it: &&Replay| it.step().strategy.is_of_textbook() == chosen.is_of_textbook();
    let (listed, others): (Vec<_>, Vec<_>) = lesson.replays().partition(is_listed);
    let row = |replay: &&Replay| {
        let strategy = replay.step().strategy;
        // The button's click comes here too, so the whole row is the target.
        let onclick = order(dispatch, Command::Choose(strategy));
        html! {
            <tr class={classes!((strategy == chosen).then_some("chosen"))} {onclick}>
                <th scope="row">
                    { choice(script::name(strategy).into(), strategy == chosen, Callback::noop()) }
                </th>
                <td>{ captions::effort(replay) }</td>
                <td>{ captions::result(replay) }</td>
            </tr>
        }
    };
    let headings = |replay: &Replay| captions::headings(replay.step().strategy);
    let group = |replays: &[&Replay]| {
        html! {
            <tbody>
                <tr class="caption">
                    for heading in headings(replays[0]) {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
                { for replays.iter().map(row) }
            </tbody>
        }
    };
    let other =
        if chosen.is_of_textbook() { "Our own searches" } else { "The textbook’s searches" };
    html! {
        <div class="searches">
            <table aria-label="Search">
                { for listed.chunk_by(|a, b| headings(a) == headings(b)).map(group) }
            </table>
            if let Some(first) = others.first() {
                <div class="links">
                    { button(other, order(dispatch, Command::Choose(first.step().strategy))) }
                </div>
            }
        </div>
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
                <Limit name="Sideways" most={settings.sideways} set={Command::Sideways as Setter} dispatch={dispatch.clone()} />
            }
            if strategy.takes_a_start() {
                <Limit name="Restarts" most={settings.restarts} set={Command::Restarts as Setter} dispatch={dispatch.clone()} />
                { button("New start", order(dispatch, Command::NewStart)) }
            }
        </div>
    }
}

type Setter = fn(u32) -> Command;

#[derive(Properties)]
struct LimitProps {
    name: &'static str,
    most: u32,
    set: Setter,
    dispatch: Dispatch,
}

impl PartialEq for LimitProps {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.most) == (other.name, other.most)
    }
}

/// It is drawn again only when its number changes. Otherwise each step would wipe out what is being typed.
#[component]
fn Limit(&LimitProps { name, most, set, ref dispatch }: &LimitProps) -> Html {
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
