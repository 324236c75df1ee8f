//! What the page knows, and how each action changes it. Nothing here touches the DOM.

pub mod camera;
pub mod edit;
pub mod examples;
mod history;
pub mod picture;
pub mod scene;
mod session;
pub mod view;
pub mod wording;

pub use session::{Action, Outcome, Session, Tool};
