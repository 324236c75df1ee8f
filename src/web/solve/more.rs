//! The tools that a first visit can do without.

use yew::prelude::*;

use super::command_box::CommandBox;
use crate::state::board::edit::Edit;
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::exchange::{Purpose, export, importing};
use crate::web::ui::browser::{random_seed, reveal_board};
use crate::web::ui::file_button::FileButton;
use crate::web::ui::widgets::{button, fold};

pub fn more(session: &Session, dispatch: &Dispatch) -> Html {
    let edit = |edit: fn() -> Edit| {
        let dispatch = dispatch.clone();
        Callback::from(move |_| {
            dispatch.dispatch(Action::edit(edit()));
            reveal_board();
        })
    };
    let content = html! {
        <>
            <div class="buttons">
                <FileButton
                    label="Import"
                    title="Open a file or a screenshot. Pasting or dropping one works too."
                    onfiles={importing(dispatch)}
                />
                { export(Purpose::Export, session, dispatch) }
                if session.puzzle().regions().is_none() {
                    { button("Random", edit(|| Edit::Scatter { seed: random_seed() })) }
                    { button("Invert", edit(|| Edit::Invert)) }
                }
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
