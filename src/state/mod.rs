//! What the page knows, and how each action changes it. Nothing here touches the DOM.
//!
//! The [`document`] is the board that is being edited. [`solve`], [`watch`], [`play`] and [`exchange`]
//! each keep a small state about it, with a reducer of their own. The [`session`] joins them.

pub mod board;
pub mod document;
pub mod exchange;
mod history;
pub mod jobs;
mod mode;
pub mod play;
pub mod session;
pub mod solve;
pub mod watch;

pub use board::edit::Tool;
pub use mode::Mode;
pub use session::{Action, Link, Session};
pub use solve::outcome::Outcome;
