//! The panel of Solve, parts of which the other modes borrow.

mod command_box;
mod controls;
mod examples;
mod follow_up;
mod more;
mod setter;
mod sheet;
mod status;

pub use controls::Controls;
pub use examples::Examples;
pub use follow_up::follow_up;
pub use more::more;
pub use setter::setter;
pub use status::{Alert, Status};
