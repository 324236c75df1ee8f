//! The way from a board to a puzzle for someone else.

use yew::prelude::*;

use crate::format::link::{self, Mode};
use crate::generate::LARGEST;
use crate::state::errand::Lane;
use crate::state::play::wording::{about_puzzle_link, advice_to_setter};
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::exchange::{Purpose, Share, export};
use crate::web::widgets::{button, fold, send};

pub fn setter(session: &Session, dispatch: &Dispatch) -> Html {
    if session.puzzle().size() > LARGEST {
        return Html::default();
    }
    let is_busy = session.errand(Lane::Puzzle).is_some();
    let make_unique = if is_busy {
        button("Stop blocking", send(dispatch, Action::Stop(Lane::Puzzle)))
    } else {
        button("Make unique", session.can_make_unique().then(|| send(dispatch, Action::MakeUnique)))
    };
    let fragment = link::write_in_mode(session.puzzle(), Mode::Play, &Vec::new());
    let about = about_puzzle_link(session.prospect());
    let content = html! {
        <>
            <p>{ advice_to_setter(session.puzzle(), session.prospect(), is_busy) }</p>
            <div class="buttons">
                { make_unique }
                { export(Purpose::Print, session, dispatch) }
                if let Ok(fragment) = fragment {
                    <Share label="Share as puzzle" {about} {fragment} />
                }
            </div>
        </>
    };
    fold("Set a puzzle", content)
}
