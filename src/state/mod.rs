//! What the page knows, and how each action changes it. Nothing here touches the DOM.

pub mod camera;
pub mod edit;
pub mod errand;
pub mod examples;
pub mod export;
pub mod findings;
mod history;
pub mod import;
pub mod inquiry;
mod marking;
pub mod marks;
pub mod numbers;
mod outcome;
pub mod picture;
pub mod play;
pub mod scene;
mod session;
pub mod view;
pub mod watch;
pub mod wording;

pub use edit::Tool;
pub use outcome::Outcome;
pub use session::{Action, Link, Session};
