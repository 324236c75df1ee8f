//! Everything beside the board.

mod command_box;
mod controls;
mod follow_up;
mod reading;
mod sharing;
mod sheet;
mod status;

pub use command_box::CommandBox;
pub use controls::Controls;
pub use follow_up::follow_up;
pub use reading::{Examples, Help};
pub use sharing::{CopyButton, Sharing};
pub use status::{Alert, Status};

use yew::Callback;

use super::Dispatch;
use crate::state::Action;

/// A listener that sends one action, whatever the event.
pub fn send<Event>(dispatch: &Dispatch, action: Action) -> Callback<Event> {
    let dispatch = dispatch.clone();
    Callback::from(move |_| dispatch.dispatch(action.clone()))
}
