//! Counts the seconds of a game, while the player can see it.

use gloo_timers::callback::Interval;
use gloo_utils::document;
use yew::prelude::*;

use crate::state::{self, play::Action};
use crate::web::Dispatch;
use crate::web::ui::events::use_window_event;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

/// The clock runs for as long as this is on the page.
#[component]
pub fn Ticker(Props { dispatch }: &Props) -> Html {
    let is_hidden = use_state_eq(|| document().hidden());
    use_window_event("visibilitychange", dispatch, {
        let is_hidden = is_hidden.setter();
        move |_, _| is_hidden.set(document().hidden())
    });
    use_effect_with((*is_hidden, dispatch.clone()), |(is_hidden, dispatch)| {
        let dispatch = dispatch.clone();
        let tick = move || dispatch.dispatch(state::Action::Play(Action::Tick));
        let ticking = (!is_hidden).then(|| Interval::new(1_000, tick));
        || drop(ticking)
    });
    Html::default()
}
