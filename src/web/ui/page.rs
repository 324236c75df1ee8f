//! What a mode draws from, and what it fills the page with.

use yew::prelude::*;

use crate::state::Session;
use crate::state::board::pointer::Pointer;
use crate::web::Dispatch;

#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub session: &'a Session,
    /// None if the board is too large for a link.
    pub fragment: Option<&'a AttrValue>,
    /// Whether the link had no room for the solution on show.
    pub omits_solution: bool,
    pub pointer: Pointer,
    pub dispatch: &'a Dispatch,
}

/// A mode's part of the page. Where two modes use the same board component, it stays in place.
pub struct Layout {
    /// The one line that says what to do.
    pub invitation: String,
    pub board: Html,
    pub panel: Html,
}
