//! Boards of stars, as grids whose every cell names its region.

mod numbering;
mod write;

pub(super) use numbering::read_word;
pub(super) use write::{write_grid, write_rows};
