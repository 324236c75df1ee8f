//! Gives Play what only the browser knows: a seed for the next puzzle, and the date.

use yew::prelude::*;

use crate::state::{self, play::Action};
use crate::web::Dispatch;
use crate::web::ui::browser::{random_seed, today};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

/// It is on the page for as long as the next puzzle lacks a seed.
#[component]
pub fn Seeder(Props { dispatch }: &Props) -> Html {
    let dispatch = dispatch.clone();
    use_effect(move || {
        dispatch.dispatch(state::Action::Play(Action::Plan { seed: random_seed() }))
    });
    Html::default()
}

/// It is on the page for as long as Play has another date.
#[component]
pub fn Today(Props { dispatch }: &Props) -> Html {
    let dispatch = dispatch.clone();
    use_effect(move || dispatch.dispatch(state::Action::Play(Action::Today(today()))));
    Html::default()
}
