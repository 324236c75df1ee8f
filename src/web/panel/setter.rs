//! The way from a board to a puzzle for someone else.

use yew::prelude::*;

use crate::format::link::{self, Mode};
use crate::generate::LARGEST;
use crate::state::errand::Lane;
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::exchange::{Share, export};
use crate::web::widgets::{button, fold, send};

const ABOUT: &str = "It opens in Play, and neither shows nor holds the answer.";

pub fn setter(session: &Session, dispatch: &Dispatch) -> Html {
    if session.puzzle().size() > LARGEST {
        return Html::default();
    }
    let make_unique = match session.errand(Lane::Puzzle) {
        Some(_) => button("Stop blocking", send(dispatch, Action::Stop(Lane::Puzzle))),
        None => {
            let onclick = session.can_make_unique().then(|| send(dispatch, Action::MakeUnique));
            button("Make unique", onclick)
        }
    };
    let fragment = link::write_in_mode(session.puzzle(), Mode::Play, &Vec::new());
    let content = html! {
        <>
            <p>{ session.advice_to_setter() }</p>
            <div class="buttons">
                { make_unique }
                { export("Print", session) }
                if let Ok(fragment) = fragment {
                    <Share label="Share as puzzle" about={ABOUT} {fragment} />
                }
            </div>
        </>
    };
    fold("Set a puzzle", content)
}
