//! The way from a board to a puzzle for someone else.

use yew::prelude::*;

use crate::job::LARGEST_PLAYED;
use crate::notation::link;
use crate::puzzle::Tightening;
use crate::state::jobs::Slot;
use crate::state::play::wording::{about_puzzle_link, advice_to_setter};
use crate::state::solve;
use crate::state::{Action, Mode, Session};
use crate::web::Dispatch;
use crate::web::exchange::{Purpose, Share, export};
use crate::web::ui::widgets::{button, fold, send};

pub fn setter(session: &Session, dispatch: &Dispatch) -> Html {
    if session.puzzle().shape().longest() > LARGEST_PLAYED {
        return Html::default();
    }
    let is_busy = session.solve.follow_up.wants_unique;
    let make_unique = if is_busy {
        let label = match session.puzzle().rules().tightening() {
            Tightening::MoveBorders => "Stop moving",
            Tightening::Pin => "Stop pinning",
            Tightening::Block => "Stop blocking",
        };
        button(label, send(dispatch, Action::Stop(Slot::Puzzle)))
    } else {
        button(
            "Make unique",
            session.solve.can_make_unique().then(|| send(dispatch, solve::Action::MakeUnique)),
        )
    };
    let fragment = link::write_with(session.puzzle(), &Mode::Play.link_fields());
    let about = about_puzzle_link(session.solve.uniqueness());
    let content = html! {
        <>
            <p>{ advice_to_setter(session.puzzle(), &session.solve) }</p>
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
