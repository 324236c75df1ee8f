//! Keeps the board of the piece that is not on show through a reload. The address holds only one.

use yew::prelude::*;

use crate::notation::link;
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::ui::browser::session_storage;

const KEY: &str = "npieces.other-board.v1";

#[hook]
pub fn use_other_board(session: &Session, dispatch: &Dispatch) {
    let is_recalled = use_mut_ref(|| false);
    let dispatch = dispatch.clone();
    use_effect_with(session.other_board.clone(), move |board| {
        let Some(storage) = session_storage() else { return };
        if is_recalled.replace(true) {
            let fragment = board.as_ref().and_then(|board| link::write(board).ok());
            _ = storage.set_item(KEY, &fragment.unwrap_or_default());
        } else if let Ok(Some(fragment)) = storage.get_item(KEY) {
            dispatch.dispatch(Action::RecallOtherBoard(fragment));
        }
    });
}
