//! Solve: the board with its answer, and the panel, parts of which the other modes borrow.

mod attempt;
mod command_box;
mod controls;
mod examples;
mod figures;
mod follow_up;
mod layout;
mod more;
mod rules;
mod setter;
mod status;
mod stepper;

pub use controls::Controls;
pub use examples::Examples;
pub use follow_up::follow_up;
pub use layout::{editor, layout};
pub use more::more;
pub use setter::setter;
pub use status::{Alert, Status};
