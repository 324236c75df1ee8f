//! Under a large board: zoom, and go to a square.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::puzzle::Square;
use crate::state::Action;
use crate::state::board::scene::Scene;
use crate::state::board::view::{Look, View, destination};
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::widgets::icon_button;

/// What one press of a button or a key magnifies by.
pub const ZOOM: f64 = 2.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub cursor: Square,
    pub look: UseReducerDispatcher<View>,
    pub onvisit: Callback<Square>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Toolbar(&Props { ref scene, cursor, ref look, ref onvisit, ref dispatch }: &Props) -> Html {
    let button = |label, path, movement| {
        let look = look.clone();
        icon_button(label, path, Some(Callback::from(move |_| look.dispatch(movement))))
    };
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        let scene = scene.clone();
        let onvisit = onvisit.clone();
        let dispatch = dispatch.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let text =
                field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            match destination(&text, &scene, cursor) {
                Ok(square) => {
                    dispatch.dispatch(Action::Dismiss);
                    onvisit.emit(square);
                }
                Err(message) => dispatch.dispatch(Action::Alert(message)),
            }
        }
    };
    html! {
        <div class="toolbar">
            <div class="joined">
                { button("Zoom out", icon::MINUS, Look::Zoom(ZOOM.recip())) }
                { button("Zoom in", icon::PLUS, Look::Zoom(ZOOM)) }
                { button("Show the whole board", icon::FIT, Look::Whole(scene.puzzle.shape())) }
            </div>
            <form class="joined" {onsubmit}>
                <input
                    ref={field}
                    aria-label="Go to row and column"
                    placeholder="row column"
                    title="Type only a row to go to its piece"
                    autocomplete="off"
                />
                <button>{ "Go" }</button>
            </form>
        </div>
    }
}
