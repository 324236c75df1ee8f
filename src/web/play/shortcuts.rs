//! What Play adds to the board's own keys and clicks: H for a hint, and a right-click to pencil.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::puzzle::Sign;
use crate::state::{Action, play};
use crate::web::Dispatch;
use crate::web::board::{plain, square_of};
use crate::web::ui::events::use_takeover;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn Shortcuts(Props { dispatch }: &Props) -> Html {
    use_takeover("keydown", dispatch, hint);
    use_takeover("contextmenu", dispatch, pencil);
    Html::default()
}

/// A key that is held down must not give the whole puzzle away.
fn hint(event: &Event) -> Option<Action> {
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.repeat())?;
    plain(event)?.eq_ignore_ascii_case("h").then_some(Action::Play(play::Action::Hint))
}

fn pencil(event: &Event) -> Option<Action> {
    Some(Action::Play(play::Action::Press(Sign::Pencil, square_of(event)?)))
}
