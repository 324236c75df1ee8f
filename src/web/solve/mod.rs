//! Solve: the board with its answer, and the panel, parts of which the other modes borrow.

mod attempt;
mod command_box;
mod controls;
mod examples;
mod figures;
mod follow_up;
mod layout;
mod more;
mod remedies;
mod rules;
mod setter;
mod status;
mod stepper;

pub use controls::{piece_and_size, tools};
pub use layout::{extras, layout};
pub use status::Alert;
