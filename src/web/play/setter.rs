//! In Solve: the way from a board to a puzzle for someone else.

use yew::prelude::*;

use super::button;
use crate::format::link::{self, Mode};
use crate::generate::LARGEST;
use crate::puzzle::Puzzle;
use crate::state::errand::Lane;
use crate::state::{Action, Session};
use crate::web::panel::{CopyButton, send};
use crate::web::{Dispatch, address};

pub fn setter(session: &Session, dispatch: &Dispatch) -> Html {
    let make_unique = match session.errand(Lane::Puzzle) {
        Some(_) => button("Stop blocking", Some(send(dispatch, Action::Stop(Lane::Puzzle)))),
        None => {
            let onclick = session.can_make_unique().then(|| send(dispatch, Action::MakeUnique));
            button("Make unique", onclick)
        }
    };
    html! {
        if session.puzzle().size() <= LARGEST {
            <section class="setter">
                <h2 class="caption">{ "Set a puzzle" }</h2>
                <div class="buttons">
                    { make_unique }
                    { share("Share as puzzle", session.puzzle(), dispatch) }
                </div>
            </section>
        }
    }
}

/// Copies a link that opens in Play, and holds nothing but the board.
pub fn share(label: &'static str, puzzle: &Puzzle, dispatch: &Dispatch) -> Html {
    let puzzle = puzzle.clone();
    let text = Callback::from(move |()| {
        let fragment = link::write_in_mode(&puzzle, Mode::Play, &Vec::new());
        let fragment = fragment.map_err(|error| format!("There is no link: {error}."))?;
        Ok(address::with_fragment(Some(&fragment)))
    });
    html! { <CopyButton {label} {text} dispatch={dispatch.clone()} /> }
}
