//! The tables of one board, with the titles, sizes and other named values around them. JSON, Essence,
//! source code and plain text all come down to this.

mod fields;
pub mod names;
mod settings;
mod splitting;
pub mod squares;

pub use fields::{Field, List};
pub use settings::{Record, Syntax};
pub use splitting::Fields;
