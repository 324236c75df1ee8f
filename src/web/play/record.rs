//! The player's record: the streak, a calendar of the daily puzzles, the times, and its file.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::FileList;
use yew::prelude::*;

use super::act;
use crate::state::play::record::{LONGEST_FILE, Record, Times};
use crate::state::play::wording::clock_time;
use crate::state::play::{Action, Daily, Day, kind_name};
use crate::state::{self};
use crate::web::Dispatch;
use crate::web::exchange::files;
use crate::web::ui::browser::show_board;
use crate::web::ui::file_button::FileButton;
use crate::web::ui::widgets::{button, choice};
use crate::words::counted;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub record: Rc<Record>,
    pub today: Day,
    pub dispatch: Dispatch,
}

#[component]
pub fn RecordFold(Props { record, today, dispatch }: &Props) -> Html {
    let streak = Some(record.streak(*today)).filter(|&it| it > 0);
    let save = (!record.is_empty()).then(|| {
        let record = record.clone();
        Callback::from(move |_| {
            _ = files::save("npieces-record.json", files::blob(&record.write(), "application/json"))
        })
    });
    html! {
        <details class="fold record">
            <summary>
                { "Earlier days and your record" }{ " " }
                <em>{ for streak.map(|days| format!("{} in a row", counted(days, "day"))) }</em>
            </summary>
            <Calendar record={record.clone()} today={*today} dispatch={dispatch.clone()} />
            if !record.is_empty() {
                <table>
                    <tr>{ for ["Puzzle", "Solved", "Best", "Usual"].map(|it| html! { <th scope="col">{ it }</th> }) }</tr>
                    { for record.times().into_iter().map(row) }
                </table>
            }
            <p class="note">{ "Your record stays in this browser. A file takes it to another." }</p>
            <div class="options">
                { button("Save record", save) }
                <FileButton label="Load record" accept=".json,application/json" onfiles={loading(dispatch)} />
            </div>
        </details>
    }
}

fn row(Times { piece, per, wins, best_and_usual }: Times) -> Html {
    let [best, usual] =
        best_and_usual.map_or(["–".into(), "–".into()], |it| it.map(clock_time));
    html! {
        <tr><th scope="row">{ kind_name(piece, per) }</th><td>{ wins }</td><td>{ best }</td><td>{ usual }</td></tr>
    }
}

#[component]
fn Calendar(Props { record, today, dispatch }: &Props) -> Html {
    let daily = use_state(|| Daily::OneStar);
    let months_back = use_state(|| 0);
    let days = today.month(*months_back);
    let kind = |it: Daily| {
        let daily = daily.clone();
        choice(it.name().into(), it == *daily, Callback::from(move |_| daily.set(it)))
    };
    let turn = |label: &'static str, arrow: &'static str, to: Option<u32>| {
        let months_back = months_back.clone();
        let onclick = move |_| to.into_iter().for_each(|it| months_back.set(it));
        html! { <button type="button" aria-label={label} disabled={to.is_none()} {onclick}>{ arrow }</button> }
    };
    let cell = |&day: &Day| {
        let is_won = record.has_won(*daily, day);
        let onclick = act(dispatch, Action::Daily(*daily, day)).reform(|event: MouseEvent| {
            show_board();
            event
        });
        html! {
            <button
                type="button"
                class={classes!(is_won.then_some("done"))}
                aria-label={format!("{day}{}", if is_won { ", solved" } else { "" })}
                aria-current={(day == *today).then_some("date")}
                disabled={day > *today}
                {onclick}
            >{ day.number() % 100 }</button>
        }
    };
    html! {
        <section class="calendar" aria-label="Calendar">
            <div class="joined" role="group" aria-label="Daily puzzle">{ for Daily::ALL.map(kind) }</div>
            <div class="month">
                { turn("Earlier month", "‹", Some(*months_back + 1).filter(|&it| !today.month(it).is_empty())) }
                <span aria-live="polite">{ for days.first().map(|it| it.month_name()) }</span>
                { turn("Later month", "›", months_back.checked_sub(1)) }
            </div>
            <div class="days">
                { for WEEKDAYS.map(|it| html! { <span aria-hidden="true">{ it }</span> }) }
                { for (0..days.first().map_or(0, |it| it.weekday())).map(|_| html! { <span /> }) }
                { for days.iter().map(cell) }
            </div>
        </section>
    }
}

fn loading(dispatch: &Dispatch) -> Callback<FileList> {
    let dispatch = dispatch.clone();
    Callback::from(move |files: FileList| {
        let Some(file) = files.get(0).map(gloo_file::File::from) else { return };
        let dispatch = dispatch.clone();
        spawn_local(async move {
            let text = match file.size() {
                ..=LONGEST_FILE => gloo_file::futures::read_as_text(&file).await.ok(),
                _ => None,
            };
            let refusal = "Cannot load the record: the file is too long, or cannot be opened.";
            dispatch.dispatch(
                text.map_or(state::Action::Alert(refusal.into()), state::Action::LoadRecord),
            );
        });
    })
}
