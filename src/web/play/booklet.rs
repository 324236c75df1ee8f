//! The dialog that makes a booklet of new puzzles.

use gloo_utils::window;
use yew::prelude::*;

use super::act;
use super::controls::recipe_choices;
use crate::state::play::{Action, Booklet, Play};
use crate::state::{self};
use crate::web::Dispatch;
use crate::web::ui::browser::random_seed;
use crate::web::ui::dialog::Dialog;
use crate::web::ui::widgets::{button, choice};
use crate::words::counted;

pub fn booklet(play: &Play, dispatch: &Dispatch) -> Html {
    // A short seed is one that a person can type into the command line.
    let start = |puzzles| {
        let dispatch = dispatch.clone();
        Callback::from(move |_| {
            dispatch.dispatch(state::Action::Play(Action::Booklet {
                puzzles,
                seed: random_seed() % 999_983,
            }))
        })
    };
    let dialog = |booklet: &Booklet| {
        let (wanted, made) = (booklet.series.wanted, booklet.entries().len());
        let length = |it: usize| choice(it.into(), it == wanted, start(it));
        let is_ready = booklet.request().is_none();
        html! {
            <Dialog title="Print a booklet" class="booklet-options new-puzzle" onclose={act(dispatch, Action::CloseBooklet)}>
                { recipe_choices(play, dispatch) }
                <span class="caption" aria-hidden="true">{ "How many puzzles" }</span>
                <div class="joined" role="group" aria-label="How many puzzles">{ for Booklet::LENGTHS.map(length) }</div>
                <p aria-live="polite">
                    if is_ready {
                        { format!("{}, {} to a page, with the answers at the back.", counted(made, "puzzle"), booklet.to_a_page()) }
                    } else {
                        { format!("Making puzzle {} of {wanted}…", made + 1) }
                    }
                </p>
                <div class="options">{ button("Print", is_ready.then(|| Callback::from(|_| _ = window().print()))) }</div>
            </Dialog>
        }
    };
    html! { <>{ button("Print a booklet", start(Booklet::LENGTHS[1])) }{ for play.booklet.as_ref().map(dialog) }</> }
}
