//! What the page knows, and how each action changes it. Nothing here touches the DOM.
//!
//! Each folder has a twin in `web/`, which draws it.

pub mod board;
pub mod exchange;
mod history;
mod mode;
pub mod play;
pub mod session;
pub mod solve;
pub mod watch;

pub use board::edit::Tool;
pub use mode::Mode;
pub use session::{Action, Link, Session};
pub use solve::outcome::Outcome;
