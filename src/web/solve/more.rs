//! The tools that a first visit can do without.

use yew::prelude::*;

use super::command_box::CommandBox;
use crate::state::board::edit::Edit;
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::exchange::{Purpose, export, importing};
use crate::web::ui::browser::random_seed;
use crate::web::ui::file_button::FileButton;
use crate::web::ui::widgets::{button, fold, send};

pub fn more(session: &Session, dispatch: &Dispatch) -> Html {
    let scatter = Callback::from({
        let dispatch = dispatch.clone();
        move |_| dispatch.dispatch(Action::edit(Edit::Scatter { seed: random_seed() }))
    });
    let content = html! {
        <>
            <div class="buttons">
                <FileButton
                    label="Import"
                    title="Open a file or a screenshot. Pasting or dropping one works too."
                    onfiles={importing(dispatch)}
                />
                { export(Purpose::Export, session, dispatch) }
                { button("Random", scatter) }
                { button("Invert", send(dispatch, Action::edit(Edit::Invert))) }
            </div>
            <CommandBox
                puzzle={session.puzzle().clone()}
                untyped={session.document.untyped().clone()}
                dispatch={dispatch.clone()}
            />
        </>
    };
    fold("Import, export and more", content)
}
