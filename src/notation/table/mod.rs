//! The one table finder. It knows where a table starts and ends, and how its rows are cut into cells,
//! but not what the cells mean.
//!
//! A table lies in [`brackets`], as programs write it, or in [`lines`], as people and spreadsheets do.
//! A row that only nearly fits is kept in its table, so that the reader of the table has to name it.

pub mod brackets;
mod cells;
pub mod labels;
pub mod likeness;
pub mod lines;
mod split;
pub mod symbols;

pub use cells::{Layout, Row, Table};
