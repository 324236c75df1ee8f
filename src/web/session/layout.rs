//! The switch between the modes, and what each mode fills the page with.

use yew::prelude::*;

use crate::state::{Action, Mode, Session};
use crate::web::ui::widgets::{choice, send};
use crate::web::{Dispatch, play};

/// What a mode draws from.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub session: &'a Session,
    /// None if the board is too large for a link.
    pub fragment: Option<&'a AttrValue>,
    /// Whether the link had no room for the solution on show.
    pub omits_solution: bool,
    pub dispatch: &'a Dispatch,
}

/// A mode's part of the page. Where two modes use the same board component, it stays in place.
pub struct Layout {
    /// The one line that says what to do.
    pub invitation: String,
    pub board: Html,
    pub panel: Html,
}

pub fn mode_switch(session: &Session, dispatch: &Dispatch) -> Html {
    let onclick = |mode| match mode {
        Mode::Play if session.is_untouched() => play::start(dispatch),
        _ => send(dispatch, Action::Switch(mode)),
    };
    html! {
        <nav class="modes joined" aria-label="Mode">
            for mode in Mode::ALL {
                { choice(mode.name().into(), mode == session.mode, onclick(mode)) }
            }
        </nav>
    }
}
