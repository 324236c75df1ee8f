//! A button for each example board.

use yew::prelude::*;

use crate::state::Action;
use crate::state::solve::examples::{EXAMPLES, Example};
use crate::web::Dispatch;
use crate::web::ui::browser::show_board;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn Examples(Props { dispatch }: &Props) -> Html {
    let button = |example: &'static Example| {
        let dispatch = dispatch.clone();
        let onclick = move |_| {
            dispatch.dispatch(Action::Load(example.puzzle(), Some(example.about.into())));
            show_board();
        };
        html! {
            <li><button type="button" title={example.about} {onclick}>{ example.name }</button></li>
        }
    };
    html! {
        <section class="examples">
            <h2 class="caption">{ "Examples" }</h2>
            <ul>{ for EXAMPLES.iter().map(button) }</ul>
        </section>
    }
}
