//! The counters of a lesson, and the picture of its search so far.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Action;
use crate::state::watch::{Command, Replay, chart, script};
use crate::web::Dispatch;
use crate::web::exchange::files;
use crate::web::ui::size::use_size;
use crate::web::ui::widgets::button;
use crate::words::grouped;

const NOT_SAVED: &str = "The browser would not save the picture.";

#[derive(Properties)]
pub struct Props {
    pub replay: Rc<Replay>,
    pub dispatch: Dispatch,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.replay, &other.replay)
    }
}

#[component]
pub fn Chart(Props { replay, dispatch }: &Props) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let title = chart::title(replay.puzzle(), replay.step().strategy);
    let onclick = {
        let dispatch = dispatch.clone();
        move |event: MouseEvent| {
            if let Some(step) = step_under(&event) {
                dispatch.dispatch(Action::Watch(Command::Seek(step)));
            }
        }
    };
    let save = Callback::from({
        let replay = replay.clone();
        let dispatch = dispatch.clone();
        move |_| {
            let picture = files::blob(&chart::svg(&replay, chart::SLIDE), "image/svg+xml");
            if files::save("search.svg", picture).is_err() {
                dispatch.dispatch(Action::Alert(NOT_SAVED.into()));
            }
        }
    });
    html! {
        <section class="chart">
            <dl>
                for (name, count) in script::counters(replay.step()) {
                    <div><dt class="caption">{ name }</dt><dd>{ grouped(count) }</dd></div>
                }
            </dl>
            { button("Save SVG", save) }
            <p aria-hidden="true">{ title.clone() }</p>
            <div class="picture" role="img" aria-label={title} ref={node} {onclick}>
                if size[0] > 0.0 {
                    { Html::from_html_unchecked(chart::svg(replay, size).into()) }
                }
            </div>
        </section>
    }
}

fn step_under(event: &MouseEvent) -> Option<u64> {
    let node = event.target()?.unchecked_into::<Element>().closest("[data-step]").ok()??;
    node.get_attribute("data-step")?.parse().ok()
}
