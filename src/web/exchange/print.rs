//! The printed page: the task, and the very drawing that Export previews.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::state::export::{Kind, Parcel};
use crate::state::{Session, wording};
use crate::web::browser::window;

/// Unseen on a screen.
pub fn printout(session: &Session) -> Html {
    let answer = session.answer_on_show().filter(|_| session.exports_answer).cloned();
    let parcel = Parcel { kind: Kind::Svg, puzzle: session.puzzle().clone(), answer };
    html! {
        <div class="printout">
            <h1>{ "N-Pieces" }</h1>
            <p>{ wording::task(session.puzzle()) }</p>
            <Drawing {parcel} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    parcel: Parcel,
}

/// It is drawn only as printing starts, and by hand, since the browser waits for no render.
#[component]
fn Drawing(Props { parcel }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), parcel.clone()), |(node, parcel)| {
        let (node, parcel) = (node.clone(), parcel.clone());
        let draw = move || {
            let Some(holder) = node.cast::<Element>() else { return };
            match parcel.write() {
                Ok(svg) => holder.set_inner_html(&svg),
                Err(refusal) => holder.set_text_content(Some(&refusal)),
            }
        };
        let paper = window().match_media("print").ok().flatten();
        if paper.as_ref().is_some_and(|it| it.matches()) {
            draw();
        }
        let redraw = move |_: &Event| draw();
        let listeners = (
            EventListener::new(&window(), "beforeprint", redraw.clone()),
            paper.map(|paper| EventListener::new(&paper, "change", redraw)),
        );
        || drop(listeners)
    });
    html! { <div ref={node} /> }
}
