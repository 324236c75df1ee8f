//! The question before Solve or Watch gives a puzzle away.

use yew::prelude::*;

use crate::state::{Action, Mode};
use crate::web::Dispatch;
use crate::web::ui::dialog::Dialog;
use crate::web::ui::widgets::{button, send};

pub fn spoiler_warning(wanted: Option<Mode>, dispatch: &Dispatch) -> Html {
    let (title, effect, consent) = match wanted {
        Some(Mode::Solve) => {
            ("See the answer?", "Solve shows where every piece goes.", "Show the answer")
        }
        Some(Mode::Watch) => {
            ("See the search?", "Watch steps all the way to the answer.", "Show the search")
        }
        Some(Mode::Play) | None => return Html::default(),
    };
    html! {
        <Dialog {title} class="spoiler" onclose={send(dispatch, Action::Spoil(false))}>
            <p>{ effect }{ " Your moves are kept, but your result will say that you looked." }</p>
            <div class="buttons">
                { button("Keep playing", send(dispatch, Action::Spoil(false))) }
                { button(consent, send(dispatch, Action::Spoil(true))) }
            </div>
        </Dialog>
    }
}
