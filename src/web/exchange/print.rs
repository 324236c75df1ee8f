//! The printed page: the task, and the very drawing that Export previews.

use gloo_events::EventListener;
use gloo_utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Session;
use crate::state::exchange::export::{ExportFile, Kind};
use crate::state::solve::rules;

/// Unseen on a screen.
pub fn printout(session: &Session) -> Html {
    if let Some(booklet) = &session.play.booklet {
        return super::printed_booklet::pages(booklet);
    }
    let answer = session.answer_on_show().filter(|_| session.exchange.exports_answer).cloned();
    let is_unproven = session.solve.outcome.best().is_some();
    let title = match &answer {
        None => "N-Pieces",
        Some(_) if is_unproven => "N-Pieces: the best found",
        Some(_) => "N-Pieces: answer",
    };
    let file = ExportFile {
        kind: Kind::SVG,
        puzzle: session.puzzle().clone(),
        answer,
        is_unproven,
        proof: None,
    };
    html! {
        <div class="printout">
            <h1>{ title }</h1>
            <p>{ rules::printed_task(session.puzzle()) }</p>
            <Drawing {file} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    file: ExportFile,
}

/// It is drawn only as printing starts, and by hand, since the browser waits for no render.
#[component]
fn Drawing(Props { file }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), file.clone()), |(node, file)| {
        let node = node.clone();
        let file = file.clone();
        let draw = move || {
            let Some(holder) = node.cast::<Element>() else { return };
            match file.write() {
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
